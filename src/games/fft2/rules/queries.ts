// What can be asked of a position, whoever's turn it is.
import { onMap } from '../../../engine/battle/state.ts';
import type { Odds, OddsRequest } from '../../../engine/game.ts';
import { isRefusal, refusal, type Refusal } from '../../../engine/refusal.ts';
import { facingMarkers } from './movement/facing.ts';
import { refuseStay } from './movement/terrain-costs.ts';
import { forecastOf } from './combat/outcomes.ts';
import { fitAboard } from './movement/carrying.ts';
import { is, type Fft2Position, type Stand } from './position.ts';
import { exposed } from './sight/exposure.ts';
import { UNSPOTTED } from './stand-data.ts';
import { profileOf } from './forces/profile.ts';
import { loadsFor, type Load } from './combat/shot.ts';
import { attackOn, TargetFinder, type LoadedShot } from './combat/targeting.ts';

/**
 * `small-arms` also names a vehicle's anti-infantry fire, and `missile` a guided MAW. A gun that can
 * attack a soft vehicle either way fires its anti-vehicle round.
 */
function loadsNamed(loads: Load[], name: string | undefined): Load[] {
  if (name === undefined) return loads;
  if (name === 'small-arms') return loads.filter(({ round }) => !round);
  if (name === 'missile') return loads.filter(({ weapon }) => weapon.guided);
  const named = loads.filter(({ id, weapon }) => name === id || name === weapon.id);
  return named.some(({ round }) => round) ? named.filter(({ round }) => round) : named;
}

/** Every shot of one weapon, with its best round. Which target the firer ought to pick is not judged. */
export function oddsOf(
  position: Fft2Position,
  firer: Stand,
  target: Stand,
  { weapon, support = [], suppressive }: OddsRequest,
): Odds | Refusal {
  if (suppressive === true || support.length > 0) return refusal('one-weapon-odds');
  const finder = new TargetFinder(position, firer, 'fire');
  const tries = loadsNamed(loadsFor(position, firer, target), weapon).map((load) =>
    finder.shot(target, load, {}, false),
  );
  const [best] = tries
    .filter((each): each is LoadedShot => !isRefusal(each))
    .sort((a, b) => b.harm - a.harm);
  if (!best)
    return (
      tries.find(isRefusal) ?? refusal(firer.side === target.side ? 'friendly-target' : 'no-weapon')
    );
  const { pool, save, penetration } = best.shot;
  return {
    forecast: forecastOf(position, attackOn(position, target, [best.shot], 'fire')),
    facts: {
      shots: pool.count,
      hitOn: pool.hitOn ?? 6,
      ...(save && { saveOn: save.on }),
      ...(penetration && { penetrationDice: penetration.dice }),
    },
  };
}

/** Rulebook 9.6, 9.7: whether the stand, and all that ride with it or in it, would still fit. */
function refuseLoad(position: Fft2Position, edited: Stand): Refusal | undefined {
  const carrier = position.stand(edited.carrier) ?? edited;
  const others = position.passengers(carrier).filter(({ id }) => id !== edited.id);
  const riders = carrier === edited ? others : [...others, edited];
  return fitAboard(position, carrier, riders) ? undefined : refusal('no-room-aboard');
}

/** Checks a GM's edit. The later of two markers of a group wins. */
export function amend(position: Fft2Position, stand: Stand): Stand | Refusal {
  const { book, grid, year } = position;
  const [piece = '', ...others] = stand.pieces;
  const profile = others.length === 0 ? profileOf(book, piece, year) : undefined;
  if (!profile) return refusal('not-a-choice', { field: 'pieces', value: stand.pieces.join() });
  const stranger = stand.markers.find(
    (id) =>
      !book.row('markers', id) || (id.startsWith('facing-') && !facingMarkers(grid).includes(id)),
  );
  if (stranger !== undefined) return refusal('not-a-choice', { field: 'markers', value: stranger });
  const misfit = profile.vehicle ? 'personnel' : 'vehicle';
  const markers = position
    .lastOfEachGroup(stand.markers)
    .filter((id) => book.row('markers', id)?.appliesTo !== misfit);
  // A Spotted marker that a GM puts on later is there for all to see.
  const edited = { ...stand, markers };
  const stale = !is(edited, 'spotted') && stand.data?.exposure !== undefined;
  const nowhere = !onMap(stand) && stand.carrier === undefined && !profile.artillery;
  return (
    (nowhere ? refusal('not-on-map') : undefined) ??
    (onMap(stand) ? refuseStay(position, stand, stand.hex) : undefined) ??
    refuseLoad(position, stand) ??
    (stale ? exposed(edited, UNSPOTTED) : edited)
  );
}
