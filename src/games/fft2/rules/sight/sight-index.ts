import { getOrCreate, Recent } from '../../../../engine/memo.ts';
import type { State } from '../../../../engine/battle/state.ts';
import { floorOf, heightOf, hides } from '../../../../hex/dead-ground.ts';
import { ALWAYS, Horizon } from '../../../../hex/horizon.ts';
import { inwardNudge, isClear, type Nudge } from '../../../../hex/line.ts';
import type { Feature } from '../../schema/ground.ts';
import type { Fft2Board } from '../board.ts';
import type { Fft2Position } from '../position.ts';

const DISCHARGER = 'discharger-smoke';

/** Rulebook 10.7.2, 10.7.3. */
export function blinds(position: Fft2Position, smoke: Feature, thermal: boolean): boolean {
  const multi = smoke.id === DISCHARGER && hasMultiSpectral(position);
  return smoke.blocksSight === true && (!thermal || smoke.blocksThermalSights === true || multi);
}

export function hasMultiSpectral({ book, year }: Fft2Position): boolean {
  return book.switched('multi-spectral-smoke') && (year ?? Infinity) > 1998;
}

/** What hides one hex from another, to the naked eye or to thermal sights, while the smoke stays. */
class SightIndex {
  private readonly heights: Int16Array;
  /** 1 for smoke that blinds. */
  private readonly smoky: Uint8Array;
  /** 1 for discharger smoke that blinds. */
  private readonly screened: Uint8Array;
  private readonly board: Fft2Board;
  private readonly seenThrough: number;

  constructor(position: Fft2Position, thermal: boolean) {
    const { board, book, grid, state } = position;
    this.board = board;
    this.seenThrough = book.constant('sight-in-cover');
    this.heights = board.heights.slice();
    this.smoky = new Uint8Array(grid.size);
    this.screened = new Uint8Array(grid.size);
    for (const { hex, feature } of state.features) {
      const smoke = book.row('features', feature);
      if (smoke?.kind !== 'smoke' || !blinds(position, smoke, thermal)) continue;
      this.heights[hex] = ALWAYS;
      this.smoky[hex] = 1;
      if (smoke.id === DISCHARGER) this.screened[hex] = 1;
    }
  }

  /** Whether a line gets through, nudged that way or either. With `blockers`, it lists every hex that stops it. */
  isOpen(from: number, to: number, nudge?: Nudge, blockers?: number[]): boolean {
    const { board, smoky, screened } = this;
    const { grid } = board;
    const near = { hex: from, level: board.level(from) };
    const far = { hex: to, level: board.level(to) };
    // Rulebook 7.3, 10.7: stands in the same cover, or the same smoke, see a little way through it.
    const close = grid.distance(from, to) <= this.seenThrough;
    const inCover = close && board.terrain(from).blocksSight && board.terrain(to).blocksSight;
    const inSmoke = close && smoky[from] === 1 && smoky[to] === 1;
    // Rulebook 10.7.1: a vehicle is inside its own smoke, not at the edge.
    if (!inSmoke && (screened[from] || screened[to])) {
      if (!blockers) return false;
      blockers.push(...[from, to].filter((hex) => screened[hex]));
    }
    const stops = (hex: number, last: number): boolean => {
      const level = board.level(hex);
      const tall = (!inCover && board.terrain(hex).blocksSight) || (!inSmoke && smoky[hex] === 1);
      const blocked =
        hides(grid, near, far, board.blindHexes, hex, heightOf(level, tall)) ||
        // Rulebook 7.5: a ridge hides only those who do not touch it.
        (last !== from &&
          board.hexsidesBetween(last, hex).some(({ blocksSight }) => blocksSight) &&
          Math.max(near.level, far.level) <= Math.max(board.level(last), level));
      if (blocked) blockers?.push(hex);
      return blocked && !blockers;
    };
    return isClear(grid, from, to, nudge, stops, this.heights, floorOf(near, far));
  }

  sees(from: number, to: number): boolean {
    return from === to || this.isOpen(from, to, inwardNudge(this.board.grid, from, to));
  }

  seenFrom(from: number): number[] {
    const { board, screened } = this;
    const { grid } = board;
    const eyeIn = (hex: number) => ({ hex, level: board.level(hex) });
    const horizon = new Horizon(grid, eyeIn(from), this.heights, board.blindHexes);
    const sees = (to: number): boolean => {
      // The horizon knows nothing of what the two ends are in.
      const plain = !screened[from] && !screened[to] && grid.distance(from, to) > this.seenThrough;
      return (plain ? horizon.shows(eyeIn(to)) : undefined) ?? this.sees(from, to);
    };
    return grid.hexes.filter((to) => to !== from && sees(to));
  }
}

type Indexes = (SightIndex | undefined)[];
const INDEXES = new WeakMap<Fft2Board, Recent<State['features'], Indexes>>();

export function sightIndexOf(position: Fft2Position, thermal: boolean): SightIndex {
  const recent = getOrCreate(
    INDEXES,
    position.board,
    () => new Recent<State['features'], Indexes>(),
  );
  const indexes = getOrCreate(recent, position.state.features, (): Indexes => []);
  // The year may be chosen after smoke is laid, and decides what thermal sights see through.
  const slot = !thermal ? 0 : hasMultiSpectral(position) ? 1 : 2;
  return (indexes[slot] ??= new SightIndex(position, thermal));
}
