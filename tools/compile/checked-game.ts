import type { Game } from '../../src/engine/game.ts';
import type { Refusal } from '../../src/engine/refusal.ts';
import { damaged, misfit } from '../../src/engine/saves/damage.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import { gameOf } from '../../src/games/registry.ts';
import { TABLES } from './validators.ts';

/** `gameOf` for a save that comes from outside: it first checks every cell of the rules tables. */
export function checkedGameOf(setup: Setup): Game | Refusal {
  const { ruleset, tables } = setup.rules;
  const validator = Object.hasOwn(TABLES, ruleset) && TABLES[ruleset];
  const found = validator && misfit(validator, tables, ['setup', 'rules', 'tables']);
  return found ? damaged(found) : gameOf(setup);
}
