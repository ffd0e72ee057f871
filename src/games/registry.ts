import type { Game } from '../engine/game.ts';
import { refusal, type Refusal } from '../engine/refusal.ts';
import type { Setup } from '../engine/setup/rules-data.ts';
import type { RulesetId } from '../schema/scenario.ts';
import { fistfulOfTows } from './fft2/rules/game.ts';
import { tideOfIron } from './toi/rules/game.ts';

const GAMES = new Map<RulesetId, (setup: Setup) => Game>([
  ['toi', tideOfIron],
  ['fft2', fistfulOfTows],
]);

export function gameOf(setup: Setup): Game | Refusal {
  const { ruleset } = setup.scenario;
  return GAMES.get(ruleset)?.(setup) ?? refusal('not-playable', { ruleset });
}
