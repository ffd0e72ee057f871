// How a side wants the questions of the enemy's turn answered without being asked.
import type { Form } from '../../../../engine/forms/form.ts';
import { wordQuestion } from '../../../../engine/forms/questions.ts';
import { AS_SIDE, FIRE_WHEN, whenText } from '../../../../engine/rules/standing-orders.ts';
import { msg, type Text } from '../../../../text/text.ts';
import type { Fft2Position, Stand } from '../position.ts';
import { PIVOT_WHEN, type StandingOrders } from '../tasks.ts';
import type { Fft2Order } from '../transaction.ts';

const ASKING: StandingOrders = {
  when: 'ask',
  pivot: 'ask',
  close: 'ask',
  land: 'ask',
  idle: 'ask',
  stands: [],
};

const QUICKEST: Omit<StandingOrders, 'stands'> = {
  when: '25',
  pivot: 'always',
  close: 'at-will',
  land: 'plotted',
  idle: 'skip',
};

export function ordersOf({ state, flow }: Fft2Position, side: string): StandingOrders {
  const given = state.standingOrders.find((each) => each.side === side)?.orders;
  return { ...ASKING, idle: flow.skipsIdle ? 'skip' : 'ask', ...given };
}

export function ordersFor(position: Fft2Position, { id, side }: Stand) {
  const orders = ordersOf(position, side);
  const own = orders.stands.find((each) => each.id === id);
  return { when: own?.when ?? orders.when, pivot: own?.pivot ?? orders.pivot };
}

function askOrder<Word extends string>(
  form: Form,
  field: Exclude<keyof StandingOrders, 'stands'>,
  words: readonly Word[],
  now: Word,
): Word {
  const label = (order: Word): Text =>
    order === 'at-will' || order === 'plotted' || order === 'skip'
      ? msg('fft2.orders.answer', { order })
      : whenText(order);
  return form.option(wordQuestion(field, msg(`fft2.orders.${field}`), words, label), now);
}

function askForSide(form: Form, now: StandingOrders): StandingOrders {
  return {
    when: askOrder(form, 'when', FIRE_WHEN, now.when),
    pivot: askOrder(form, 'pivot', PIVOT_WHEN, now.pivot),
    close: askOrder(form, 'close', ['ask', 'at-will'], now.close),
    land: askOrder(form, 'land', ['ask', 'plotted'], now.land),
    idle: askOrder(form, 'idle', ['ask', 'skip'], now.idle),
    stands: now.stands,
  };
}

function askForStand(
  position: Fft2Position,
  side: string,
  form: Form,
  now: StandingOrders,
): StandingOrders | undefined {
  const ownOf = ({ id }: Stand) => now.stands.find((each) => each.id === id);
  const question = position.unitQuestion('unit', msg('fft2.ask.stand'), () =>
    position.standsOf(side),
  );
  const look = (each: Stand) => ({
    ...question.look(each),
    detail: ownOf(each) && msg('fft2.orders.has-own'),
  });
  const stand = form.one({ ...question, look });
  if (!stand) return undefined;
  const own = ownOf(stand);
  const when = askOrder(form, 'when', [AS_SIDE, ...FIRE_WHEN], own?.when ?? AS_SIDE);
  const pivot = position.hasFacing(stand)
    ? askOrder(form, 'pivot', [AS_SIDE, ...PIVOT_WHEN], own?.pivot ?? AS_SIDE)
    : AS_SIDE;
  const stands = now.stands.filter((each) => each !== own);
  if (when !== AS_SIDE || pivot !== AS_SIDE)
    stands.push({
      id: stand.id,
      ...(when !== AS_SIDE && { when }),
      ...(pivot !== AS_SIDE && { pivot }),
    });
  return { ...now, stands };
}

/** Naming a stand is enough to say that the orders are for it alone. */
export function fillOrders(
  position: Fft2Position,
  side: string,
  form: Form,
): Fft2Order | undefined {
  const now = ordersOf(position, side);
  const whose = wordQuestion('for', '', ['side', 'stand', 'quickest', 'ask-all'] as const, (each) =>
    msg(`fft2.orders.for.${each}`),
  );
  const chosen = form.option(whose, Object.hasOwn(form.draft, 'unit') ? 'stand' : 'side');
  const setting = (orders: StandingOrders | undefined): Fft2Order | undefined =>
    orders && ((tx) => tx.emit({ type: 'standing-orders-set', side, orders }));
  if (chosen === 'quickest') return setting({ ...now, ...QUICKEST });
  if (chosen === 'ask-all') return setting({ ...ASKING, idle: now.idle });
  form.confirm = msg('button.set-orders');
  return setting(
    chosen === 'side' ? askForSide(form, now) : askForStand(position, side, form, now),
  );
}
