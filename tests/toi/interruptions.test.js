// How often two rounds of Bald Hill change hands, with the computer playing both sides.
import { expect, it } from 'vitest';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { bot } from '../../src/games/toi/bot/index.ts';
import { gameOf } from '../../src/games/registry.ts';
import { builtInSetups } from '../support/battles.js';

const setup = builtInSetups.find(({ scenario }) => scenario.id === 'bald-hill');
const game = gameOf(setup);

/** From the first decision of setup to the end of round 2's Status Phase. Dice ask nobody. */
function changesOfHands(seed, answers) {
  const battle = new Battle(setup, game);
  const [dice, whim] = [seededRoller(seed), seededRoller(-seed)];
  const submit = (command) => {
    expect(battle.submit(command)).toBeUndefined();
    battle.rollWith(dice);
  };
  battle.rollWith(dice);
  for (const { id: side } of setup.scenario.sides)
    submit({ type: 'aside', side, aside: 'standing-orders', answers });
  const asked = [];
  while (battle.state.prompt && battle.state.round <= 2) {
    const { side } = battle.state.prompt;
    asked.push(side);
    const decision = thinkThrough(bot(playerViewOf(battle, side), whim));
    submit({ type: 'decide', side, answers: decision.answers });
  }
  expect(battle.state.round).toBe(3);
  return asked.filter((side, index) => index > 0 && side !== asked[index - 1]).length;
}

// SEEDS=10 prints the counts of that many seeds, with no standing orders and with the quickest.
const seeds = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);

it.each(seeds)(
  'is at most 30 with the quickest settings, with seed %i',
  { timeout: 60_000 },
  (seed) => {
    const quickest = changesOfHands(seed, { for: 'quickest' });
    if (process.env.SEEDS)
      console.log(
        `Seed ${seed}: ${changesOfHands(seed, { idle: 'ask' })} before, ${quickest} after`,
      );
    expect(quickest).toBeLessThanOrEqual(30);
  },
);
