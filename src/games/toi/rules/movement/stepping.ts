import type { UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { blackPool } from '../combat/attack.ts';
import { Influences } from '../effects.ts';
import { Mover } from './movement.ts';
import { unitName } from '../display/names.ts';
import { isSuppressed, type Position } from '../position.ts';
import type { Activation, Attack } from '../tasks.ts';
import { revealDetected, revealOnMoving } from '../combat/concealment.ts';
import { WIRE } from '../combat/firing.ts';
import { afflict } from '../combat/hits.ts';
import { offerOpFire } from '../combat/op-fire.ts';
import type { Procedures, Turn } from '../turn.ts';

function minesIn(position: Position, hex: number) {
  return position.ground(hex).features.find(({ attackDice }) => attackDice !== undefined);
}

/** What any way of entering a hex sets off. */
export function enter(turn: Turn, id: string, hex: number): void {
  turn.place(id, hex);
  revealOnMoving(turn, id, true);
  if (minesIn(turn.position, hex)) turn.play.next({ type: 'mines', unit: id });
}

/** Fan site, Tiger I: as the tank leaves, it pins the squads that were out in the open. */
function overrun(turn: Turn, tank: UnitState): void {
  const { position } = turn;
  for (const unit of position.enemiesIn(tank.hex, tank.side)) {
    const safe = isSuppressed(unit) || position.shelter(unit) !== undefined;
    if (safe || !position.isSquad(unit)) continue;
    afflict(turn, unit, 'pinned');
    turn.tell('log.overrun', unit.id);
  }
}

function stepInto(turn: Turn, mover: Mover, hex: number, cost: number): void {
  const { unit, activation, position } = mover;
  if (activation.moved) revealDetected(turn);
  const { clearsTo } = position.ground(hex).terrain;
  if (clearsTo !== undefined && mover.clears(unit.hex, hex) && cost === mover.left) {
    turn.play.emit({ type: 'terrain-set', hex, terrain: clearsTo });
  }
  const snag = position.hasFeature(hex, WIRE) || minesIn(position, hex) !== undefined;
  turn.setActivation({
    spent: activation.spent + cost,
    moved: true,
    halted: mover.halts(unit.hex, hex),
    snagged: activation.snagged || snag,
    safeHex: position.enemiesIn(hex, unit.side).length > 0 ? activation.safeHex : hex,
  });
  offerOpFire(turn, unit);
  overrun(turn, unit);
  enter(turn, unit.id, hex);
}

/** Sheet, Trinceramenti: getting out costs a point and exposes the squad to op fire. */
export function leaveShelter(
  turn: Turn,
  unit: UnitState,
  activation: Activation,
  cost: number,
): void {
  turn.setActivation({ spent: activation.spent + cost });
  turn.play.unmark(unit.id, turn.position.shelter(unit)?.marker);
  revealOnMoving(turn, unit.id, false);
  offerOpFire(turn, unit);
}

export const steppingProcedures: Procedures<'step' | 'mines'> = {
  /** One hex at a time, so that op fire and mines can stop the rest. */
  step: {
    run(turn, { path, shots }) {
      const { position } = turn;
      const { activation } = position.flow;
      const unit = position.unit(activation?.unit);
      const [hex, ...rest] = path;
      if (!activation || !unit || hex === undefined || unit.markers.includes('fatigued')) return;
      const mover = new Mover(position, unit, activation);
      // A unit that comes through op fire may think again, unless it is in the middle of an overrun.
      if (activation.shotBy.length > shots && unit.hex === activation.safeHex) {
        turn.setActivation({ staged: true });
        return;
      }
      const onward = (hexes: number[]): void =>
        turn.play.next({ type: 'step', path: hexes, shots: activation.shotBy.length });
      if (position.shelter(unit)) {
        onward(path);
        leaveShelter(turn, unit, activation, mover.exit);
        return;
      }
      const cost = position.grid.distance(unit.hex, hex) === 1 && mover.stepCost(unit.hex, hex);
      if (typeof cost !== 'number' || cost > mover.left || activation.halted) return;
      onward(rest);
      stepInto(turn, mover, hex, cost);
    },
  },

  /** Sheet, Campi minati. Engineers are only fatigued (Fan site, Minefields). */
  mines: {
    run(turn, { unit: id }) {
      turn.reveal(id);
      const { position } = turn;
      const unit = position.unit(id);
      const mines = unit && minesIn(position, unit.hex);
      if (!unit || !mines) return;
      turn.fatigue(id);
      if (Influences.on(position, unit).has('ignore-mines')) {
        turn.tell('log.mines-avoided', id);
        return;
      }
      const source = rowText('features', mines.id);
      const none = { id: 'defense', label: msg('pool.no-defense'), count: 0, modifiers: [] };
      const attack: Attack = {
        side: unit.side,
        title: msg('card.mines', { unit: unitName(position, unit), mines: source }),
        mode: 'mines',
        suppressive: false,
        firers: [],
        pool: {
          ...blackPool([{ id: mines.id, source, amount: mines.attackDice ?? 0 }], mines.hitOn ?? 6),
          means: 'harm',
        },
        targets: [{ id, pool: { ...none, colour: 'red' }, thickArmor: false }],
        area: [],
      };
      turn.play.next({ type: 'attack', attack });
    },
  },
};
