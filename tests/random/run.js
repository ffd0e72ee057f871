// A run of random games. A game follows from its seed alone, so any one can be played again by itself.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Chance } from './chance.js';
import { RandomGame } from './game.js';
import { builtInSetups, generatedSetup, RULESETS, variedSetup } from './scenarios/index.js';

const BUILT_IN = builtInSetups.map(({ scenario }) => scenario.id).sort();
const ONE_BUILT_IN_EVERY = 250;

/** What `--scenario` may name, each with the scenario that it gives for a seed. */
export const CHOICES = new Map([
  [
    'mixed',
    (seed) =>
      seed % ONE_BUILT_IN_EVERY
        ? CHOICES.get('generated')(seed)
        : CHOICES.get('built-in')(seed / ONE_BUILT_IN_EVERY),
  ],
  ['generated', (seed) => RULESETS[seed % RULESETS.length]],
  ['built-in', (seed) => BUILT_IN[seed % BUILT_IN.length]],
  ...[...RULESETS, ...BUILT_IN].map((id) => [id, () => id]),
]);

export function gameFor(scenario, seed, options) {
  const chance = new Chance(seed);
  const setup = (RULESETS.includes(scenario) ? generatedSetup : variedSetup)(scenario, chance);
  return new RandomGame(setup, chance, options);
}

/** The battle as far as it still opens, with what went wrong beside it. Gives the file's path. */
export function saveFailure(folder, game, { check, message }, { scenario, seed }) {
  const save = saveOf({ setup: game.setup, log: [...(game.battle?.log ?? [])] });
  while (save.log.length > 1 && 'code' in openSave(save, gameOf)) save.log.pop();
  const path = join(folder, `${scenario}-${seed}.battle.json`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    path,
    JSON.stringify({ ...save, fault: { scenario, seed, check, message, command: game.command } }),
  );
  return path;
}

/** Plays the games one by one, and gives each with its fault, if it has one. */
export function* randomGames({ games, seed: first, scenario: choice, out, census }) {
  for (let seed = first; seed < first + games; seed++) {
    const scenario = CHOICES.get(choice)(seed);
    const game = gameFor(scenario, seed, { census });
    const fault = game.play();
    if (!fault) census.game(game.setup, game.battle.state);
    yield {
      scenario,
      seed,
      game,
      fault,
      path: fault && saveFailure(out, game, fault, { scenario, seed }),
    };
  }
}
