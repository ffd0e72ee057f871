import type { State } from '../../../../engine/battle/state.ts';
import { directionTo, facingMarkers, facingOf, hasFacing } from '../movement/facing.ts';
import { is, onMap, type Position } from '../position.ts';
import { spots } from '../sight/sight.ts';

/** A written position, with its spotting worked out. A stand with no facing faces its nearest enemy. */
export function settled(position: Position): State {
  const { grid, state } = position;
  const units = state.units.map((stand) => {
    if (!onMap(stand)) return stand;
    const enemies = position
      .enemiesOf(stand.side)
      .sort((a, b) => grid.distance(stand.hex, a.hex) - grid.distance(stand.hex, b.hex));
    const unfaced = hasFacing(position, stand) && facingOf(position, stand) === undefined;
    const facing = unfaced
      ? facingMarkers(grid)[directionTo(grid, stand.hex, enemies[0]?.hex ?? stand.hex)]
      : undefined;
    const seen = !is(stand, 'spotted') && enemies.some((enemy) => spots(position, enemy, stand));
    return {
      ...stand,
      markers: [
        ...stand.markers,
        ...(facing === undefined ? [] : [facing]),
        ...(seen ? ['spotted'] : []),
      ],
    };
  });
  return { ...state, units };
}
