import { isLegal } from '../bot/forms.ts';
import type { Player, PlayerId } from '../bot/player.ts';
import { random } from '../bot/random.ts';
import { manifestOf } from './registry.ts';

export type GamePlayers = Record<PlayerId, Player>;

/** Whatever a user's rules make of its plan, the answer is one that the form accepts. */
function checked(player: Player): Player {
  return function* (position, roller) {
    const decision = yield* player(position, roller);
    return isLegal(position, decision.answers) ? decision : yield* random(position, roller);
  };
}

export async function loadPlayers(ruleset: string): Promise<GamePlayers> {
  const { bot = random, baseline = random } = (await manifestOf(ruleset)?.loadPlayers?.()) ?? {};
  return { bot: checked(bot), baseline: checked(baseline), random };
}
