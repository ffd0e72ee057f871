// What the games' standing orders have in common.
import { msg, type Text } from '../../text/text.ts';

/** When a unit fires unasked. A number is the chance of an effect, in percent, that its fire must exceed. */
export const FIRE_WHEN = ['ask', 'always', 'never', '25', '50', '75'] as const;
export type FireWhen = (typeof FIRE_WHEN)[number];

/** The answer by which a unit gives up an order of its own, and follows its side's. */
export const AS_SIDE = 'side';

export const whenText = (order: string): Text =>
  order === AS_SIDE ? msg('standing.as-side') : msg('orders.when', { order: `o${order}` });
