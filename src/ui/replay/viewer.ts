import type { BattleEvent } from '../../engine/battle/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/setup/rules-data.ts';
import { sideName } from '../../engine/setup/sides.ts';
import type { State } from '../../engine/battle/state.ts';
import { msg } from '../../text/messages.ts';
import type { Text } from '../../text/text.ts';

/** Not a word, since a user's side may have any id. */
export const UMPIRE = Symbol('umpire');

/** Through whose eyes: a side's, the umpire's, or with neither a spectator's. */
export type Viewer = string | typeof UMPIRE | undefined;

export function everyViewer({ scenario }: Setup): Viewer[] {
  return [UMPIRE, ...scenario.sides.map(({ id }) => id), undefined];
}

export function viewerName(setup: Setup, viewer: Viewer): Text {
  if (viewer === UMPIRE) return msg('replay.umpire');
  return viewer === undefined ? msg('replay.spectator') : sideName(setup, viewer);
}

export function viewAs(game: Game, state: State, viewer: Viewer): State {
  return viewer === UMPIRE ? state : game.view(state, viewer);
}

/** A line of the log, or a card. */
export type Told = Extract<BattleEvent, { type: 'rolled' | 'note' | 'revealed' | 'ended' }>;

/** The events that say something, and that the viewer may read. */
export function toldTo(viewer: Viewer, events: readonly BattleEvent[]): Told[] {
  return events.filter((event): event is Told => {
    if (event.type === 'revealed') return event.text !== undefined;
    if (event.type !== 'rolled' && event.type !== 'note') return event.type === 'ended';
    return event.only === undefined || viewer === UMPIRE || event.only === viewer;
  });
}
