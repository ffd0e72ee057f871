import type { Form } from '../../../../engine/forms/form.ts';
import { branch, type Branch } from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { sideName, sidesFrom } from '../../../../engine/setup/sides.ts';
import type { UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { Influences } from '../effects.ts';
import { seizedGuns } from '../movement/equipment.ts';
import { unitName } from '../display/names.ts';
import { isFresh, type Position } from '../position.ts';
import { acting, fillAction } from '../actions/actions.ts';
import { fillCard, hasCards, playable } from './cards.ts';
import { revealDetected } from '../combat/concealment.ts';
import { unitQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';
import { endIfWon } from './winning.ts';

export function actionsPerTurn({ scenario, book }: Position, side: string): number {
  return scenario.sides.find(({ id }) => id === side)?.actions ?? book.constant('actions');
}

/** Overview: only a fresh unit can be activated. */
function refuseActivating(position: Position, unit: UnitState): Refusal | undefined {
  if (!isFresh(unit))
    return Influences.on(position, unit).forbids('advance') ?? refusal('not-fresh');
  const unattended = position.isEquipment(unit) && position.friendsBeside(unit).length === 0;
  return unattended ? refusal('no-crew') : undefined;
}

function canAct(position: Position, side: string): boolean {
  if (position.flow.finished.includes(side)) return false;
  const units = position.unitsOf(side).some((unit) => !refuseActivating(position, unit));
  return units || playable(position, side, 'action').length > 0;
}

function giveTurn(turn: Turn, side: string): void {
  turn.setFlow({ side, actionsLeft: actionsPerTurn(turn.position, side) });
  turn.play.next({ type: 'action-turn' });
}

function fillTurn(position: Position, form: Form, side: string): Deed | undefined {
  const own = () => position.unitsOf(side);
  const units: Branch<Deed> = {
    id: 'unit',
    label: msg('button.activate'),
    // A command that names a unit gets that unit's own reason.
    refuse: () =>
      'unit' in form.draft || own().some((unit) => !refuseActivating(position, unit))
        ? undefined
        : refusal('not-fresh'),
    fill: () => {
      // Where players share a side, each needs to tell their own division's units.
      const look = (unit: UnitState) => ({
        label: unitName(position, unit),
        detail: unit.division,
        unit: unit.id,
      });
      const refuse = (unit: UnitState) => refuseActivating(position, unit);
      const unit = form.one({
        ...unitQuestion(position, 'unit', msg('ask.unit'), own),
        look,
        refuse,
      });
      return unit && fillAction(position, form, unit);
    },
  };
  const card: Branch<Deed> = {
    id: 'card',
    label: rowText('sequence', 'strategy-card'),
    refuse: () => (playable(position, side, 'action').length > 0 ? undefined : refusal('no-card')),
    fill: () => acting(fillCard(position, form, side, 'action')),
  };
  const pass: Branch<Deed> = {
    id: 'pass',
    label: msg('button.pass'),
    fill: () => {
      form.confirm = msg('button.confirm-pass');
      return (turn) => {
        turn.play.note(msg('log.passes', { side: sideName(position.board.setup, side) }));
        turn.setFlow({ finished: [...position.flow.finished, side] });
        turn.play.next({ type: 'action-turn' });
      };
    },
  };
  return branch(
    form,
    'play',
    '',
    [units, ...(hasCards(position, side) ? [card] : []), pass],
    units,
  );
}

// Fan site, The Action Phase: sides alternate turns, and one that cannot finish a turn is done.
export const actionPhaseProcedures: Procedures<'round' | 'action-turn' | 'end-action'> = {
  round: {
    run(turn, { round }) {
      turn.play.emit({ type: 'phase-begun', round, phase: 'action-phase' });
      turn.play.note(msg('log.round', { round }));
      // Reinforcements, or smoke lifting, may have found somebody.
      if (round > 1) revealDetected(turn);
      turn.setFlow({ finished: [] });
      giveTurn(turn, turn.position.flow.initiative);
    },
  },

  'action-turn': {
    run(turn, task) {
      // A scenario or a GM may have put a unit beside an enemy's gun.
      for (const gun of seizedGuns(turn.position)) {
        turn.play.change(gun.id, () => gun);
        turn.tell('log.seized', gun.id);
      }
      if (endIfWon(turn, 'any-time')) return;
      const { position } = turn;
      const { side, actionsLeft, finished } = position.flow;
      const only = position.unit(task.only);
      if (task.only !== undefined && !(only && isFresh(only))) {
        turn.play.next({ type: 'end-action' });
        return;
      }
      const [, ...others] = sidesFrom(position.board.setup, side);
      const next = [...others, side].find((each) => canAct(position, each));
      // With nothing on the board that can act, somebody must still end the round.
      const idle =
        next === undefined &&
        finished.length === 0 &&
        actionsLeft === actionsPerTurn(position, side);
      if (idle || (actionsLeft > 0 && canAct(position, side))) turn.play.ask(side, task);
      else if (next === undefined) turn.play.next({ type: 'command-phase' });
      else {
        if (actionsLeft > 0 && !finished.includes(side))
          turn.setFlow({ finished: [...finished, side] });
        giveTurn(turn, next);
      }
    },
    decide(position, { only }, form, side) {
      form.title = msg('title.action-turn', { left: position.flow.actionsLeft });
      const unit = position.unit(only);
      form.subject = unit?.id;
      return unit ? fillAction(position, form, unit, only) : fillTurn(position, form, side);
    },
  },

  'end-action': {
    run(turn) {
      revealDetected(turn);
      turn.setFlow({ actionsLeft: turn.position.flow.actionsLeft - 1 });
      turn.play.next({ type: 'action-turn' });
    },
  },
};
