import { combined, successes } from '../../../../dice/distribution.ts';
import type { Forecast, Outcome, Pool } from '../../../../engine/battle/dice-card.ts';
import { msg } from '../../../../text/text.ts';
import { countOf, is, isPinned, type Fft2Position, type Stand } from '../position.ts';
import type { Attack, Occasion, Penetration, Shot } from '../tasks.ts';
import { chanceOf, fireCheckPool, hasPassed } from './quality.ts';

export type Chances = Record<'unharmed' | 'pinned' | 'broken' | 'destroyed', number>;

/** The chance that no die of a shot reaches `on` when rolling to penetrate. */
function chanceOfNone({ pool, save, penetration, reactive }: Shot, on: number): number {
  if (!penetration) return 1;
  const none = ({ dice, shift }: Penetration): number => (1 - chanceOf(on - shift)) ** dice;
  const blunted = chanceOf(reactive?.on);
  const harmless =
    (1 - blunted) * none(penetration) + (reactive ? blunted * none(reactive.penetration) : 0);
  return (1 - chanceOf(pool.hitOn) * (1 - chanceOf(save?.on)) * (1 - harmless)) ** pool.count;
}

/** Every shot, with the check that follows or is already due. Only anti-infantry hits pin. */
export function chancesOf(
  position: Fft2Position,
  target: Stand,
  shots: readonly Shot[],
  occasion: Occasion,
): Chances {
  const none = (constant: 'penetration-check-on' | 'penetration-kill-on'): number =>
    shots.reduce((p, shot) => p * chanceOfNone(shot, position.book.constant(constant)), 1);
  const [survives, untouched] = [none('penetration-kill-on'), none('penetration-check-on')];
  const hits = shots
    .filter(({ penetration }) => !penetration)
    .reduce(
      (sum, { pool }) => combined(sum, successes(pool.count, pool.hitOn ?? 6), (a, b) => a + b),
      [1],
    );
  const close = occasion === 'close';
  const excused = !close && hasPassed(position, target, 'fire');
  const chances = { unharmed: 0, pinned: 0, broken: 0, destroyed: 1 - survives };
  hits.forEach((p, fresh) => {
    const count = fresh + countOf(target, 'hits');
    const checks = p * (count > 0 || is(target, 'check') ? survives : survives - untouched);
    const fails = excused ? 0 : 1 - chanceOf(fireCheckPool(position, target, count, close).hitOn);
    chances.broken += checks * fails;
    chances[count > 0 ? 'pinned' : 'unharmed'] += p * survives - checks * fails;
  });
  return chances;
}

/** A pin is worth a little, so that it breaks ties. */
export function harmOf(...attack: Parameters<typeof chancesOf>): number {
  const { destroyed, broken, pinned } = chancesOf(...attack);
  return destroyed + broken + pinned / 10;
}

/** The chance that the shots change the target's fate: beyond any check that is due, and any pin that it has. */
export function effectOf(
  position: Fft2Position,
  target: Stand,
  shots: readonly Shot[],
  occasion: Occasion,
): number {
  const before = chancesOf(position, target, [], occasion);
  const after = chancesOf(position, target, shots, occasion);
  const lost = after.destroyed + after.broken - before.broken;
  const effect = Math.max(lost, isPinned(target) ? 0 : before.unharmed - after.unharmed);
  // Rounded, so that no chance is a hair above nothing, and no even chance above a half.
  return Math.round(effect * 1e12) / 1e12;
}

export const percent = (chance: number): number => Math.round(100 * chance);

export function oddsOf(
  position: Fft2Position,
  stand: Stand,
  chances: Chances,
): Forecast['odds'][number] {
  const kind = position.kindOf(stand);
  const outcomes = (['unharmed', 'pinned', 'broken', 'destroyed'] as const)
    .map((id): Outcome => ({ id, label: msg(`fft2.outcome.${id}`, { kind }), chance: chances[id] }))
    .filter(({ chance }) => chance > 1e-15);
  return { subject: position.name(stand), outcomes };
}

/** A shot's dice, with a line for each roll that would follow a hit. */
function withLaterRolls({ pool, save, penetration, reactive }: Shot): Pool {
  const later = [
    save && { id: 'save', source: msg('fft2.save-line', { source: save.text, on: save.on }) },
    reactive && {
      id: 'reactive',
      source: msg('fft2.needs', { source: msg('fft2.reactive'), on: reactive.on }),
    },
    penetration && { id: 'penetration', source: msg('fft2.penetration-line', { ...penetration }) },
  ];
  return { ...pool, modifiers: [...pool.modifiers, ...later.filter((line) => line !== undefined)] };
}

export function forecastOf(
  position: Fft2Position,
  { title, target, shots, occasion }: Attack,
): Forecast {
  const odds = position
    .stands([target])
    .map((stand) => oddsOf(position, stand, chancesOf(position, stand, shots, occasion)));
  return { title, pools: shots.map(withLaterRolls), odds };
}
