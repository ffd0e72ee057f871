// Whether a stand may fire a weapon, and how often, whatever the target.
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { halfMove } from '../movement/allowance.ts';
import { isAfloat } from '../movement/terrain-costs.ts';
import { is, countOf, type Fft2Position, type Stand } from '../position.ts';
import type { Weapon } from '../forces/profile.ts';
import type { WeaponUse } from '../stand-data.ts';
import type { Occasion } from '../tasks.ts';

/** Such fire takes effect at once, where all other fire of a phase is simultaneous. */
export const isOverwatch = (occasion: Occasion): boolean =>
  occasion === 'overwatch' || occasion === 'early';

/** Close combat has a fresh set of shots in each round, and leaves the turn's shots alone. */
export function usesOf({ data }: Stand, occasion: Occasion): WeaponUse[] {
  return (occasion === 'close' ? data?.closeFire : data?.fire) ?? [];
}

export function shotsUsed(stand: Stand, { id }: Weapon, occasion: Occasion = 'fire'): number {
  return usesOf(stand, occasion).reduce((sum, use) => sum + (use.weapon === id ? use.shots : 0), 0);
}

/** One weapon of a stand, about to fire at the stand with the id `target`. */
export interface Aim {
  weapon: Weapon;
  target: string;
  occasion: Occasion;
}

/** A passenger has done whatever its carrier has. */
function isOrRides(position: Fft2Position, stand: Stand, marker: string): boolean {
  const carrier = position.stand(stand.carrier);
  return is(stand, marker) || (!!carrier && is(carrier, marker));
}

export function hasMoved(position: Fft2Position, stand: Stand): boolean {
  return isOrRides(position, stand, 'moved');
}

export function movedFar(position: Fft2Position, stand: Stand): boolean {
  return countOf(stand, 'travelled') > halfMove(position, stand);
}

/** Rulebook 12.2: it has gone too far to fire a gun that is not stabilized. */
export function isUnsteady(position: Fft2Position, stand: Stand): boolean {
  const stabilized =
    position.has(stand, 'stabilized') || position.has(stand, 'advanced-stabilization');
  return !stabilized && movedFar(position, stand);
}

/** Rulebook 9.3, 9.6: it cannot both move and fire in a turn. */
export function firesOnlyHalted(position: Fft2Position, stand: Stand): boolean {
  const { moveClass, type } = position.profile(stand);
  return moveClass === 'towed' || type.kind === 'machine-gun-team';
}

function refuseOccasion(
  position: Fft2Position,
  stand: Stand,
  occasion: Occasion,
): Refusal | undefined {
  if (occasion === 'close') {
    if (!position.touchesEnemy(stand, position.hexOf(stand))) return refusal('not-in-combat');
    return stand.data?.cowed ? refusal('cowed') : undefined;
  }
  if (occasion === 'fire') return stand.data?.firedEarly ? refusal('fired-early') : undefined;
  const waits = is(stand, 'overwatch') || (occasion === 'held' && is(stand, 'hold-fire'));
  return waits ? undefined : refusal('not-on-overwatch');
}

/** What stops every weapon of a stand (Rulebook 6.2, 6.5, 9.3, 9.6, 15.4, 15.8). */
export function refuseFirer(
  position: Fft2Position,
  stand: Stand,
  occasion: Occasion,
): Refusal | undefined {
  const { moveClass } = position.profile(stand);
  if (position.hexOf(stand) === NO_HEX || (stand.carrier !== undefined && moveClass === 'towed'))
    return refusal('not-on-map');
  if (position.has(stand, 'observer')) return refusal('observer-fires');
  if (occasion !== 'close') {
    if (isOrRides(position, stand, 'strategic')) return refusal('strategic');
    if (isAfloat(position, stand)) return refusal('afloat');
    if (position.isPlotted(stand)) return refusal('fire-plotted');
  }
  if (firesOnlyHalted(position, stand) && hasMoved(position, stand)) return refusal('moved');
  return refuseOccasion(position, stand, occasion);
}

/** Rulebook 13.4.2, 14.2, and the infantry chart's note on a bracketed rate. */
export function rateOf(
  position: Fft2Position,
  stand: Stand,
  { rof, guided }: Weapon,
): { base: number; bonus: number } {
  const halved = rof.mark === 'halved-after-moving' && hasMoved(position, stand);
  const base = halved ? Math.floor(rof.shots / 2) : rof.shots;
  return { base, bonus: guided || base === 0 ? 0 : position.quality(stand).rof };
}

/** Rulebook 13.4.4, 13.4.5, 14.2: the shot lost in turning to another target. */
export function switchCost(
  position: Fft2Position,
  stand: Stand,
  { weapon, target, occasion }: Aim,
): number {
  const { kind } = position.profile(stand).type;
  const sweeps =
    weapon.id === 'small-arms' && (kind === 'heavy-weapons' || kind === 'machine-gun-team');
  const free = sweeps || weapon.rof.mark === 'citv' || position.has(stand, 'citv');
  const uses = usesOf(stand, occasion).filter((use) => use.weapon === weapon.id);
  const same = occasion !== 'close' && uses.some(({ targets }) => targets.includes(target));
  return uses.length > 0 && !free && !same ? 1 : 0;
}

export function shotsLeft(position: Fft2Position, stand: Stand, aim: Aim): number {
  const { weapon, occasion } = aim;
  const { base, bonus } = rateOf(position, stand, weapon);
  const left = base + bonus - shotsUsed(stand, weapon, occasion) - switchCost(position, stand, aim);
  const stock =
    weapon.supply === 'limited'
      ? position.book.constant('limited-missiles') - countOf(stand, 'missiles')
      : left;
  return Math.max(0, Math.min(left, stock));
}

/** Rulebook 12.2, 12.5, 13.4.7, 16.4. */
export function refuseWeapon(
  position: Fft2Position,
  stand: Stand,
  aim: Aim,
  against: WeaponUse['against'],
): Refusal | undefined {
  const { weapon, occasion } = aim;
  const close = occasion === 'close';
  if (weapon.guided) {
    if (is(stand, 'out-of-missiles')) return refusal('out-of-missiles');
    if (hasMoved(position, stand)) return refusal('moved-missile');
    if (close && position.flow.combatRound > 1) return refusal('missile-in-combat');
  }
  if (!position.isOnFoot(stand)) {
    if (against === 'vehicles' && !close && isUnsteady(position, stand))
      return refusal('unstabilized');
    const differs = (use: WeaponUse): boolean =>
      use.weapon !== weapon.id || use.against !== against;
    if (usesOf(stand, occasion).some(differs) || (!close && stand.data?.shelled))
      return refusal('one-weapon');
  }
  return shotsLeft(position, stand, aim) > 0 ? undefined : refusal('no-shots');
}

export const hasFired = ({ data }: Stand): boolean => !!(data?.fire ?? data?.shelled);
