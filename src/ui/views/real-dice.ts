import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Pool } from '../../engine/battle/dice-card.ts';
import { ROLL_FOR_ME } from '../../session/request.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { poolHeading } from './dice.ts';
import { button, type View } from './parts.ts';

/** `6 5 1`, `6,5,1` or, where no face has two digits, `651`. Undefined if they are not that pool's dice. */
export function facesIn(typed: string, { count, sides = 6 }: Pool): number[] | undefined {
  const text = typed.normalize('NFKC');
  if (/[^\d\s,;.+/-]/.test(text)) return undefined;
  const faces = (text.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  // A ten-sided die shows its ten as a nought.
  const read = faces.map((face) => (face === 0 && sides === 10 ? 10 : face));
  return read.length === count && read.every((n) => n >= 1 && n <= sides) ? read : undefined;
}

/** A field for each pool, when this screen's side throws its own dice. */
export function realDiceView(controller: Controller): View {
  const { seat, t } = controller.host;
  const pools = seat.realDice;
  if (!pools) return nothing;

  const enter = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    const faces: number[][] = [];
    for (const [index, pool] of pools.entries()) {
      const read = facesIn((typed.get(`pool-${index}`) as string | null) ?? '', pool);
      if (!read) {
        const { label, count, sides = 6 } = pool;
        controller.tell(msg('real-dice.wrong', { pool: label, count, sides }));
        return;
      }
      faces.push(read);
    }
    void controller.request({ type: 'roll', faces, byHand: true });
  };
  const field = (pool: Pool, index: number): View =>
    pool.count === 0
      ? nothing
      : html`<label>
          ${poolHeading(pool, t)}
          <input name="pool-${index}" type="text" inputmode="numeric" autocomplete="off" />
        </label>`;
  return html`${keyed(
    controller.stateNumber,
    html`<form class="st-real-dice" @submit=${enter}>
      <p class="st-hint">${t(msg('real-dice.ask'))}</p>
      ${pools.map(field)}
      <button type="submit" class="st-confirm">${t(msg('real-dice.enter'))}</button>
      ${button(t(msg('real-dice.roll')), () => controller.request(ROLL_FOR_ME))}
    </form>`,
  )}`;
}
