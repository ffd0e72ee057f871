import type { UnitState } from '../../engine/battle/state.ts';
import { NO_HEX } from '../../hex/grid.ts';
import type { Controller } from '../controller.ts';
import { placeOf } from './place.ts';
import type { Role, Shape } from '../shapes.ts';

/** An outline around each of the counters. */
export function frames(
  { geometry, view }: Pick<Controller, 'geometry' | 'view'>,
  role: Role,
  units: readonly UnitState[],
): Shape {
  const outlines = units
    .filter(({ hex }) => hex !== NO_HEX)
    .map((unit) => {
      const { at, size } = placeOf(geometry, view, unit);
      const [far, near] = [size / 2 + 2.5, size / 2 - 3];
      const xs = [-near, near, far, far, near, -near, -far, -far];
      return xs.map((x, index) => ({ x: at.x + x, y: at.y + (xs[(index + 6) % 8] ?? 0) }));
    });
  return { kind: 'area', role, outlines, framesCounters: true };
}
