import { onMap } from '../../../../engine/battle/state.ts';
import type { Sight } from '../../../../engine/game.ts';
import { nearestFirst } from '../../../../hex/dead-ground.ts';
import { hexesBetween, inwardNudge, NUDGES, type Nudge } from '../../../../hex/line.ts';
import type { Feature, Hexside } from '../../schema/ground.ts';
import type { Fft2Tables } from '../../schema/tables.ts';
import { blinds, sightIndexOf } from './sight-index.ts';
import { is, type Fft2Position, type Stand } from '../position.ts';

/** A clear line of sight, and what lies along it. */
export interface Line {
  /** The linear obstacle that the far end is behind and touching. */
  shelter?: Hexside;
  /** The worst smoke that it passes through, its two ends included. */
  smoke?: Feature;
}

type Spotting = Fft2Tables['spotting'][number];

const BANK = 'river-bank';

/** Rulebook 7.4, 7.14. Stands facing each other across one hexside ignore it, and a bank shelters only the river's side. */
function shelterOf(
  { board, book }: Fft2Position,
  from: number,
  last: number,
  to: number,
): Hexside | undefined {
  if (last === from) return undefined;
  const wading = board.terrain(to).water && !board.terrain(last).water && !board.roadIn(to);
  const ashore = board.terrain(last).water && !board.terrain(to).water;
  return (
    board.hexsidesBetween(last, to).find(({ id, save }) => save && !(ashore && id === BANK)) ??
    (wading ? book.row('hexsides', BANK) : undefined)
  );
}

/** Tells which hexes a stand has a line to, more quickly than `lineFrom`. */
export function watcher(position: Fft2Position, stand: Stand): (hex: number) => boolean {
  const sight = sightIndexOf(position, position.has(stand, 'thermal-sights'));
  const from = position.hexOf(stand);
  return (hex) => sight.sees(from, hex);
}

export function visibleFrom(position: Fft2Position, from: number, stand?: Stand): number[] {
  return sightIndexOf(position, !!stand && position.has(stand, 'thermal-sights')).seenFrom(from);
}

/** A line is never shifted off the map, where it would slip past the woods or the ridge at the edge. */
function nudgesOf({ grid }: Fft2Position, from: number, to: number): readonly Nudge[] {
  const inward = inwardNudge(grid, from, to);
  return inward ? [inward] : NUDGES;
}

export function worstSmoke(position: Fft2Position, hexes: readonly number[]): Feature | undefined {
  let smoke: Feature | undefined;
  for (const hex of hexes) {
    for (const each of position.features(hex, 'smoke')) {
      if (!smoke || (each.toHit ?? 0) < (smoke.toHit ?? 0)) smoke = each;
    }
  }
  return smoke;
}

function lineAlong(position: Fft2Position, from: number, to: number, nudge: Nudge): Line {
  const between = hexesBetween(position.grid, from, to, nudge);
  const smoke = worstSmoke(position, [from, to, ...between]);
  return { shelter: shelterOf(position, from, between.at(-1) ?? from, to), smoke };
}

/** The line is shifted a hair to either side, and the firer takes the better. */
export function lineBetween(
  position: Fft2Position,
  from: number,
  to: number,
  thermal = false,
): Line | undefined {
  if (from === to) return {};
  const sight = sightIndexOf(position, thermal);
  const burden = ({ shelter, smoke }: Line): number => (shelter ? 2 : 0) - (smoke?.toHit ?? 0);
  let best: Line | undefined;
  for (const nudge of nudgesOf(position, from, to)) {
    const line = sight.isOpen(from, to, nudge) && lineAlong(position, from, to, nudge);
    if (line && (!best || burden(line) < burden(best))) best = line;
    if (best && burden(best) === 0) break;
  }
  return best;
}

export function lineFrom(position: Fft2Position, stand: Stand, to: number): Line | undefined {
  return lineBetween(position, position.hexOf(stand), to, position.has(stand, 'thermal-sights'));
}

export function sightBetween(
  position: Fft2Position,
  from: number,
  to: number,
  thermal = false,
): Sight {
  const { grid } = position;
  const sight = sightIndexOf(position, thermal);
  const visible = sight.sees(from, to);
  const blockers: number[] = [];
  for (const nudge of visible ? [] : nudgesOf(position, from, to))
    sight.isOpen(from, to, nudge, blockers);
  const blockedBy = nearestFirst(grid, from, blockers);
  return { visible, distance: grid.distance(from, to), blockedBy };
}

/** Cover for spotting, which rough ground and entrenchments are not, nor smoke to thermal sights (Rulebook 10.7). */
export function isHidden(
  position: Fft2Position,
  hex: number,
  line: Line,
  thermal = false,
): boolean {
  return (
    position.board.terrain(hex).blocksSight ||
    position.features(hex, 'smoke').some((smoke) => blinds(position, smoke, thermal)) ||
    !!line.shelter
  );
}

/** Chart A, with Rulebook 7.10. */
function chartRange(
  position: Fft2Position,
  row: Spotting | undefined,
  target: Stand,
  hidden: boolean,
): number {
  const kind = position.kindOf(target);
  const moved = is(target, 'moved');
  const still = hidden ? 'StillInCover' : 'StillInOpen';
  const moving = hidden ? 'MovingInCover' : 'Exposed';
  const cell = row?.[`${kind}${is(target, 'fired') ? 'Exposed' : moved ? moving : still}`] ?? 0;
  if (cell === 'auto') return Infinity;
  const dust = moved && kind === 'vehicle' ? position.board.terrain(target.hex).dust : undefined;
  return cell * (dust ?? 1);
}

/** Chart A, with Rulebook 10.7.2. */
export function detectionRange(
  position: Fft2Position,
  spotter: Stand,
  target: Stand,
  line: Line,
): number {
  const { book } = position;
  const kind = position.kindOf(spotter);
  const spotterKind = is(spotter, 'recon') ? `recon-${kind}` : kind;
  const grade = position.quality(spotter).id;
  const row = book
    .rows('spotting')
    .find((each) => each.spotter === spotterKind && each.qualities.includes(grade));
  const thermal = position.has(spotter, 'thermal-sights');
  const range = chartRange(position, row, target, isHidden(position, target.hex, line, thermal));
  return Math.max(range, thermal ? book.constant('thermal-detection') : 0);
}

/** The enemies near enough that the best of spotters could detect the target from their place. */
export function possibleSpotters(position: Fft2Position, target: Stand): Stand[] {
  const { book, grid } = position;
  let farthest = Math.max(1, book.constant('thermal-detection'));
  for (const row of book.rows('spotting')) {
    const range = (hidden: boolean): number => chartRange(position, row, target, hidden);
    farthest = Math.max(farthest, range(false), range(true));
  }
  return position
    .enemiesOf(target.side)
    .filter(({ hex }) => grid.distance(hex, target.hex) <= farthest);
}

/** Rulebook 10.2. Stands that are in close combat range always find each other. */
export function spots(position: Fft2Position, spotter: Stand, target: Stand): boolean {
  if (!onMap(spotter) || !onMap(target)) return false;
  const distance = position.grid.distance(spotter.hex, target.hex);
  if (distance <= 1) return true;
  const line = lineFrom(position, spotter, target.hex);
  return !!line && distance <= detectionRange(position, spotter, target, line);
}
