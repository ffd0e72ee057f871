// What saves of format 1 held differently.
import type { BattleEvent } from '../../../engine/battle/events.ts';
import type { Upgrade } from '../../../engine/game.ts';
import type { UnitData } from './tasks.ts';

function upgradeEvent(event: BattleEvent): BattleEvent | [] {
  if (event.type !== 'pile-set') return event;
  // The squads built from a pool are now found among the units that have arrived.
  if (event.id.startsWith('built:')) return [];
  if (!event.id.startsWith('orders:')) return event;
  const [when, fire] = event.cards;
  const side = event.id.slice('orders:'.length);
  return { type: 'standing-orders-set', side, orders: { when, fire } };
}

export const upgrade: Upgrade = {
  unitData: ({ entrance, range = 0 }): UnitData =>
    entrance === undefined ? {} : { cave: { entrance, range } },
  events: (events) => events.flatMap(upgradeEvent),
};
