import { unitOf, type State, type UnitState } from '../../engine/battle/state.ts';
import { NO_HEX, type Grid } from '../../hex/grid.ts';
import { isTold, type Happening } from '../../session/feed/feed.ts';
import { marksOf, type Marks } from '../playback/marks.ts';
import type { Step } from './timeline.ts';

/** One step, as it is drawn on the map. */
export interface Scene extends Marks {
  view: State;
  /** The lines of the log, and the cards. */
  told: Happening[];
  /** The units that came into sight, or whose figures or markers changed. */
  changed: UnitState[];
}

export function sceneOf(grid: Grid, { happenings, view }: Step): Scene {
  const changed = happenings.flatMap((each) =>
    ['placed', 'sighted', 'casualties', 'marked'].includes(each.type) && 'unit' in each
      ? (unitOf(view, each.unit) ?? [])
      : [],
  );
  return {
    view,
    told: happenings.filter(isTold),
    ...marksOf(grid, happenings),
    changed: [...new Set(changed)].filter(({ hex }) => hex !== NO_HEX),
  };
}
