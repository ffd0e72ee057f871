import { HEX_SIZE } from '../../../../hex/geometry.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import type { Template } from '../../schema/values.ts';
import type { Fft2Board } from '../board.ts';

/** Far larger than rounding errors, and far smaller than any true gap between a centre and an edge. */
const HAIR = 1e-6;

/** The angle of a grid direction, in radians clockwise from east. */
export function angleOf({ grid }: Fft2Board, direction: number): number {
  return (Math.PI / 3) * (direction + (grid.pointy ? 0 : 0.5));
}

/**
 * The hexes whose centres a template covers, each with how far along its length it lies, from 0
 * to 1. A centre on the far edges counts and one on the near edges does not, so 2″ × 1″ is two hexes.
 */
export function covered(
  { grid, geometry }: Fft2Board,
  aim: number,
  { length, width }: Template,
  angle: number,
): Map<number, number> {
  const hexes = new Map([[aim, 0.5]]);
  const centre = geometry.centre(aim);
  const reach = Math.ceil(Math.hypot(length, width));
  for (let q = -reach; q <= reach; q++) {
    for (let r = -reach; r <= reach; r++) {
      const hex = grid.atAxial(grid.q(aim) + q, grid.r(aim) + r);
      if (hex === NO_HEX) continue;
      const { x, y } = geometry.centre(hex);
      const [dx, dy] = [(x - centre.x) / HEX_SIZE, (y - centre.y) / HEX_SIZE];
      const along = dx * Math.cos(angle) + dy * Math.sin(angle) - HAIR;
      const across = dy * Math.cos(angle) - dx * Math.sin(angle) - HAIR;
      if (Math.abs(along) < length / 2 && Math.abs(across) < width / 2)
        hexes.set(hex, along / length + 0.5);
    }
  }
  return hexes;
}
