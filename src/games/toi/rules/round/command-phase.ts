import { sideOf } from '../../../../engine/battle/opening.ts';
import { branch, wordQuestion, type Branch } from '../../../../engine/forms/questions.ts';
import { refusal } from '../../../../engine/refusal.ts';
import { sideName, sidesFrom } from '../../../../engine/setup/sides.ts';
import { holderOf, tallyOf } from '../../../../engine/battle/state.ts';
import { POINTS } from '../../../../engine/rules/victory.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { onMap } from '../position.ts';
import { COMMAND, fillCard, hasCards, playable } from './cards.ts';
import { isObjective } from '../combat/concealment.ts';
import { expireCards } from './status-phase.ts';
import type { Deed, Procedures, Turn } from '../turn.ts';
import { endIfWon } from './winning.ts';

// Fan site, The Command Phase: control, income, spending, initiative.

export const INITIATIVE = 'initiative';

/** A marker stays after its unit leaves. Fox, Allied Forces: nobody takes an ally's own objective. */
function takeControl(turn: Turn): void {
  const { position } = turn;
  const { scenario, grid, board } = position;
  for (const unit of position.state.units) {
    const { hex, side } = unit;
    if (!onMap(unit) || position.isEquipment(unit) || !isObjective(position, hex)) continue;
    const nation = scenario.objectives?.find((each) => each.hex === grid.name(hex))?.nation;
    const allied =
      nation !== undefined && nation !== unit.nation && sideOf(scenario, nation) === side;
    if (allied || holderOf(turn.play.state, hex) === side) continue;
    turn.play.emit({ type: 'control-set', hex, side });
    turn.play.note(msg('log.control', { side: sideName(board.setup, side), hex: grid.name(hex) }));
  }
}

/** An enemy nation's objective can be held, but gives no command. */
function receive(turn: Turn, side: string): void {
  const { scenario, grid, state, board } = turn.position;
  const held = (scenario.objectives ?? []).filter(
    ({ hex }) => holderOf(state, grid.find(hex)) === side,
  );
  const own = held.filter(
    ({ nation }) => nation === undefined || sideOf(scenario, nation) === side,
  );
  const command = own.reduce((sum, objective) => sum + objective.command, 0);
  const points = held.reduce((sum, objective) => sum + objective.points, 0);
  turn.play.add(side, COMMAND, command);
  turn.play.add(side, POINTS, points);
  if (command + points === 0) return;
  turn.play.note(msg('log.income', { side: sideName(board.setup, side), command, points }));
}

export const commandPhaseProcedures: Procedures<'command-phase' | 'spend-command' | 'initiative'> =
  {
    'command-phase': {
      run(turn) {
        const { state, board, flow } = turn.position;
        const sides = sidesFrom(board.setup, flow.initiative);
        turn.play.emit({ type: 'phase-begun', round: state.round, phase: 'command-phase' });
        expireCards(turn);
        takeControl(turn);
        for (const side of sides) receive(turn, side);
        if (endIfWon(turn, 'round-end')) return;
        const spending = sides.map((side) => ({ type: 'spend-command' as const, side }));
        turn.play.next(...spending, { type: 'initiative' }, { type: 'status-phase' });
      },
    },

    'spend-command': {
      run(turn, task) {
        const { position } = turn;
        const rich = tallyOf(position.state, task.side, COMMAND) > 0;
        if (rich || playable(position, task.side, 'command').length > 0)
          turn.play.ask(task.side, task);
      },
      decide(position, task, form) {
        const { side } = task;
        const command = tallyOf(position.state, side, COMMAND);
        form.title = msg('title.spend-command', { command });
        const card: Branch<Deed> = {
          id: 'card',
          label: rowText('sequence', 'strategy-card'),
          refuse: () =>
            playable(position, side, 'command').length > 0 ? undefined : refusal('no-card'),
          fill: () => {
            const deed = fillCard(position, form, side, 'command');
            if (!deed) return undefined;
            return (turn) => {
              turn.play.next(task);
              deed(turn);
            };
          },
        };
        const bid: Branch<Deed> = {
          id: 'initiative',
          label: msg('button.bid'),
          fill: () => {
            const amounts = Array.from({ length: command + 1 }, (_, amount) => String(amount));
            const amount = Number(
              form.option(
                wordQuestion('bid', msg('ask.bid'), amounts, (n) => n),
                '0',
              ),
            );
            form.confirm = msg('button.end-spending', { kept: command - amount });
            return (turn) => {
              turn.play.add(side, COMMAND, -amount);
              turn.play.add(side, INITIATIVE, amount);
              if (amount > 0)
                turn.play.note(
                  msg('log.bids', { side: sideName(position.board.setup, side), amount }),
                );
            };
          },
        };
        return branch(form, 'play', '', [bid, ...(hasCards(position, side) ? [card] : [])], bid);
      },
    },

    /** The larger total on its initiative card goes first; on a tie it changes sides (recalled). */
    initiative: {
      run(turn) {
        const { state, board, flow } = turn.position;
        const [holder = '', ...others] = sidesFrom(board.setup, flow.initiative);
        const bid = (side: string): number => tallyOf(state, side, INITIATIVE);
        const initiative = [...others, holder].reduce((best, side) =>
          bid(side) > bid(best) ? side : best,
        );
        turn.setFlow({ initiative });
        turn.play.note(msg('log.initiative', { side: sideName(board.setup, initiative) }));
      },
    },
  };
