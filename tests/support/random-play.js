import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { random } from '../../src/bot/random.ts';

/** The random player's command for the decision that the battle waits for. */
export function randomCommand(battle, roller) {
  const { side } = battle.state.prompt;
  const { answers } = thinkThrough(random(playerViewOf(battle, side), roller));
  return { type: 'decide', side, answers };
}
