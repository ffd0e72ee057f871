// Moves, shots and losses as marks on the map. Playback, the enemy's last turn and replays share them.
import type { Geometry, Point } from '../../hex/geometry.ts';
import type { Grid } from '../../hex/grid.ts';
import type { Happening } from '../../session/feed/feed.ts';
import { along, apart, hexArea, type Shape } from '../shapes.ts';

export interface Marks {
  /** The hexes that each unit went through. */
  trails: number[][];
  /** From the firer's hex to the target's. */
  shots: number[][];
  /** The hexes that were fired at, whether or not the firer was seen. */
  targets: number[];
  /** The hexes under a barrage. */
  shelled: number[];
  /** The hexes where units were lost. */
  losses: number[];
  /** Those of them that were the viewer's. */
  ownLosses?: number[];
  /** The hexes where enemies that are now out of sight were last seen. */
  lastSeen?: number[];
}

/** Each unit's moves. One that goes on after an interruption is joined to its beginning. */
export function walksOf(grid: Grid, happenings: readonly Happening[]) {
  const walks: { unit: string; path: number[] }[] = [];
  for (const each of happenings) {
    if (each.type !== 'moved') continue;
    const path = each.path.map((name) => grid.find(name));
    const begun = walks.findLast(({ unit }) => unit === each.unit)?.path;
    if (begun && begun.at(-1) === path[0]) begun.push(...path.slice(1));
    else walks.push({ unit: each.unit, path });
  }
  return walks;
}

export function marksOf(grid: Grid, happenings: readonly Happening[]): Marks {
  const find = (names: (string | undefined)[]): number[] =>
    [...new Set(names)].flatMap((name) => (name === undefined ? [] : grid.find(name)));
  const fired = happenings.filter((each) => each.type === 'fired');
  // A gun's barrage gets one line, however many hexes it covers.
  const lines = new Map(
    fired.map(({ kind, from, to }) => [[from, kind === 'barrage' ? kind : to].join(), [from, to]]),
  );
  return {
    trails: walksOf(grid, happenings).map(({ path }) => path),
    shots: [...lines.values()].map(find).filter((ends) => ends.length === 2),
    targets: find(fired.map(({ to }) => to)),
    shelled: find(fired.map(({ kind, to }) => (kind === 'barrage' ? to : undefined))),
    losses: find(happenings.map((each) => (each.type === 'lost' ? each.hex : undefined))),
  };
}

/** How much thicker lines are drawn, so that they stay in sight from far off. It rises in steps. */
export const weightAt = (scale: number): number => Math.max(1, Math.round(1.1 / scale) / 2);

/** The first `share` of a line. */
export function partOf(points: readonly Point[], share: number): Point[] {
  const reached = share * (points.length - 1);
  const passed = points.slice(0, Math.floor(reached) + 1);
  const [from, to] = [passed.at(-1), points[passed.length]];
  return from && to && reached % 1 > 0 ? [...passed, along(from, to, reached % 1)] : passed;
}

/** An arrow stops this far short of its hex's centre, clear of a counter. */
const SHORT = 40;

/** Lines through the points, each with a head. */
export function arrows(role: 'trail' | 'shot', lines: Point[][], weight: number): Shape[] {
  const drawn = lines.flatMap((points) => {
    const to = points.at(-1);
    const shaft = to
      ? points.slice(0, points.findLastIndex((at) => apart(at, to) > SHORT) + 1)
      : [];
    const from = shaft.at(-1);
    if (!from || !to) return [];
    const tip = along(to, from, SHORT / apart(from, to));
    const barb = (turn: number): Point => {
      const angle = Math.atan2(from.y - to.y, from.x - to.x) + turn;
      const length = 10 + 12 * weight;
      return { x: tip.x + length * Math.cos(angle), y: tip.y + length * Math.sin(angle) };
    };
    return { shaft: [...shaft, tip], head: [barb(0.45), tip, barb(-0.45)] };
  });
  return [
    { kind: 'line', role, weight, strokes: drawn.map(({ shaft }) => shaft) },
    { kind: 'area', role: `${role}-head`, weight, outlines: drawn.map(({ head }) => head) },
  ];
}

/** The corners of a circle, or with a `waist` of a star. */
export function circle({ x, y }: Point, radius: number, waist = 1): Point[] {
  return Array.from({ length: 20 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 10, index % 2 ? radius * waist : radius];
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  });
}

export function crosses(centres: Point[], weight: number): Shape {
  const arm = 14 + 8 * weight;
  const strokes = centres.flatMap(({ x, y }) =>
    [arm, -arm].map((slope) => [
      { x: x - arm, y: y - slope },
      { x: x + arm, y: y + slope },
    ]),
  );
  return { kind: 'line', role: 'loss', weight, strokes };
}

/** What stays on the map once the marks have been played. */
export function markShapes(geometry: Geometry, marks: Marks, weight: number): Shape[] {
  const centres = (hexes: number[]) => hexes.map((hex) => geometry.centre(hex));
  const struck = marks.targets.filter((hex) => !marks.shelled.includes(hex));
  return [
    hexArea(geometry, 'shelled', marks.shelled, 0.92),
    { kind: 'area', role: 'struck', outlines: centres(struck).map((at) => circle(at, 56, 0.7)) },
    ...arrows('trail', marks.trails.map(centres), weight),
    ...arrows('shot', marks.shots.map(centres), weight),
    {
      kind: 'area',
      role: 'last-seen',
      weight,
      outlines: centres(marks.lastSeen ?? []).map((at) => circle(at, 26 + 7 * weight)),
    },
    {
      kind: 'area',
      role: 'own-loss',
      weight,
      outlines: centres(marks.ownLosses ?? []).map((at) => circle(at, 26 + 12 * weight)),
    },
    crosses(centres(marks.losses), weight),
  ];
}
