// What "anyway" does after a refusal: just what was refused, or it is not offered.
import type { UnitState } from '../../engine/battle/state.ts';
import type { Draft } from '../../engine/forms/form.ts';
import { WAIVER } from '../../engine/out-of-turn/waiver.ts';
import type { MessageKey } from '../../text/text.ts';
import type { Offer } from './offers.ts';
import type { OrderBuilder } from './order-builder.ts';

export type Deed = { deed: 'move'; hex: string } | { deed: 'attack'; target: string };

/** The answers that a waiver can honour. Any other, such as moving a whole company, it would drop. */
const PLAIN = ['play', 'unit', 'action', 'step', 'hex', 'target'];

export const asks = ({ group: { ask } }: Offer, key: MessageKey): boolean =>
  typeof ask === 'object' && 'key' in ask && ask.key === key;

/** Whether answering would be one unit's move or attack, and not a barrage, a retreat or the like. */
export const isPlain = (offer: Offer): boolean =>
  (asks(offer, 'ask.move') || asks(offer, 'ask.target')) &&
  Object.keys(offer.before).every((field) => PLAIN.includes(field));

/** The way for this screen to have a unit do the deed all the same, if it has one. */
export function waiverFor(
  controller: OrderBuilder,
  { id, side }: UnitState,
  deed: Deed,
): (() => void) | undefined {
  const { host, viewer, aside } = controller;
  if (aside !== undefined || !host.seat.allows('waiver')) return undefined;
  const answers: Draft = { unit: id, ...deed };
  if (side !== viewer) {
    if (deed.deed !== 'move' || !host.seat.allows('gm')) return undefined;
    return () => void controller.request({ type: 'edit-unit', unit: id, edit: { hex: deed.hex } });
  }
  if (!controller.read(answers, WAIVER)?.order) return undefined;
  return deed.deed === 'move'
    ? () => void controller.request({ type: 'aside', side, aside: WAIVER, answers })
    : () => controller.cancel(WAIVER, answers);
}
