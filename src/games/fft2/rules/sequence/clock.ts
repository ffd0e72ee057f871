import { tallyOf } from '../../../../engine/battle/state.ts';
import type { Form } from '../../../../engine/forms/form.ts';
import { msg } from '../../../../text/text.ts';
import type { Fft2Position } from '../position.ts';
import { button, type Fft2Branch } from '../questions.ts';
import type { Fft2Task } from '../tasks.ts';
import type { Fft2Order } from '../transaction.ts';

const TIME_OUT = 'time-out';

/** Rulebook 3.3: puts the decision on the clock, and gives the side its one time-out if it is unused. */
export function timed(
  position: Fft2Position,
  form: Form,
  task: Fft2Task,
  limit: 'barrage-minutes' | 'movement-minutes',
): Fft2Branch[] {
  const { book, flow, state, playerTurn } = position;
  if (!book.switched('turn-clock')) return [];
  const stamp = 2 * playerTurn + Number(limit === 'movement-minutes');
  const taken = tallyOf(state, flow.side, TIME_OUT);
  const extra = book.constant('time-out-minutes');
  const minutes = book.constant(limit) + (taken === stamp ? extra : 0);
  form.clock = { key: String(stamp), seconds: 60 * minutes, expiry: { play: 'done' } };
  const order: Fft2Order = (tx) => {
    tx.add(flow.side, TIME_OUT, stamp);
    tx.next(task);
  };
  const label = msg('fft2.button.time-out', { minutes: extra });
  return taken > 0 ? [] : [button(TIME_OUT, label, order)];
}
