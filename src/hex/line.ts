import { NO_HEX, STEP_Q, STEP_R, type Grid } from './grid.ts';

/** Which way a line is shifted, by a hair, off the hexsides and corners that it touches. */
export type Nudge = 1 | -1;
export const NUDGES: readonly Nudge[] = [1, -1];

/** Whether a line ends at `hex`, which it enters from `last`. */
export type Stops = (hex: number, last: number) => boolean;

// With x = 2q + r and y = 3r, every centre and corner is a pair of integers, so ties are exact.
function sideOffset(x: number, y: number, direction: number, nudge: Nudge): number {
  const dq = STEP_Q[direction] ?? 0;
  const dr = STEP_R[direction] ?? 0;
  // Plain multiplication can give -0, which would turn the whole walk to floating point.
  return Math.imul(nudge, Math.imul(x, 3 * dr) - Math.imul(y, 2 * dq + dr));
}

/** How far a hex's corners reach to each side of a line in that direction, as `sideOffset` counts. */
export function halfWidthOf(q: number, r: number): number {
  const x = Math.abs(2 * q + r);
  return x + Math.max(x, Math.abs(3 * r));
}

/** The direction nearest to a line's own. */
function heading(q: number, r: number): number {
  if (q >= r) return 2 * r + q >= 0 ? 0 : 2 * q + r >= 0 ? 5 : 4;
  return 2 * q + r >= 0 ? 1 : 2 * r + q >= 0 ? 2 : 3;
}

/** A line that met no corner before it was stopped is stopped whichever way it is nudged. */
type Ending = 'clear' | 'stopped' | 'stopped-after-corner';

/**
 * The line crosses a hex when the hex's corners lie on both sides of it. From each hex it goes on
 * to a hex on one side, if it crosses either, and otherwise straight ahead.
 */
function follow(
  grid: Grid,
  from: number,
  to: number,
  nudge: Nudge,
  stops: Stops,
  heights: Int16Array | undefined,
  floor: number,
): Ending {
  if (from === to) return 'clear';
  const q = grid.q(to) - grid.q(from);
  const r = grid.r(to) - grid.r(from);
  const x = 2 * q + r;
  const y = 3 * r;
  const halfWidth = halfWidthOf(q, r);
  const ahead = heading(q, r);
  const rising = (ahead + (nudge > 0 ? 1 : 5)) % 6;
  const falling = (ahead + (nudge > 0 ? 5 : 1)) % 6;
  const rise = sideOffset(x, y, rising, nudge);
  const fall = sideOffset(x, y, falling, nudge);
  const { cells, strides } = grid;
  const riseStride = strides[rising] ?? 0;
  const fallStride = strides[falling] ?? 0;

  const end = grid.cell(to);
  let cell = grid.cell(from);
  let last = from;
  // How far the hex's centre lies to one side of the line.
  let offset = 0;
  let cornered = false;
  for (;;) {
    if (offset + fall === -halfWidth || offset + rise === halfWidth) cornered = true;
    // A step straight ahead is the two steps to the sides together. Each mask is all ones if its
    // step is taken: a branch here could not be predicted.
    const rises = (offset + fall + halfWidth - 1) >> 31;
    const falls = ~rises | ((halfWidth - offset - rise) >> 31);
    offset += (rise & rises) + (fall & falls);
    cell += (riseStride & rises) + (fallStride & falls);
    if (cell === end) return 'clear';
    const hex = cells[cell] ?? NO_HEX;
    if (hex === NO_HEX) continue;
    if ((!heights || (heights[hex] ?? 0) > floor) && stops(hex, last)) {
      return cornered ? 'stopped-after-corner' : 'stopped';
    }
    last = hex;
  }
}

/**
 * Follows a centre-to-centre line across the map's hexes, without its ends, until `stops`. Gives
 * whether it got through, nudged that way or, with no `nudge`, either way. With `heights`, it passes
 * over the hexes no higher than `floor`.
 */
export function isClear(
  grid: Grid,
  from: number,
  to: number,
  nudge: Nudge | undefined,
  stops: Stops,
  heights?: Int16Array,
  floor = 0,
): boolean {
  const first = follow(grid, from, to, nudge ?? 1, stops, heights, floor);
  if (nudge !== undefined || first !== 'stopped-after-corner') return first === 'clear';
  return follow(grid, from, to, -1, stops, heights, floor) === 'clear';
}

export function hexesBetween(grid: Grid, from: number, to: number, nudge: Nudge): number[] {
  const hexes: number[] = [];
  isClear(grid, from, to, nudge, (hex) => {
    hexes.push(hex);
    return false;
  });
  return hexes;
}

/** For a line that runs along the map's zigzag edge, the one nudge that keeps it on the map. */
export function inwardNudge(grid: Grid, from: number, to: number): Nudge | undefined {
  const q = grid.q(to) - grid.q(from);
  const r = grid.r(to) - grid.r(from);
  const alongHexsides = q === r || q === -2 * r || r === -2 * q;
  if (!alongHexsides || grid.neighbours(from).length === 6) return undefined;
  const more = hexesBetween(grid, from, to, 1).length - hexesBetween(grid, from, to, -1).length;
  return more === 0 ? undefined : more > 0 ? 1 : -1;
}
