import { html, nothing } from 'lit-html';
import { sideName } from '../../engine/setup/sides.ts';
import { GO_ON } from '../../session/request.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { button, type View } from './parts.ts';

/** What the computer is doing, while the decision is its own. */
export function computerStatusView(controller: Controller): View {
  const { seat, t } = controller.host;
  const { sides, stopped } = seat.computer;
  const { kind, side = '' } = controller.view.prompt ?? {};
  if (kind !== 'decision' || !sides.includes(side)) return nothing;
  if (!stopped) return html`<p class="st-hint">${t(msg('computer.thinking'))}</p>`;
  const goOn = () => controller.request(GO_ON);
  return html`<p class="st-notice" role="status">${t(stopped)}</p>
    ${seat.allows('gm') ? button(t(msg('computer.go-on')), goOn) : nothing}`;
}

/** Lets a GM choose the sides that the computer plays. */
export function computerSeatsView({ host: { seat, t }, setup, view }: Controller): View {
  if (view.result || !seat.allows('gm') || !seat.seatComputer) return nothing;
  const sides = setup.scenario.sides.map(({ id }) => {
    const pressed = seat.computer.sides.includes(id);
    const toggle = () => seat.seatComputer?.(id, !pressed);
    return button(t(sideName(setup, id)), toggle, { pressed, data: ['side', id] });
  });
  return html`<div class="st-computer st-group" role="group" aria-label=${t(msg('computer.plays'))}>
    <h5>${t(msg('computer.plays'))}</h5>
    ${sides}
  </div>`;
}

export function askComputerView(controller: Controller): View {
  const { host, menu, aside, isHinting } = controller;
  if (!menu || aside !== undefined) return nothing;
  const name = host.t(msg('computer.ask'));
  return html`<button
    type="button"
    title=${name}
    aria-label=${name}
    aria-busy=${isHinting}
    @click=${() => controller.hint()}
  >
    ${host.t(msg('computer.ask-short'))}
  </button>`;
}
