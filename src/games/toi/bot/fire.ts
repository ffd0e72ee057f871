import type { FireKind } from '../rules/combat/firepower.ts';
import type { FireGroup, FireGroups } from './unit-stats.ts';
import type { EmptyMap, Spot } from './empty-map.ts';
import type { Roll } from './odds.ts';

export interface WeaponRoll extends Roll {
  weapon: FireGroup;
}

/** How a unit fires. */
export interface FireOptions {
  /** The unit's usual weapons when absent. */
  weapons?: FireGroups;
  suppressive?: boolean;
  moving?: boolean;
  /** It is pinned, and fires only because an officer is there. */
  shaken?: boolean;
  /** Whether a friend sees the target, for a mortar that does not. */
  spotted?: (target: Spot) => boolean;
}

/**
 * The best dice that one unit has against another, wherever the two are imagined to stand. It is
 * quick because it leaves out what neighbours lend; a shot that is taken is first put to the rules.
 */
export function bestRoll(
  map: EmptyMap,
  from: Spot,
  to: Spot,
  how: FireOptions,
): WeaponRoll | undefined {
  const { stats } = from;
  const { bands } = map;
  const distance = map.grid.distance(from.hex, to.hex);
  const height = from.level > to.level ? map.heightRange : 0;
  if (from.silent || distance > Math.max(1, (stats.range + height) * map.longest)) return undefined;
  const seen = map.sees(from, to);
  if (!seen && !(stats.ballistic && how.spotted?.(to))) return undefined;
  const { suppressive, moving, shaken } = how;
  if (suppressive && (!to.stats.squad || to.pinCover === Infinity)) return undefined;
  const halvings = (stats.halved ? 1 : 0) + (from.halved ? 1 : 0) + (moving || shaken ? 1 : 0);
  if (halvings > 1) return undefined;

  let kind: FireKind = suppressive ? 'suppressive' : 'normal-fire';
  if (!to.stats.squad) kind = 'against-vehicle';
  const burnt = distance <= 1 ? stats.burn : 0;
  const cover = Math.max(0, (suppressive ? to.pinCover : to.cover) - burnt) + to.stats.armor;
  let found: WeaponRoll | undefined;
  for (const weapon of (how.weapons ?? stats.weapons)[kind]) {
    if (distance < weapon.least || !(seen || weapon.ballistic)) continue;
    const range = weapon.range + height + (to.indoors ? weapon.indoorRange : 0);
    const band = bands.find(({ multiple }) => distance <= Math.max(1, multiple * range));
    if (!band || (band.multiple > 1 && (moving || to.stats.stealthy))) continue;
    const full =
      weapon.dice + (distance <= 1 ? weapon.close : 0) + (to.indoors ? weapon.indoors : 0);
    const dice = halvings > 0 ? Math.ceil(full / 2) : full;
    if (!found || dice * (7 - band.hitOn) > found.dice * (7 - found.hitOn))
      found = { dice, hitOn: band.hitOn, cover, saveOn: map.saveOn, weapon };
  }
  return found;
}
