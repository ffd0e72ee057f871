import type { ToiPosition } from '../position.ts';
import type { OpFireOrders, Settings, StandingOrders } from '../tasks.ts';
import type { ToiTransaction } from '../transaction.ts';

/** The orders that the side has given. */
export function givenBy({ state }: ToiPosition, side: string): StandingOrders {
  const given = state.standingOrders.find((each) => each.side === side);
  return given?.orders ?? { when: 'ask', fire: 'suppressive' };
}

/** A battle from an older save goes on asking all that it did, so that its scripts still fit. */
export function ordersOf(position: ToiPosition, side: string): StandingOrders & Settings {
  return {
    idle: position.flow.skipsIdle ? 'skip' : 'ask',
    casualties: 'ask',
    retreats: 'ask',
    watch: 'ask',
    transfers: 'ask',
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
