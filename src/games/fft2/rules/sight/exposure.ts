// Who knows that a stand is spotted. Telling its own side would give away the enemy that sees it.
import { onMap } from '../../../../engine/battle/state.ts';
import { is, type Fft2Position, type Stand } from '../position.ts';
import { compact, NOTICED, PUBLIC, UNAWARES, UNSPOTTED, type Exposure } from '../stand-data.ts';
import { possibleSpotters, spots, watcher } from './sight.ts';

export function exposureOf(stand: Stand): Exposure {
  return is(stand, 'spotted') ? (stand.data?.exposure ?? PUBLIC) : UNSPOTTED;
}

export const isPublic = (stand: Stand): boolean => exposureOf(stand) === PUBLIC;

/** Until it is public the Spotted marker comes last, since its place would tell when it came. */
export function exposed(stand: Stand, exposure: Exposure): Stand {
  const { data, ...rest } = stand;
  const stays = exposure === PUBLIC && isPublic(stand);
  const markers = stand.markers.filter((marker) => stays || marker !== 'spotted');
  if (exposure !== UNSPOTTED && !stays) markers.push('spotted');
  const secret = exposure === UNAWARES || exposure === NOTICED;
  return { ...rest, markers, data: compact({ ...data, exposure: secret ? exposure : undefined }) };
}

/**
 * Rulebook 10.5: the stands whose exposure rises. With `changed`, only that stand has moved or
 * fired, and it plainly sees the stand with the id `firedAt`.
 */
export function sightings(
  position: Fft2Position,
  changed?: Stand,
  firedAt?: string,
): Map<Stand, Exposure> {
  const raised = new Map<Stand, Exposure>();
  const now = (stand: Stand): Exposure => raised.get(stand) ?? exposureOf(stand);
  const stands = position.state.units.filter(onMap);
  for (const target of stands.filter((stand) => !is(stand, 'spotted'))) {
    const spotters =
      !changed || changed === target
        ? possibleSpotters(position, target)
        : [changed].filter(({ side }) => side !== target.side);
    if (spotters.some((spotter) => spots(position, spotter, target))) raised.set(target, UNAWARES);
  }

  const spotted = stands.filter((stand) => now(stand) !== UNSPOTTED);
  const toCheck = new Set(
    spotted.filter((each) => !changed || each === changed || raised.has(each)),
  );
  const sees = (spotter: Stand, target: Stand): boolean =>
    (spotter === changed && target.id === firedAt) || spots(position, spotter, target);
  const notice = (spotter: Stand, target: Stand): void => {
    if (spotter.side === target.side || now(target) === PUBLIC || !sees(spotter, target)) return;
    if (now(spotter) === PUBLIC || sees(target, spotter)) {
      raised.set(target, PUBLIC);
      // Whatever it sees becomes public too, so it goes to the back of the queue.
      toCheck.delete(target);
      toCheck.add(target);
    } else if (now(target) === UNAWARES) raised.set(target, NOTICED);
  };
  for (const stand of toCheck) {
    for (const other of spotted) {
      notice(stand, other);
      if (changed) notice(other, stand);
    }
  }
  return raised;
}

/** Rulebook 10.5: what is left of it when a phase begins. Its side judges by the enemies that it knows of. */
export function lastingExposure(position: Fft2Position, stand: Stand): Exposure {
  if (!onMap(stand)) return UNSPOTTED;
  const sees = (enemy: Stand): boolean =>
    position.grid.distance(enemy.hex, stand.hex) <= 1 || watcher(position, enemy)(stand.hex);
  const spotter = position
    .enemiesOf(stand.side)
    .sort((a, b) => exposureOf(b) - exposureOf(a))
    .find(sees);
  if (!spotter) return UNSPOTTED;
  const most = isPublic(spotter) ? PUBLIC : is(spotter, 'spotted') ? NOTICED : UNAWARES;
  return exposureOf(stand) < most ? exposureOf(stand) : most;
}
