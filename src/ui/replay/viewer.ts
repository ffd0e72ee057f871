import { isToldTo, type BattleEvent } from '../../engine/battle/events.ts';
import type { State } from '../../engine/battle/state.ts';
import type { Game } from '../../engine/game.ts';
import { UMPIRE, type Viewer } from '../../session/feed/viewer.ts';

export * from '../../session/feed/viewer.ts';

export function viewAs(game: Game, state: State, viewer: Viewer): State {
  return viewer === UMPIRE ? state : game.view(state, viewer);
}

/** A line of the log, or a card. */
export type Told = Extract<BattleEvent, { type: 'rolled' | 'note' | 'revealed' | 'ended' }>;

/** The events that say something, and that the viewer may read. */
export function toldTo(viewer: Viewer, events: readonly BattleEvent[]): Told[] {
  return events.filter((event): event is Told => {
    if (event.type === 'revealed' && event.text === undefined) return false;
    if (event.type !== 'rolled' && event.type !== 'note' && event.type !== 'revealed')
      return event.type === 'ended';
    return viewer === UMPIRE || isToldTo(event, viewer);
  });
}
