import { expect, it } from 'vitest';
import { baseline, bot } from '../../src/games/fft2/bot/index.ts';
import { playOut } from '../../src/games/play-out.ts';
import { random } from '../../src/bot/random.ts';
import { Chance } from '../random/chance.js';
import { generatedSetup } from '../random/scenarios/index.js';

const GAMES = Number(process.env.SANDTABLE_GAMES ?? 6);
const seeds = Array.from({ length: GAMES }, (_, index) => index + 1);

/** Random moves now and then leave it in positions that it would not have chosen, as a hint does. */
const jostled = (position, roller) => (roller(6) === 1 ? random : bot)(position, roller);

// Nothing falls back on random play here, so an illegal answer throws.
it.each(seeds)('plays generated scenario %i legally, and without going in circles', (seed) => {
  const setup = generatedSetup('fft2', new Chance(seed));
  const styles = [bot, jostled, baseline];
  const players = Object.fromEntries(
    setup.scenario.sides.map(({ id }, index) => [id, styles[(seed + index) % styles.length]]),
  );
  const { state } = playOut(setup, seed, players, { maxRounds: 4, maxDecisions: 1500 });
  expect(state.result !== null || state.round === 5).toBe(true);
});
