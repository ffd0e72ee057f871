import type { StepCost } from '../../hex/flood.ts';
import type { Grid } from '../../hex/grid.ts';
import { getOrCreate } from '../memo.ts';
import { ticks } from './roads.ts';

/** Flags for a hex where more than the map decides what it costs to step in, or out. */
export const ENTERING = 1;
export const LEAVING = 2;

/** Keeps the cost of each plain step, which no move can change, for each kind of mover. */
export class StepCostCache {
  private readonly tables = new Map<string, Float32Array>();
  private readonly floors = new Map<string, number>();

  constructor(private readonly grid: Grid) {}

  /**
   * Caches `rule` for each step that `special` does not flag. Movers with the same `kind` share
   * the answers, so it must cover all that `rule` reads of the mover.
   */
  costs(kind: string, special: Uint8Array, rule: (from: number, to: number) => number): StepCost {
    const table = getOrCreate(this.tables, kind, () => new Float32Array(this.grid.size * 6));
    return (from, to, _, direction) =>
      (special[from] ?? 0) & LEAVING || (special[to] ?? 0) & ENTERING
        ? rule(from, to)
        : (table[from * 6 + direction] ||= rule(from, to));
  }

  /** In ticks, no more than any of the `points` that the rules could charge a kind of mover for a step. */
  leastStep(kind: string, points: () => (number | null | undefined)[]): number {
    return getOrCreate(this.floors, kind, () =>
      ticks(Math.min(1, ...points().filter((each) => typeof each === 'number'))),
    );
  }
}
