import { DIRECTIONS, type Grid } from '../../../../hex/grid.ts';

const POINTY = ['e', 'se', 'sw', 'w', 'nw', 'ne'].map((point) => `facing-${point}`);
const FLAT = ['se', 's', 'sw', 'nw', 'n', 'ne'].map((point) => `facing-${point}`);

/** The facing markers of a grid, by direction. */
export function facingMarkers({ pointy }: Grid): readonly string[] {
  return pointy ? POINTY : FLAT;
}

/** Twice the dot product of two axial steps, which is a whole number. */
function along(grid: Grid, from: number, to: number, direction: number): number {
  const [dq, dr] = DIRECTIONS[direction] ?? [0, 0];
  const [q, r] = [grid.q(to) - grid.q(from), grid.r(to) - grid.r(from)];
  return 2 * q * dq + q * dr + r * dq + 2 * r * dr;
}

/** Rulebook 8.1: within 60° of the direction, the boundary included. */
export function inArc(grid: Grid, from: number, direction: number, to: number): boolean {
  const [q, r] = [grid.q(to) - grid.q(from), grid.r(to) - grid.r(from)];
  const ahead = along(grid, from, to, direction);
  return ahead >= 0 && ahead * ahead >= q * q + q * r + r * r;
}

export function directionTo(grid: Grid, from: number, to: number): number {
  return [1, 2, 3, 4, 5].reduce(
    (best, each) => (along(grid, from, to, each) > along(grid, from, to, best) ? each : best),
    0,
  );
}
