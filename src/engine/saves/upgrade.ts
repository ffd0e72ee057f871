// Format 1 kept some things that are not cards in card piles, and a unit's data in `notes`.
import type { LogEntry } from '../battle/battle.ts';
import type { BattleEvent } from '../battle/events.ts';
import type { UnitState } from '../battle/state.ts';
import type { Game } from '../game.ts';

type OldUnit = UnitState & { notes?: Record<string, number> };

function upgradeEvent(event: BattleEvent, { upgrade }: Game): BattleEvent | [] {
  if (event.type === 'unit-added' || event.type === 'unit-changed') {
    const { notes, ...unit }: OldUnit = event.unit;
    return notes ? { ...event, unit: { ...unit, data: upgrade?.unitData(notes) } } : event;
  }
  if (event.type !== 'pile-set') return event;
  if (event.id === 'real-dice') return { type: 'real-dice-set', sides: event.cards };
  // The `unit-added` before it now records the arrival.
  return event.id === 'arrived' ? [] : event;
}

/**
 * An entry of any format as one of today's. It needs no other entry and leaves a new one as it is,
 * since a stored log may hold old entries followed by new ones.
 */
export function upgradeEntry(entry: LogEntry, game: Game): LogEntry {
  const events = entry.events.flatMap((event) => upgradeEvent(event, game));
  return { ...entry, events: game.upgrade?.events?.(events) ?? events };
}
