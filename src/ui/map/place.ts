import type { State, UnitState } from '../../engine/battle/state.ts';
import type { Geometry, Point } from '../../hex/geometry.ts';

/** The width of a counter that has a hex to itself. */
export const COUNTER = 66;

/** A square drawing, by its centre. */
export interface Placed {
  at: Point;
  size: number;
}

/** Units that share a hex are fanned out, so that each can be seen and clicked. */
export function placeOf(geometry: Geometry, view: Pick<State, 'units'>, unit: UnitState): Placed {
  const { x, y } = geometry.centre(unit.hex);
  const stack = view.units.filter(({ hex }) => hex === unit.hex);
  if (stack.length < 2) return { at: { x, y }, size: COUNTER };
  const turn = stack.findIndex(({ id }) => id === unit.id) / stack.length;
  const angle = 2 * Math.PI * turn - (stack.length === 3 ? Math.PI / 2 : 0.75 * Math.PI);
  const at = {
    x: x + 25 * Math.cos(angle),
    y: y + 25 * Math.sin(angle) + (stack.length === 3 ? 4 : 0),
  };
  return { at, size: stack.length === 2 ? 52 : 45 };
}
