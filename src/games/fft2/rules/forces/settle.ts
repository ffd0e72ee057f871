import { onMap, type State } from '../../../../engine/battle/state.ts';
import { directionTo, facingMarkers } from '../movement/facing.ts';
import type { Fft2Position } from '../position.ts';
import { exposed, sightings } from '../sight/exposure.ts';

/** A written position, with its spotting worked out. A stand with no facing faces its nearest enemy. */
export function settled(position: Fft2Position): State {
  const { grid, state } = position;
  const spotted = sightings(position);
  const units = state.units.map((written) => {
    const exposure = spotted.get(written);
    const stand = exposure === undefined ? written : exposed(written, exposure);
    if (!onMap(stand) || !position.hasFacing(stand) || position.facingOf(stand) !== undefined)
      return stand;
    const [nearest = stand] = position
      .enemiesOf(stand.side)
      .sort((a, b) => grid.distance(stand.hex, a.hex) - grid.distance(stand.hex, b.hex));
    const facing = facingMarkers(grid)[directionTo(grid, stand.hex, nearest.hex)] ?? [];
    return { ...stand, markers: stand.markers.concat(facing) };
  });
  return { ...state, units };
}
