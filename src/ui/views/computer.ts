import { html, nothing } from 'lit-html';
import { sideName } from '../../engine/setup/sides.ts';
import { GO_ON } from '../../session/request.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { button, type View } from './parts.ts';

function statusView(controller: Controller): View {
  const { seat, t } = controller.host;
  const { sides, stopped } = seat.computer;
  const { kind, side = '' } = controller.view.prompt ?? {};
  if (kind !== 'decision' || !sides.includes(side)) return nothing;
  if (!stopped) return html`<p class="st-hint">${t(msg('computer.thinking'))}</p>`;
  const goOn = () => controller.request(GO_ON);
  return html`<p class="st-notice" role="status">${t(stopped)}</p>
    ${seat.allows('gm') ? button(t(msg('computer.go-on')), goOn) : nothing}`;
}

function seatsView({ host: { seat, t }, setup }: Controller): View {
  if (!seat.allows('gm')) return nothing;
  const sides = setup.scenario.sides.map(({ id }) => {
    const pressed = seat.computer.sides.includes(id);
    const toggle = () => seat.seatComputer(id, !pressed);
    return button(t(sideName(setup, id)), toggle, { pressed, data: ['side', id] });
  });
  return html`<div class="st-tools" role="group" aria-label=${t(msg('computer.plays'))}>
    <small>${t(msg('computer.plays'))}</small>
    ${sides}
  </div>`;
}

/** Which sides the computer plays, what it is doing, and the way to ask it for a hint. */
export function computerView(controller: Controller): View {
  const { host, menu, aside, view } = controller;
  if (view.result) return nothing;
  const hint = html`<div class="st-tools">
    <button type="button" aria-busy=${controller.isHinting} @click=${() => controller.hint()}>
      ${host.t(msg('computer.ask'))}
    </button>
  </div>`;
  return html`<section class="st-computer">
    ${statusView(controller)} ${menu && aside === undefined ? hint : nothing}
    ${seatsView(controller)}
  </section>`;
}
