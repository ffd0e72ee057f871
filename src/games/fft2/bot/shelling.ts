// Where to put a template: HE on the enemy, or smoke in front of it.
import type { Draft } from '../../../engine/forms/form.ts';
import { aimed, barrageCheck, hitPool, shellsOf, victimsOf } from '../rules/artillery/artillery.ts';
import { refuseShelling, refuseShellingAt, shellingOf } from '../rules/artillery/shelling.ts';
import { is, type Stand } from '../rules/position.ts';
import { chanceOf, hasPassed } from '../rules/combat/quality.ts';
import type { Barrage, Occasion, Salvo } from '../rules/tasks.ts';
import { msg } from '../../../text/messages.ts';
import { isLegal } from '../../../bot/forms.ts';
import { least, sum } from '../../../bot/lists.ts';
import type { Decision } from '../../../bot/player.ts';
import { FRONT } from './odds-cache.ts';
import { goalsOf, suspectsOf } from './goals.ts';
import { BLOCKED } from './sightlines.ts';
import { worthOf, type Situation } from './situation.ts';

/** What a pin is worth beside a kill, and the share of an enemy's fire that a screen is expected to stop. */
const [PIN, SCREEN] = [0.25, 0.3];
/** The worth of shelling a hex that may hold an unspotted enemy. */
const BLIND = 0.02;

export interface Aim {
  hex: number;
  gain: number;
  purpose: 'shell' | 'probe' | 'screen';
}

export function salvoOf(batteries: readonly Stand[][]): Salvo {
  return {
    batteries: batteries.map((guns) => guns.map(({ id }) => id)),
    shell: 'he',
    sheaf: 'converged',
    template: 0,
    inLine: false,
  };
}

/** The worth that a barrage can expect to destroy. Friends under it count against it, twice over. */
export function damageOf({ position, side }: Situation, barrage: Barrage): number {
  return sum(victimsOf(position, barrage), (stand) => {
    const hit = chanceOf(hitPool(position, barrage, stand).hitOn);
    const passes = hasPassed(position, stand, 'artillery')
      ? 1
      : chanceOf(barrageCheck(position, barrage, stand).hitOn);
    const pin = is(stand, 'pinned') || is(stand, 'suppressed') ? 0 : PIN;
    const harm = hit * (1 - passes + passes * pin);
    return harm * worthOf(position, stand) * (stand.side === side ? -2 : 1);
  });
}

/** Places where the enemy may be hiding. */
export function probesOf(situation: Situation): Aim[] {
  return suspectsOf(situation, goalsOf(situation)).map((hex) => ({
    hex,
    gain: BLIND,
    purpose: 'probe',
  }));
}

/** Smoke goes in front of an enemy that has no thermal sights, if it does more harm than it takes. */
export function screensOf(situation: Situation): Aim[] {
  const { position, grid, friends, foes, fireOdds } = situation;
  return foes.flatMap((foe) => {
    if (foe.thermal) return [];
    const exposed = friends.flatMap((friend) => {
      const line = situation.line(foe.hex, friend.hex, false);
      if (line === BLOCKED || grid.distance(foe.hex, friend.hex) <= 3) return [];
      const taken = fireOdds(foe.fighter, foe.hex, friend.fighter, friend.hex, line, FRONT).harm;
      const back = situation.line(friend.hex, foe.hex, friend.thermal, 'to');
      const given = fireOdds(friend.fighter, friend.hex, foe.fighter, foe.hex, back, FRONT).harm;
      const lost = given * foe.worth * (friend.thermal ? 0.3 : 1);
      return [{ hex: friend.hex, taken: taken * friend.worth, lost }];
    });
    const worst = least(exposed, ({ taken }) => -taken);
    if (!worst) return [];
    const centre = (hex: number) => position.board.geometry.centre(hex);
    const off = (hex: number): number =>
      Math.hypot(centre(hex).x - centre(worst.hex).x, centre(hex).y - centre(worst.hex).y);
    const hex = least(grid.neighbours(foe.hex), off) ?? foe.hex;
    const gain = SCREEN * (worst.taken - sum(exposed, ({ lost }) => lost));
    const clear = position.features(hex, 'smoke').length === 0;
    return clear && gain > 0 ? [{ hex, gain, purpose: 'screen' as const }] : [];
  });
}

/** Mortars, and the direct HE of stands with no better shot. With `plain`, only mortars at a spotted enemy. */
export function* shellOf(
  situation: Situation,
  occasion: Occasion,
  plain = false,
): Generator<void, Decision | undefined, void> {
  const { position, friends, foes, grid, side, given } = situation;
  let unseen: Aim[] | undefined;
  for (const { stand } of friends) {
    const shelling = shellingOf(position, stand);
    if (!shelling || refuseShelling(position, stand, occasion)) continue;
    const { factors, kind, reach } = shelling;
    if (plain && kind !== 'mortar') continue;
    const barrageAt = (hex: number): Barrage =>
      factors === undefined
        ? aimed(position, salvoOf([[stand]]), hex, 0)
        : { side, title: '', hexes: [{ hex, factors }], light: true };
    const inView = (hex: number): boolean =>
      grid.distance(stand.hex, hex) <= reach &&
      (kind === 'mortar' || situation.line(stand.hex, hex, true) !== BLOCKED);
    const aims = foes
      .filter(({ hex }) => inView(hex))
      .map(({ hex }): Aim => ({
        hex,
        gain: damageOf(situation, barrageAt(hex)),
        purpose: 'shell',
      }));
    if (!plain && kind === 'mortar' && occasion === 'fire') {
      unseen ??= [...probesOf(situation), ...screensOf(situation)];
      const smokes = factors === undefined && shellsOf(position, stand).includes('smoke');
      aims.push(...unseen.filter(({ purpose }) => smokes || purpose !== 'screen'));
    }
    // A gun that fires gives up its overwatch.
    const worst = kind === 'direct-he' && occasion === 'fire' && !is(stand, 'moved') ? 0.15 : 0.01;
    yield;
    const aim = aims
      .filter(({ gain }) => gain >= worst)
      .sort((a, b) => b.gain - a.gain)
      .find(({ hex }) => !refuseShellingAt(position, stand, hex));
    if (!aim) continue;
    const answers: Draft = {
      unit: stand.id,
      action: 'shell',
      hex: grid.name(aim.hex),
      ...(aim.purpose === 'screen' && { shell: 'smoke' }),
    };
    if (isLegal(given, answers))
      return { answers, reason: msg(`tactics.${aim.purpose}`, situation.about(stand, aim.hex)) };
  }
  return undefined;
}
