import type { DiceCard } from '../../engine/battle/dice-card.ts';
import type { Setup } from '../../engine/setup/rules-data.ts';
import type { Update } from '../../session/feed/feed.ts';
import { msg, type Text } from '../../text/text.ts';

/** Ordinary luck leaves out this much at each end. */
const TAIL = 0.025;
const FACES = [1, 2, 3, 4, 5, 6];

/** The least and the most that fair dice give, at least 19 times in 20. */
export type Band = [low: number, high: number];

export interface Luck {
  side: string;
  /** How often each face of a six-sided die came up. */
  faces: number[];
  faceBand: Band;
  /** The dice that could have gone either way. */
  tries: number;
  successes: number;
  expected: number;
  band: Band;
  /** The chance that fair dice do worse, with a tie counted as half. */
  percentile: number;
  verdict: 'unlucky' | 'ordinary' | 'lucky';
}

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((a, b) => a + b, 0);

/** The exact chance of 0, 1, 2, … successes, where each try has a chance of its own. */
function spreadOf(chances: readonly number[]): Float64Array {
  const spread = new Float64Array(chances.length + 1);
  spread[0] = 1;
  chances.forEach((chance, tried) => {
    for (let count = tried + 1; count > 0; count--)
      spread[count] = (spread[count] ?? 0) * (1 - chance) + (spread[count - 1] ?? 0) * chance;
    spread[0] = (spread[0] ?? 0) * (1 - chance);
  });
  return spread;
}

function bandOf(spread: Float64Array): Band {
  const pastTail = (chances: Float64Array): number => {
    let passed = 0;
    return chances.findIndex((chance) => (passed += chance) > TAIL);
  };
  return [pastTail(spread), spread.length - 1 - pastTail(spread.toReversed())];
}

/** A die counts as it fell, whatever a rule then made of it. Where a success harms, it is a miss that counts. */
function luckIn(side: string, pools: DiceCard['pools']): Luck {
  const rolled = pools.flatMap(({ dice }) => dice.map(({ face }) => face));
  const tries = pools.flatMap(({ dice, hitOn = 0, means }) => {
    if (hitOn < 2 || hitOn > 6 || means === 'nothing') return [];
    const harms = means === 'harm';
    const chance = (harms ? hitOn - 1 : 7 - hitOn) / 6;
    return dice.map(({ face }) => ({ chance, good: harms ? face < hitOn : face >= hitOn }));
  });
  const chances = tries.map(({ chance }) => chance);
  const successes = tries.filter(({ good }) => good).length;
  const spread = spreadOf(chances);
  const band = bandOf(spread);
  return {
    side,
    faces: FACES.map((face) => rolled.filter((each) => each === face).length),
    faceBand: bandOf(spreadOf(rolled.map(() => 1 / 6))),
    tries: tries.length,
    successes,
    expected: sum(chances),
    band,
    percentile: sum(spread.subarray(0, successes)) + (spread[successes] ?? 0) / 2,
    verdict: successes < band[0] ? 'unlucky' : successes > band[1] ? 'lucky' : 'ordinary',
  };
}

/** Each side's dice against fair ones. */
export function luckOf(setup: Setup, steps: readonly Pick<Update, 'happenings'>[]): Luck[] {
  // A pool that names its number of sides stands in for a deck or a compass.
  const pools = steps
    .flatMap(({ happenings }) => happenings)
    .flatMap((each) => (each.type === 'rolled' ? each.card.pools : []))
    .filter(({ sides }) => sides === undefined);
  const poolsOf = (id: string) => pools.filter(({ side }) => side === id);
  return setup.scenario.sides.map(({ id }) => luckIn(id, poolsOf(id)));
}

export const diceIn = ({ faces }: Luck): number => sum(faces);

export function successesText({ successes, tries, expected }: Luck): Text {
  return msg('luck.successes', { successes, tries, expected });
}

export function verdictText({ verdict, band: [low, high] }: Luck): Text {
  return msg('luck.verdict', { verdict, low, high });
}

export function facesText(luck: Luck): Text {
  const [low, high] = luck.faceBand;
  return msg('luck.faces', { dice: diceIn(luck), each: diceIn(luck) / 6, low, high });
}
