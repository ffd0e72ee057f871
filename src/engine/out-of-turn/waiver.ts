// A move or an attack that the rules refuse, made all the same.
import { Grid } from '../../hex/grid.ts';
import { msg } from '../../text/text.ts';
import { onMap, type State, type UnitState } from '../battle/state.ts';
import { Form, type Question } from '../forms/form.ts';
import { preceded, wordQuestion } from '../forms/questions.ts';
import type { Game, Order, OutOfTurnForm } from '../game.ts';
import { isRefusal, refusal } from '../refusal.ts';
import type { Setup } from '../setup/rules-data.ts';
import { sideName } from '../setup/sides.ts';
import { askAnyHex, publicNameOf } from './overrides.ts';

export const WAIVER = 'waiver';

/** It passes over turn order, movement points, range, sight and readiness. A unit must still be able to stand where it goes. */
export function waiverOf(setup: Setup, game: Game): OutOfTurnForm {
  const grid = new Grid(setup.scenario.map);

  function unitQuestion(view: State, field: string, wanted: (unit: UnitState) => boolean) {
    return {
      field,
      ask: '',
      by: 'unit',
      among: () => view.units.filter((unit) => onMap(unit) && wanted(unit)),
      value: ({ id }) => id,
      look: (unit) => ({ label: game.name(view, unit), unit: unit.id }),
    } satisfies Question<UnitState>;
  }

  function fillMove(view: State, form: Form, unit: UnitState): Order | undefined {
    const refuse = (hex: number) =>
      hex === unit.hex
        ? refusal('already-there', { hex: grid.name(hex) })
        : [game.amend(view, { ...unit, hex })].find(isRefusal);
    const hex = askAnyHex(form, grid, refuse);
    if (hex === undefined) return undefined;
    form.confirm = msg('waiver.confirm-move', { hex: grid.name(hex) });
    return (tx) => game.moveAnyway(tx, unit.id, hex);
  }

  function fillAttack(view: State, form: Form, unit: UnitState): Order | undefined {
    const enemies = unitQuestion(view, 'target', ({ side }) => side !== unit.side);
    const refuse = (enemy: UnitState) => {
      const trial = new Form({});
      game.attackAnyway(view, trial, unit, enemy);
      return trial.refused;
    };
    const target = form.one({ ...enemies, ask: msg('ask.target'), by: 'target', refuse });
    return target && game.attackAnyway(view, form, unit, target);
  }

  return {
    id: WAIVER,
    label: msg('waiver.label'),
    needs: 'waiver',
    fill(view, side, form) {
      const unit = form.one(unitQuestion(view, 'unit', (each) => each.side === side));
      const deeds = ['move', 'attack'] as const;
      const deed = unit && form.one(wordQuestion('deed', '', deeds, (id) => msg(`waiver.${id}`)));
      if (!unit || !deed) return undefined;
      const order = (deed === 'move' ? fillMove : fillAttack)(view, form, unit);
      return preceded(order, (tx) => {
        const name = publicNameOf(game, tx.state, unit.id);
        tx.note(msg('log.waived', { side: sideName(setup, side), unit: name, deed }));
      });
    },
  };
}
