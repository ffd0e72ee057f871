import { msg, type Text } from '../../../../text/text.ts';
import { nameList } from '../display/names.ts';
import type { Stand } from '../position.ts';
import type { Shot } from '../tasks.ts';
import { effectOf, percent } from './outcomes.ts';
import { isOverwatch, refuseFirer } from './readiness.ts';
import { TargetFinder } from './targeting.ts';

/** Rulebook 12.3: outside overwatch, a stand that fires alone closes its target to all its friends. */
export function loneShotWarnings(finder: TargetFinder, target: Stand, shots: Shot[]): Text[] {
  const { position, firer, occasion } = finder;
  if (isOverwatch(occasion)) return [];
  const others = position
    .standsOf(firer.side)
    .filter((stand) => stand !== firer && !refuseFirer(position, stand, occasion))
    .map((stand) => new TargetFinder(position, stand, occasion))
    .filter((other) => other.effectOn(target) > 0);
  if (others.length === 0) return [];
  const joined = others.flatMap((other) => other.volley(target).map(({ shot }) => shot));
  const chanceWith = (all: Shot[]): number => percent(effectOf(position, target, all, occasion));
  const [alone, together] = [chanceWith(shots), chanceWith([...shots, ...joined])];
  if (together === alone) return [];
  const stands = others.map((other) => other.firer);
  const args = {
    target: position.name(target),
    units: nameList(position, stands),
    alone,
    together,
  };
  return [msg('fft2.warn.lone-shot', { ...args, count: stands.length })];
}
