import { unitOf, type State, type UnitState } from '../../engine/battle/state.ts';
import { NO_HEX, type Grid } from '../../hex/grid.ts';
import { isTold, type Happening } from '../../session/feed/feed.ts';
import type { Step } from './timeline.ts';

/** One step, as it is drawn on the map. */
export interface Scene {
  view: State;
  /** The lines of the log, and the cards. */
  told: Happening[];
  /** The hexes that each unit went through. */
  trails: number[][];
  /** From the firer's hex to the target's. */
  shots: number[][];
  /** The units that came into sight, or whose figures or markers changed. */
  changed: UnitState[];
  /** The hexes where units were lost. */
  losses: number[];
}

export function sceneOf(grid: Grid, { happenings, view }: Step): Scene {
  const find = (...names: (string | undefined)[]): number[] =>
    names.flatMap((name) => (name === undefined ? [] : grid.find(name)));
  const changed = happenings.flatMap((each) =>
    ['placed', 'sighted', 'casualties', 'marked'].includes(each.type) && 'unit' in each
      ? (unitOf(view, each.unit) ?? [])
      : [],
  );
  return {
    view,
    told: happenings.filter(isTold),
    trails: happenings.flatMap((each) => (each.type === 'moved' ? [find(...each.path)] : [])),
    shots: happenings
      .flatMap((each) => (each.type === 'fired' ? [find(each.from, each.to)] : []))
      .filter((ends) => ends.length === 2),
    changed: [...new Set(changed)].filter(({ hex }) => hex !== NO_HEX),
    losses: happenings.flatMap((each) => (each.type === 'lost' ? find(each.hex) : [])),
  };
}
