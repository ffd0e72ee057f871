// What saves of format 1 held differently.
import { isRecord } from '../../../engine/battle/commands.ts';
import type { BattleEvent } from '../../../engine/battle/events.ts';
import type { Upgrade } from '../../../engine/game.ts';
import type { Message } from '../../../text/text.ts';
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

/** Format 1 had no `card` events, so they are read from the hands and the log's lines. */
function withCardEvents(events: BattleEvent[]): BattleEvent[] {
  if (events.some(({ type }) => type === 'card')) return events;
  let side = '';
  return events.flatMap((event, index): BattleEvent[] => {
    if (event.type === 'pile-set' && event.id.startsWith('hand:')) {
      side = event.id.slice('hand:'.length);
      // A draw is its roll, then the deck without the card, then the hand with it.
      const [roll, card = ''] = [events[index - 2], event.cards.at(-1)];
      if (roll?.type === 'rolled' && roll.card.pools[0]?.id === 'draw')
        return [event, { type: 'card', side, card, action: 'drawn' }];
    }
    const line = event.type === 'note' ? (event.text as Partial<Message>) : {};
    const card = line.key === 'log.card' && line.args?.card;
    if (!isRecord(card) || typeof card.id !== 'string') return [event];
    return [event, { type: 'card', side, card: card.id, action: 'played' }];
  });
}

export const upgrade: Upgrade = {
  unitData: ({ entrance, range = 0 }): UnitData =>
    entrance === undefined ? {} : { cave: { entrance, range } },
  events: (events) => withCardEvents(events.flatMap(upgradeEvent)),
};
