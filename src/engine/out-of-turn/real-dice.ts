import { msg } from '../../text/text.ts';
import type { OutOfTurnForm } from '../game.ts';
import { wordQuestion } from '../forms/questions.ts';
import type { Setup } from '../setup/rules-data.ts';
import { sideName } from '../setup/sides.ts';
import type { State } from '../battle/state.ts';

/** Whether the dice that the battle waits for are to be thrown at somebody's desk. */
export function wantsRealDice(state: State): boolean {
  const { prompt } = state;
  return prompt?.kind === 'dice' && !prompt.blind && state.realDice.includes(prompt.side);
}

export function realDiceOf(setup: Setup): OutOfTurnForm {
  return {
    id: 'real-dice',
    label: msg('real-dice.label'),
    needs: 'real-dice',
    fill({ realDice }, side, form) {
      const ways = wordQuestion('dice', '', ['rolled', 'real'] as const, (way) =>
        msg(`real-dice.${way}`),
      );
      const dice = form.option(ways, realDice.includes(side) ? 'real' : 'rolled');
      const others = realDice.filter((each) => each !== side);
      form.confirm = msg('real-dice.confirm');
      return (tx) => {
        tx.emit({ type: 'real-dice-set', sides: dice === 'real' ? [...others, side] : others });
        tx.note(msg('log.dice-chosen', { side: sideName(setup, side), dice }));
      };
    },
  };
}
