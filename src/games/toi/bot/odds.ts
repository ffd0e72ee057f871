import { combined, successes } from '../../../dice/distribution.ts';

/** From this many hits on, every table of effects gives the same result. */
export const MOST_HITS = 4;
export const HITS = [0, 1, 2, 3, 4];

/** Black dice against red ones. */
export interface Roll {
  dice: number;
  hitOn: number;
  cover: number;
  saveOn: number;
}

const MOST_DICE = 63;
const known = new Map<number, number[]>();

/** The exact chances of 0, 1, 2, … uncancelled hits. */
export function hitChances(roll: Roll): number[] {
  const dice = Math.max(0, Math.min(MOST_DICE, roll.dice));
  const cover = Math.max(0, Math.min(MOST_DICE, roll.cover));
  const key = ((dice * 64 + cover) * 8 + roll.hitOn) * 8 + roll.saveOn;
  let chances = known.get(key);
  if (!chances) {
    const [made, saves] = [successes(dice, roll.hitOn), successes(cover, roll.saveOn)];
    chances = combined(made, saves, (hits, cancelled) => Math.max(0, hits - cancelled));
    known.set(key, chances);
  }
  return chances;
}

/** The mean of `values`, which are by the number of hits. The last serves for any more. */
export function meanOf(chances: readonly number[], values: readonly number[]): number {
  let sum = 0;
  let left = 1;
  const last = Math.min(chances.length, values.length) - 1;
  for (let hits = 0; hits < last; hits++) {
    const chance = chances[hits] ?? 0;
    sum += chance * (values[hits] ?? 0);
    left -= chance;
  }
  return sum + left * (values[last] ?? 0);
}

export function expected(roll: Roll | undefined, values: readonly number[]): number {
  return roll ? meanOf(hitChances(roll), values) : 0;
}

/** The chance of at least one hit. */
export function chanceOf(roll: Roll): number {
  return 1 - (hitChances(roll)[0] ?? 1);
}
