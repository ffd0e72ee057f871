// Whether a stand may fire a weapon, and how often, whatever the target.
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { halfMove } from '../movement/allowance.ts';
import { isAfloat } from '../movement/terrain-costs.ts';
import { is, noteOf, type Position, type Stand } from '../position.ts';
import type { Weapon } from '../forces/profile.ts';
import type { Note, Occasion } from '../tasks.ts';

export const AT_VEHICLES = 1;
export const AT_INFANTRY = 2;

export const shotsNote = ({ id }: Weapon, occasion: Occasion): Note =>
  occasion === 'close' ? `close-${id}` : `shots-${id}`;

export const kindNote = (occasion: Occasion): Note =>
  occasion === 'close' ? 'close-kind' : 'fire-kind';

export const targetNote = ({ id }: Weapon, target: string): Note => `shots-${id} at ${target}`;

/** One weapon of a stand, about to fire at the stand with the id `target`. */
export interface Aim {
  weapon: Weapon;
  target: string;
  occasion: Occasion;
}

/** A passenger has done whatever its carrier has. */
function isOrRides(position: Position, stand: Stand, marker: string): boolean {
  const carrier = position.stand(stand.carrier);
  return is(stand, marker) || (!!carrier && is(carrier, marker));
}

export function hasMoved(position: Position, stand: Stand): boolean {
  return isOrRides(position, stand, 'moved');
}

export function movedFar(position: Position, stand: Stand): boolean {
  return noteOf(stand, 'travelled') > halfMove(position, stand);
}

export function isStabilized(position: Position, stand: Stand): boolean {
  return position.has(stand, 'stabilized') || position.has(stand, 'advanced-stabilization');
}

function refuseOccasion(position: Position, stand: Stand, occasion: Occasion): Refusal | undefined {
  if (occasion === 'close') {
    if (position.enemiesBeside(position.hexOf(stand), stand.side).length === 0)
      return refusal('not-in-combat');
    return noteOf(stand, 'cowed') > 0 ? refusal('cowed') : undefined;
  }
  if (occasion === 'fire')
    return noteOf(stand, 'fired-early') > 0 ? refusal('fired-early') : undefined;
  const waits = is(stand, 'overwatch') || (occasion === 'held' && is(stand, 'hold-fire'));
  return waits ? undefined : refusal('not-on-overwatch');
}

/** What stops every weapon of a stand (Rulebook 6.2, 6.5, 9.3, 9.6, 15.4, 15.8). */
export function refuseFirer(
  position: Position,
  stand: Stand,
  occasion: Occasion,
): Refusal | undefined {
  const { moveClass, type } = position.profile(stand);
  if (position.hexOf(stand) === NO_HEX || (stand.carrier !== undefined && moveClass === 'towed'))
    return refusal('not-on-map');
  if (position.has(stand, 'observer')) return refusal('observer-fires');
  if (occasion !== 'close') {
    if (isOrRides(position, stand, 'strategic')) return refusal('strategic');
    if (isAfloat(position, stand)) return refusal('afloat');
    if (
      position.flow.missions.some(({ batteries }) =>
        batteries.some((guns) => guns.includes(stand.id)),
      )
    )
      return refusal('fire-plotted');
  }
  const slow = moveClass === 'towed' || type.kind === 'machine-gun-team';
  return slow && hasMoved(position, stand)
    ? refusal('moved')
    : refuseOccasion(position, stand, occasion);
}

/** Rulebook 13.4.2, 14.2, and the infantry chart's note on a bracketed rate. */
export function rateOf(
  position: Position,
  stand: Stand,
  { rof, guided }: Weapon,
): { base: number; bonus: number } {
  const base =
    rof.mark === 'halved-after-moving' && hasMoved(position, stand)
      ? Math.floor(rof.shots / 2)
      : rof.shots;
  return { base, bonus: guided || base === 0 ? 0 : position.quality(stand).rof };
}

/** Rulebook 13.4.4, 13.4.5, 14.2: the shot lost in turning to another target. */
export function switchCost(
  position: Position,
  stand: Stand,
  { weapon, target, occasion }: Aim,
): number {
  const { kind } = position.profile(stand).type;
  const sweeps =
    weapon.id === 'small-arms' && (kind === 'heavy-weapons' || kind === 'machine-gun-team');
  const free = sweeps || weapon.rof.mark === 'citv' || position.has(stand, 'citv');
  const same = occasion !== 'close' && noteOf(stand, targetNote(weapon, target)) > 0;
  return noteOf(stand, shotsNote(weapon, occasion)) > 0 && !free && !same ? 1 : 0;
}

export function shotsLeft(position: Position, stand: Stand, aim: Aim): number {
  const { weapon, occasion } = aim;
  const { base, bonus } = rateOf(position, stand, weapon);
  const left =
    base + bonus - noteOf(stand, shotsNote(weapon, occasion)) - switchCost(position, stand, aim);
  const stock =
    weapon.supply === 'limited'
      ? position.book.constant('limited-missiles') - noteOf(stand, 'missiles')
      : left;
  return Math.max(0, Math.min(left, stock));
}

/** Rulebook 12.2, 12.5, 13.4.7, 16.4. */
export function refuseWeapon(
  position: Position,
  stand: Stand,
  aim: Aim,
  kind: number,
): Refusal | undefined {
  const { weapon, occasion } = aim;
  const { moveClass, weapons } = position.profile(stand);
  const close = occasion === 'close';
  if (weapon.guided) {
    if (is(stand, 'out-of-missiles')) return refusal('out-of-missiles');
    if (hasMoved(position, stand)) return refusal('moved-missile');
    if (close && position.flow.combatRound > 1) return refusal('missile-in-combat');
  }
  if (moveClass !== 'leg') {
    if (
      kind === AT_VEHICLES &&
      !close &&
      movedFar(position, stand) &&
      !isStabilized(position, stand)
    )
      return refusal('unstabilized');
    const other = weapons.some(
      (each) => each !== weapon && noteOf(stand, shotsNote(each, occasion)) > 0,
    );
    const mixed =
      (!close && noteOf(stand, 'shots-shell') > 0) ||
      ![0, kind].includes(noteOf(stand, kindNote(occasion)));
    if (other || mixed) return refusal('one-weapon');
  }
  return shotsLeft(position, stand, aim) > 0 ? undefined : refusal('no-shots');
}

export function hasFired(stand: Stand): boolean {
  return Object.keys(stand.data ?? {}).some((note) => note.startsWith('shots-'));
}
