import type { RulesetId } from '../schema/scenario.ts';
import * as fft2 from '../games/fft2/bot/index.ts';
import { isLegal } from './forms.ts';
import type { Player } from './player.ts';
import { random } from './random.ts';
import * as toi from '../games/toi/bot/index.ts';

type Style = 'bot' | 'baseline';

const BY_RULESET: Record<RulesetId, Record<Style, Player>> = { toi, fft2 };

/** Whatever a user's rules make of its plan, the answer is one that the form accepts. */
function playerOf(style: Style): Player {
  return function* (position, roller) {
    const decision = yield* BY_RULESET[position.setup.scenario.ruleset][style](position, roller);
    return isLegal(position, decision.answers) ? decision : yield* random(position, roller);
  };
}

/** The opponent, and the two that it is measured against. */
export const PLAYERS = { bot: playerOf('bot'), baseline: playerOf('baseline'), random };

export type PlayerId = keyof typeof PLAYERS;
