// Who plays, and whom the battle waits for.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { sideName } from '../../engine/setup/sides.ts';
import { msg } from '../../text/messages.ts';
import type { Text } from '../../text/text.ts';
import type { View } from '../../ui/views/decision.ts';
import type { Seat } from '../battle/seat.ts';
import { divisionsOf, type Place } from '../battle/seats.ts';

export const presenceOf = ({ name, active }: User.Implementation): Text =>
  active ? name : msg('seats.away', { user: name });

function userView({ stored, battle, t }: Seat, user: User.Implementation): TemplateResult {
  const { setup } = battle;
  const place = stored.seats.placeOf(user);
  const assign = (to?: Place): void => void stored.seats.assign([[user, to]]);
  const choose = ({ target }: Event): void => {
    const side = (target as HTMLSelectElement).value;
    assign(side ? { side, divisions: [] } : undefined);
  };
  const divisions = place ? divisionsOf(battle, place.side) : [];
  const divisionView = (division: string): View => {
    if (!place) return nothing;
    const held = place.divisions.includes(division);
    const rest = place.divisions.filter((each) => each !== division);
    return html`<button
      type="button"
      data-division=${division}
      aria-pressed=${held}
      @click=${() => assign({ ...place, divisions: held ? rest : [...rest, division] })}
    >
      ${t(division)}
    </button>`;
  };
  return html`<div data-user=${user.name}>
    <label>
      ${t(presenceOf(user))}
      <select @change=${choose}>
        <option value="" .selected=${live(!place)}>
          ${t(user.isGM ? msg('seats.open-sides') : msg('seats.watches'))}
        </option>
        ${setup.scenario.sides.map(
          ({ id }) =>
            html`<option value=${id} .selected=${live(place?.side === id)}>
              ${t(sideName(setup, id))}
            </option>`,
        )}
      </select>
    </label>
    ${
      divisions.length > 1
        ? html`<div class="st-tools" role="group" aria-label=${t(msg('seats.divisions'))}>
            <small>${t(msg('seats.divisions'))}</small> ${divisions.map(divisionView)}
          </div>`
        : nothing
    }
  </div>`;
}

export function seatsView(seat: Seat): View {
  if (!game.user.isGM) return nothing;
  return html`<details class="st-seats">
    <summary>${seat.t(msg('seats.title'))}</summary>
    ${game.users.map((user) => userView(seat, user))}
  </details>`;
}

function troubleOf(): Text | undefined {
  if (!game.socket.connected) return msg('refusal.offline');
  return game.users.activeGM ? undefined : msg('refusal.no-gm');
}

/** Above the decision: why nothing can be done, or whom the battle waits for. */
export function waitingView(seat: Seat): View {
  const { stored, controller, battle, t } = seat;
  const { prompt } = controller.view;
  const trouble = troubleOf();
  if (!prompt) return nothing;
  if (trouble) return html`<p class="st-waiting st-notice" role="alert">${t(trouble)}</p>`;
  const side = sideName(battle.setup, prompt.side);
  if (seat.isAnswering) {
    return html`<p class="st-waiting">
      <span>${t(msg('seats.answering', { side }))}</span>
      <button type="button" @click=${() => seat.answer(false)}>${t(msg('seats.give-back'))}</button>
    </p>`;
  }
  const { seats } = stored;
  if (seats.computer.includes(prompt.side)) return nothing;
  const deciders = seats.deciders();
  const open = deciders.length === 0 && seat.sides().includes(prompt.side);
  if (open || deciders.includes(game.user)) return nothing;
  const users = deciders.length > 0 ? deciders.map(presenceOf) : msg('seats.the-gm');
  const watching = !game.user.isGM && !seats.placeOf(game.user) ? 'yes' : 'no';
  return html`<p class="st-waiting">
    <span>${t(msg('seats.waiting', { users, watching }))}</span>
    ${
      game.user.isGM
        ? html`<button type="button" @click=${() => seat.answer(true)}>
            ${t(msg('seats.answer', { side }))}
          </button>`
        : nothing
    }
  </p>`;
}
