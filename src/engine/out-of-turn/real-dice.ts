import { msg } from '../../text/messages.ts';
import type { OutOfTurnForm } from '../game.ts';
import { wordQuestion } from '../forms/questions.ts';
import type { Setup } from '../setup/rules-data.ts';
import { sideName } from '../setup/sides.ts';
import { pileOf, type State } from '../battle/state.ts';

/** The aside, and the pile of the sides that have chosen it. */
const REAL_DICE = 'real-dice';

/** Whether the dice that the battle waits for are to be thrown at somebody's desk. */
export function wantsRealDice(state: State): boolean {
  const { prompt } = state;
  return prompt?.kind === 'dice' && !prompt.blind && pileOf(state, REAL_DICE).includes(prompt.side);
}

export function realDiceOf(setup: Setup): OutOfTurnForm {
  return {
    id: REAL_DICE,
    label: msg('real-dice.label'),
    needs: 'real-dice',
    fill(view, side, form) {
      const sides = pileOf(view, REAL_DICE);
      const ways = wordQuestion('dice', '', ['rolled', 'real'] as const, (way) =>
        msg(`real-dice.${way}`),
      );
      const dice = form.option(ways, sides.includes(side) ? 'real' : 'rolled');
      const cards = [...sides.filter((each) => each !== side), ...(dice === 'real' ? [side] : [])];
      form.confirm = msg('real-dice.confirm');
      return (play) => {
        play.emit({ type: 'pile-set', id: REAL_DICE, cards });
        play.note(msg('log.dice-chosen', { side: sideName(setup, side), dice }));
      };
    },
  };
}
