import type { Setup } from '../../engine/setup/rules-data.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { msg, type Text } from '../../text/text.ts';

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
