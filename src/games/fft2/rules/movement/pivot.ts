import { onMap } from '../../../../engine/battle/state.ts';
import { is, type Fft2Position, type Stand } from '../position.ts';
import { directionTo } from './facing.ts';

/** Rulebook 12.9: the way to the nearest spotted enemy that has driven from the stand's front to its flank. */
export function pivotOf(position: Fft2Position, stand: Stand): number | undefined {
  if (!onMap(stand) || is(stand, 'stuck')) return undefined;
  const { grid, movingStands } = position;
  const cameRound = ({ hex, data }: Stand): boolean =>
    data?.from !== undefined && position.inFront(stand, data.from) && !position.inFront(stand, hex);
  const [nearest] = movingStands
    .filter((enemy) => enemy.side !== stand.side && onMap(enemy) && is(enemy, 'spotted'))
    .filter(cameRound)
    .sort((a, b) => grid.distance(stand.hex, a.hex) - grid.distance(stand.hex, b.hex));
  return nearest && directionTo(grid, stand.hex, nearest.hex);
}
