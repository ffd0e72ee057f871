import type { ToiPosition } from '../position.ts';
import type { OpFireOrders, Settings, StandingOrders } from '../tasks.ts';
import type { ToiTransaction } from '../transaction.ts';

/** The orders that the side has given. */
export function givenBy({ state }: ToiPosition, side: string): StandingOrders {
  const given = state.standingOrders.find((each) => each.side === side);
  return given?.orders ?? { when: 'ask', fire: 'suppressive' };
}

/** The orders in force: those given, and the defaults for the rest. */
export function ordersOf(position: ToiPosition, side: string): StandingOrders & Settings {
  const { skipsIdle } = position.flow;
  return {
    idle: skipsIdle ? 'skip' : 'ask',
    casualties: 'ask',
    retreats: 'ask',
    watch: 'ask',
    transfers: skipsIdle ? 'useful' : 'ask',
    reinforcements: 'ask',
    ...givenBy(position, side),
  };
}

export function ownOrders({ units }: StandingOrders, id: string): OpFireOrders | undefined {
  return units?.find(({ unit }) => unit === id);
}

/** The units to put in op fire mode unasked, if the orders say which. */
export function watchersOrdered({ watch, watchers }: StandingOrders): string[] | undefined {
  if (watch === 'nobody') return [];
  return watch === 'repeat' ? watchers : undefined;
}

/** A field set to undefined is taken out. Only the side itself sees the result. */
export function amendOrders(tx: ToiTransaction, side: string, changes: Partial<StandingOrders>) {
  const json = JSON.stringify({ ...givenBy(tx.position, side), ...changes });
  tx.emit({ type: 'standing-orders-set', side, orders: JSON.parse(json) as StandingOrders });
}
