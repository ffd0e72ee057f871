import type { Sight } from '../../../../engine/game.ts';
import { floorOf, hides, nearestFirst, type Eye } from '../../../../hex/dead-ground.ts';
import { Horizon } from '../../../../hex/horizon.ts';
import { hexesBetween, isClear, NUDGES } from '../../../../hex/line.ts';
import type { ToiBoard } from '../board.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';

/** Dragon, Bunkers: the squad inside sees from the bunker's level. */
export function eyeOf(position: ToiPosition, unit: ToiUnit): Eye {
  const level = Math.max(position.ground(unit.hex).level, position.shelter(unit)?.level ?? 0);
  return { hex: unit.hex, level };
}

/** The highest eye in a hex. */
export function eyeIn(position: ToiPosition, hex: number): Eye {
  const { level, features } = position.ground(hex);
  if (features.length === 0) return { hex, level };
  const levels = position.unitsIn(hex).map((unit) => eyeOf(position, unit).level);
  return { hex, level: Math.max(level, ...levels) };
}

/** Fan site, Line of sight and Hill; players' forum for plateaus and blind hexes. */
function blocker({ blindHexes, grid }: ToiBoard, heights: Int16Array, from: Eye, to: Eye) {
  return (hex: number): boolean => hides(grid, from, to, blindHexes, hex, heights[hex] ?? 0);
}

/** The target is seen if the line is clear when shifted a hair to either side. */
export function sees({ board, grid, state }: ToiPosition, from: Eye, to: Eye): boolean {
  const { heights } = board.contents(state);
  const blocks = blocker(board, heights, from, to);
  return isClear(grid, from.hex, to.hex, undefined, blocks, heights, floorOf(from, to));
}

export function sightBetween(position: ToiPosition, from: Eye, to: Eye): Sight {
  const { board, grid, state } = position;
  const distance = grid.distance(from.hex, to.hex);
  if (sees(position, from, to)) return { visible: true, distance, blockedBy: [] };
  const blocks = blocker(board, board.contents(state).heights, from, to);
  const [left = [], right = []] = NUDGES.map((nudge) =>
    hexesBetween(grid, from.hex, to.hex, nudge),
  );
  const blockedBy = nearestFirst(grid, from.hex, left.concat(right).filter(blocks));
  return { visible: false, distance, blockedBy };
}

export function visibleFrom(position: ToiPosition, from: Eye): number[] {
  const { board, grid, state } = position;
  const horizon = new Horizon(grid, from, board.contents(state).heights, board.blindHexes);
  return grid.hexes.filter((hex) => {
    const to = eyeIn(position, hex);
    return hex !== from.hex && (horizon.shows(to) ?? sees(position, from, to));
  });
}
