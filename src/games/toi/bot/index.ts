import type { ToiTask } from '../rules/tasks.ts';
import { isLegal } from '../../../bot/forms.ts';
import type { Player } from '../../../bot/player.ts';
import { random } from '../../../bot/random.ts';
import { actionTurn, nextStep, placeOpFire } from './acting.ts';
import { ambush, casualties, retreat, takeGround, transfers } from './aftermath.ts';
import { aim, bid, cardPlans, chooseDeck } from './cards.ts';
import { buildSquad, deploy } from './deploying.ts';
import { Evaluator } from './evaluator.ts';
import { ranked } from '../../../bot/lists.ts';
import { opFire } from './watching.ts';

export { baseline } from './baseline.ts';

export const bot: Player = function* (position, roller) {
  const task = position.view.prompt?.task as ToiTask;
  const judge = new Evaluator(position);
  yield;
  switch (task.type) {
    case 'action-turn':
      return yield* actionTurn(judge, task.only);
    case 'activation':
      return nextStep(judge);
    case 'op-fire':
      return opFire(judge);
    case 'place-op-fire':
      return yield* placeOpFire(judge);
    case 'build-squads':
      return buildSquad(judge, roller, task.division);
    case 'deploy':
      return deploy(judge, roller, task.round);
    case 'losses':
      return casualties(judge, task.hits);
    case 'ambush':
      return ambush(judge);
    case 'retreat':
      return retreat(judge, task.assault);
    case 'take-ground':
      return takeGround(judge, task.assault);
    case 'transfers':
      return transfers(judge);
    case 'aim':
      return aim(judge, task.card);
    case 'choose-deck':
      return chooseDeck(judge);
    case 'spend-command': {
      const cards = ranked(cardPlans(judge, 'command'), ({ gain }) => gain);
      return cards.find(({ answers }) => isLegal(position, answers)) ?? bid(judge);
    }
    default:
      return yield* random(position, roller);
  }
};
