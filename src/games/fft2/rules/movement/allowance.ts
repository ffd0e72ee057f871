import { ticks, TICKS } from '../../../../engine/movement/roads.ts';
import { is, countOf, type Fft2Position, type Stand } from '../position.ts';

/** Rulebook 6.5. A towed gun has the ¼″ of 9.6, which on hexes is one hex. In ticks. */
export function allowanceOf(
  position: Fft2Position,
  stand: Stand,
  strategic = is(stand, 'strategic'),
): number {
  const { book } = position;
  const { allowance, vehicle, moveClass } = position.profile(stand);
  if (allowance === 0) return moveClass === 'towed' ? ticks(0.25) : 0;
  const fast = Math.max(
    allowance * book.constant('strategic-multiple'),
    vehicle ? book.constant('strategic-minimum') : 0,
  );
  return ticks(strategic ? fast : allowance);
}

/** Rulebook 2.2: halves round up. A towed gun has no half to spend. In ticks. */
export function halfMove(
  position: Fft2Position,
  stand: Stand,
  strategic = is(stand, 'strategic'),
): number {
  const inches = Math.floor(allowanceOf(position, stand, strategic) / TICKS);
  return ticks(Math.ceil(inches / 2));
}

export function ticksLeft(position: Fft2Position, stand: Stand): number {
  return Math.max(0, allowanceOf(position, stand) - countOf(stand, 'spent'));
}
