import { html, nothing } from 'lit-html';
import { sideName } from '../../engine/setup/sides.ts';
import { msg } from '../../text/messages.ts';
import type { Computer } from '../computer.ts';
import type { Controller } from '../controller.ts';
import type { View } from './decision.ts';

function statusView({ host }: Controller, computer: Computer): View {
  const { t } = host;
  if (computer.deciding === undefined) return nothing;
  if (!computer.stopped) return html`<p class="st-hint">${t(msg('computer.thinking'))}</p>`;
  const goOn = (): void => {
    void computer.play();
    host.changed();
  };
  return html`<p class="st-notice" role="status">${t(computer.stopped)}</p>
    ${host.allows('gm') ? html`<button type="button" @click=${goOn}>${t(msg('computer.go-on'))}</button>` : nothing}`;
}

function seatsView({ host }: Controller, computer: Computer): View {
  if (!host.allows('gm')) return nothing;
  const { t, battle } = host;
  const held = computer.host.sides();
  return html`<div class="st-tools" role="group" aria-label=${t(msg('computer.plays'))}>
    <small>${t(msg('computer.plays'))}</small>
    ${battle.setup.scenario.sides.map(
      ({ id }) =>
        html`<button
          type="button"
          data-side=${id}
          aria-pressed=${held.includes(id)}
          @click=${() => computer.host.seat(id, !held.includes(id))}
        >
          ${t(sideName(battle.setup, id))}
        </button>`,
    )}
  </div>`;
}

/** Which sides the computer plays, what it is doing, and the way to ask it for a hint. */
export function computerView(controller: Controller): View {
  const { computer, host, menu, aside, view } = controller;
  if (!computer || view.result) return nothing;
  const hint = html`<div class="st-tools">
    <button type="button" aria-busy=${computer.isAdvising} @click=${() => void computer.advise()}>
      ${host.t(msg('computer.ask'))}
    </button>
  </div>`;
  return html`<section class="st-computer">
    ${statusView(controller, computer)} ${menu && aside === undefined ? hint : nothing}
    ${seatsView(controller, computer)}
  </section>`;
}
