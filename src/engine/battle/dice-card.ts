import type { Roller } from '../../dice/roller.ts';
import type { Text } from '../../text/text.ts';

/** One line of the sum behind a roll. */
export interface Modifier {
  /** The rule, trait, terrain or unit that it comes from. */
  id: string;
  source: Text;
  /** What it does to the number of dice; absent when it only explains. */
  amount?: number;
  /** What it adds to each die, which `hitOn` has already taken in. */
  roll?: number;
}

/** Dice that are rolled for one purpose. */
export interface Pool {
  id: string;
  label: Text;
  colour: 'black' | 'red' | 'white';
  count: number;
  /** Six when absent. */
  sides?: number;
  /** The lowest roll that succeeds. */
  hitOn?: number;
  /** Whose luck it is. On a card, it is the side that rolled unless the ruleset names another. */
  side?: string;
  /** What a success means for that side, where it is no gain. */
  means?: 'harm' | 'nothing';
  modifiers: Modifier[];
}

export interface Outcome {
  id: string;
  label: Text;
  chance: number;
}

/** A roll before it is made. Each list of outcomes sums to 1. */
export interface Forecast {
  title: Text;
  pools: Pool[];
  odds: { subject: Text; outcomes: Outcome[] }[];
}

export interface Die {
  face: number;
  success: boolean;
  /** A success that the other side's dice took away. */
  cancelled?: true;
  /** The face that a rule turned it to. */
  turnedTo?: number;
}

/** A roll after it is made. */
export interface DiceCard {
  title: Text;
  pools: (Pool & { dice: Die[] })[];
  results: Text[];
}

export function readDice(pool: Pool, faces: readonly number[] = []): Pool & { dice: Die[] } {
  const dice = faces.map((face) => ({ face, success: face >= (pool.hitOn ?? Infinity) }));
  return { ...pool, dice };
}

export function successesIn({ dice }: { dice: Die[] }): number {
  return dice.filter((die) => die.success).length;
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount = 0 }) => sum + amount, 0);
}

export function rollPools(pools: readonly Pool[], roller: Roller): number[][] {
  return pools.map(({ count, sides = 6 }) => Array.from({ length: count }, () => roller(sides)));
}
