import type { FireKind } from '../rules/combat/firepower.ts';
import type { Arm, Arms } from './kit.ts';
import type { Land, Spot } from './land.ts';
import type { Roll } from './odds.ts';

export interface Volley extends Roll {
  arm: Arm;
}

/** How a unit fires. */
export interface Manner {
  /** Its usual arms when absent. */
  arms?: Arms;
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
export function volleyOf(land: Land, from: Spot, to: Spot, manner: Manner): Volley | undefined {
  const { kit } = from;
  const { bands } = land;
  const distance = land.grid.distance(from.hex, to.hex);
  const height = from.level > to.level ? land.heightRange : 0;
  if (from.silent || distance > Math.max(1, (kit.range + height) * land.longest)) return undefined;
  const seen = land.sees(from, to);
  if (!seen && !(kit.ballistic && manner.spotted?.(to))) return undefined;
  const { suppressive, moving, shaken } = manner;
  if (suppressive && (!to.kit.squad || to.steadiness === Infinity)) return undefined;
  const halvings = (kit.halved ? 1 : 0) + (from.halved ? 1 : 0) + (moving || shaken ? 1 : 0);
  if (halvings > 1) return undefined;

  let kind: FireKind = suppressive ? 'suppressive' : 'normal-fire';
  if (!to.kit.squad) kind = 'against-vehicle';
  const burnt = distance <= 1 ? kit.burn : 0;
  const cover = Math.max(0, (suppressive ? to.steadiness : to.cover) - burnt) + to.kit.armor;
  let found: Volley | undefined;
  for (const arm of (manner.arms ?? kit.arms)[kind]) {
    if (distance < arm.least || !(seen || arm.ballistic)) continue;
    const range = arm.range + height + (to.indoors ? arm.indoorRange : 0);
    const band = bands.find(({ multiple }) => distance <= Math.max(1, multiple * range));
    if (!band || (band.multiple > 1 && (moving || to.kit.stealthy))) continue;
    const full = arm.dice + (distance <= 1 ? arm.close : 0) + (to.indoors ? arm.indoors : 0);
    const dice = halvings > 0 ? Math.ceil(full / 2) : full;
    if (!found || dice * (7 - band.hitOn) > found.dice * (7 - found.hitOn))
      found = { dice, hitOn: band.hitOn, cover, saveOn: land.saveOn, arm };
  }
  return found;
}
