import { sidesFrom } from '../../../../engine/setup/sides.ts';
import { pileOf, type UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { inPlay } from '../effects.ts';
import { isConcealed, isFresh, type Position } from '../position.ts';
import type { ToiTask } from '../tasks.ts';
import { refuseOpFireMode } from '../actions/actions.ts';
import { hand, moveCard, silent } from './cards.ts';
import { unitQuestion, type Procedures, type Turn } from '../turn.ts';

// Fan site, The Status Phase.

/** Pinned squads recover, and disrupted ones become pinned unless an officer is in their hex. */
function recover(turn: Turn, position: Position, unit: UnitState): void {
  turn.play.unmark(unit.id, 'fatigued', 'op-fire', 'pinned');
  if (!unit.markers.includes('disrupted')) return;
  const led = position.squadsWith(unit).some((squad) => position.has(squad, 'fast-recovery'));
  if (led) turn.play.unmark(unit.id, 'disrupted');
  else turn.mark(unit.id, 'pinned');
}

function expire(turn: Turn): void {
  const { state, book, scenario } = turn.position;
  for (const { feature, hex, until } of state.features) {
    // Smoke that the scenario begins with counts as laid in the first round.
    const last =
      until ?? (feature === 'smoke' ? 1 + Number(book.switched('smoke-duration')) : Infinity);
    if (last <= state.round) turn.removeFeature(hex, feature);
  }
  for (const { id: side } of scenario.sides) {
    for (const card of pileOf(state, silent(side))) moveCard(turn, card, silent(side), hand(side));
  }
}

/** A card that lasts a round covers one Action Phase, wherever in the round it was played. */
export function expireCards(turn: Turn): void {
  const { state, book, scenario } = turn.position;
  for (const { id: side } of scenario.sides) {
    const spent = pileOf(state, inPlay(side)).filter(
      (id) => book.row('cards', id)?.lasts === 'round',
    );
    for (const card of spent) moveCard(turn, card, inPlay(side));
  }
}

function watchers(position: Position, side: string): UnitState[] {
  return position
    .unitsOf(side)
    .filter((unit) => isFresh(unit) && !refuseOpFireMode(position, unit));
}

export const statusPhaseProcedures: Procedures<'status-phase' | 'remove-tokens' | 'place-op-fire'> =
  {
    'status-phase': {
      run(turn) {
        const { state, board, flow } = turn.position;
        const { round } = state;
        const each = (task: (side: string) => ToiTask): ToiTask[] =>
          sidesFrom(board.setup, flow.initiative).map(task);
        turn.play.emit({ type: 'phase-begun', round, phase: 'status-phase' });
        turn.play.next(
          ...each((side) => ({ type: 'choose-deck', side, bonus: true })),
          { type: 'remove-tokens' },
          ...each((side) => ({ type: 'place-op-fire', side })),
          ...each((side) => ({ type: 'transfers', side })),
          ...each((side) => ({ type: 'deploy', side, round })),
          { type: 'round', round: round + 1 },
        );
      },
    },

    'remove-tokens': {
      run(turn) {
        const { position } = turn;
        for (const unit of position.state.units) recover(turn, position, unit);
        expire(turn);
      },
    },

    'place-op-fire': {
      run(turn, task) {
        const { position } = turn;
        // Skipping the question would tell the enemy that a concealed squad holds only mortars.
        const secret = position.unitsOf(task.side).some(isConcealed);
        if (secret || watchers(position, task.side).length > 0) turn.play.ask(task.side, task);
      },
      decide(position, { side }, form) {
        const units = form.many(
          unitQuestion(position, 'units', msg('ask.place-op-fire'), () => watchers(position, side)),
        );
        form.confirm = msg('button.place-op-fire', { count: units.length });
        return (turn) => {
          for (const { id } of units) {
            turn.mark(id, 'op-fire');
            turn.tell('log.watches', id);
          }
        };
      },
    },
  };
