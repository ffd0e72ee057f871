import type { Pool } from '../../engine/battle/dice-card.ts';
import { remember } from '../../ui/storage.ts';
import type { StoredBattle } from '../battle/store.ts';
import { MODULE } from '../names.ts';

/** How Dice So Nice paints each colour. */
const FACES = {
  black: { foreground: '#ffffff', background: '#1d1d1f' },
  red: { foreground: '#ffffff', background: '#b3261e' },
  white: { foreground: '#222222', background: '#ffffff' },
};

export interface Thrown {
  /** Absent when no die was thrown just now. */
  roll?: Roll;
  faces: number[][];
}

/** One Foundry roll, with a term for each pool that has any dice. */
export async function throwPools(pools: readonly Pool[]): Promise<Thrown> {
  const rolled = pools.filter(({ count }) => count > 0);
  if (rolled.length === 0) return { faces: pools.map(() => []) };
  const formula = rolled
    .map(({ count, sides = 6, colour }) => `${count}d${sides}[${colour}]`)
    .join(' + ');
  const roll = await new Roll(formula).evaluate({ allowInteractive: false });
  const faces = pools.map((pool) => {
    const term = roll.dice[rolled.indexOf(pool)];
    if (term)
      Object.assign(term.options, { appearance: { colorset: 'custom', ...FACES[pool.colour] } });
    return term?.results.map(({ result }) => result) ?? [];
  });
  return { roll, faces };
}

const KEPT = `${MODULE}.roll`;

/** This browser keeps the dice until the log has them, so a reload or a failed write does not roll them again. */
export async function rollOnce(
  { id, battle }: StoredBattle,
  pools: readonly Pool[],
): Promise<Thrown> {
  const occasion = JSON.stringify([id, battle.stateNumber, pools.map(({ count }) => count)]);
  const [keptFor, faces] = localStorage.getItem(KEPT)?.split('\n') ?? [];
  if (keptFor === occasion && faces) return { faces: JSON.parse(faces) as number[][] };
  const thrown = await throwPools(pools);
  // With the storage full, play goes on. Nobody has seen dice that are lost before their write.
  remember(KEPT, `${occasion}\n${JSON.stringify(thrown.faces)}`);
  return thrown;
}
