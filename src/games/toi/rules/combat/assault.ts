import { readDice, successesIn } from '../../../../engine/battle/dice-card.ts';
import type { Form } from '../../../../engine/forms/form.ts';
import { hexQuestion } from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import type { UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import {
  assaultForecast,
  assaultPools,
  assaultTitle,
  defendersOf,
  refuseAssault,
  refuseAssaultSupport,
} from './assault-odds.ts';
import { Influences } from '../effects.ts';
import { unitName } from '../display/names.ts';
import { isConcealed, type Position } from '../position.ts';
import type { Assault, ToiTask } from '../tasks.ts';
import { refuseStack, refuseStay, terrainCost } from '../movement/terrain-costs.ts';
import { cancel, learn } from './firing.ts';
import { afflict } from './hits.ts';
import { enter } from '../movement/stepping.ts';
import { unitQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';

const alone = (unit: UnitState, hex: number, fromCave = false): Assault => ({
  side: unit.side,
  hex,
  attackers: [unit.id],
  fromCave,
});

export function refuseAssaultOn(
  position: Position,
  unit: UnitState,
  hex: number,
  fromCave = false,
) {
  return refuseAssault(position, unit, alone(unit, hex, fromCave));
}

export function assaultable(position: Position, unit: UnitState): number[] {
  return position.grid.neighbours(unit.hex).filter((hex) => !refuseAssaultOn(position, unit, hex));
}

/** Up to two squads beside the hex may support, fatigued or not. */
export function fillAssaultOn(position: Position, form: Form, first: Assault): Deed {
  const { hex, side, attackers } = first;
  const most = position.book.constant('assault-supporters');
  const beside = () =>
    position.grid
      .neighbours(hex)
      .flatMap((each) => position.unitsIn(each))
      .filter(
        (unit) => unit.side === side && !attackers.includes(unit.id) && position.isSquad(unit),
      );
  const support = form.many(
    unitQuestion(position, 'support', msg('ask.support'), beside),
    (unit, chosen) =>
      chosen.length >= most
        ? refusal('too-many', { most })
        : refuseAssaultSupport(position, unit, hex),
  );
  const assault = { ...first, attackers: [...attackers, ...support.map(({ id }) => id)] };
  form.confirm = msg('button.assault');
  form.forecast = () => assaultForecast(position, assault);
  return (turn) => {
    for (const id of assault.attackers) {
      turn.reveal(id);
      turn.fatigue(id);
    }
    turn.play.next({ type: 'ambush', assault }, { type: 'assault', assault });
  };
}

export function fillAssault(position: Position, form: Form, unit: UnitState): Deed | undefined {
  const refuse = (hex: number) => refuseAssaultOn(position, unit, hex);
  const question = hexQuestion(
    position.grid,
    msg('ask.assault'),
    () => assaultable(position, unit),
    refuse,
  );
  const hex = form.one({ ...question, field: 'target', by: 'target' });
  return hex === undefined ? undefined : fillAssaultOn(position, form, alone(unit, hex));
}

function hiddenIn(position: Position, { hex, side }: Assault): UnitState[] {
  return position.enemiesIn(hex, side).filter(isConcealed);
}

/** The lead squad takes its side's hits first. */
function attackerLosses(position: Position, { attackers }: Assault, hits: number): ToiTask[] {
  const figures = position.unit(attackers[0])?.pieces.length ?? 0;
  return [
    { type: 'losses', units: attackers.slice(0, 1), hits: Math.min(hits, figures) },
    { type: 'losses', units: attackers.slice(1), hits: Math.max(0, hits - figures) },
  ];
}

function refuseRetreat(position: Position, unit: UnitState, hex: number): Refusal | undefined {
  if (position.grid.distance(unit.hex, hex) !== 1) return refusal('retreat-adjacent');
  const way = terrainCost(position, unit, unit.hex, hex);
  return typeof way === 'number' ? refuseStay(position, unit, hex) : way;
}

function retreats(position: Position, unit: UnitState): number[] {
  if (unit.markers.includes('disrupted') || Influences.on(position, unit).has('immobile'))
    return [];
  return position.grid.neighbours(unit.hex).filter((hex) => !refuseRetreat(position, unit, hex));
}

function retreat(turn: Turn, unit: UnitState, hex: number): void {
  turn.tell('log.retreats', unit.id, { hex: turn.position.grid.name(hex) });
  turn.fatigue(unit.id);
  enter(turn, unit.id, hex);
  if (unit.markers.includes('pinned')) afflict(turn, unit, 'disrupted');
}

function advancers(position: Position, { attackers, hex }: Assault): UnitState[] {
  return position.units(attackers).filter((u) => u.hex !== hex && !refuseStay(position, u, hex));
}

function takeGround(turn: Turn, id: string, hex: number): void {
  turn.play.change(id, () => ({ notes: undefined }));
  turn.tell('log.takes-ground', id, { hex: turn.position.grid.name(hex) });
  enter(turn, id, hex);
}

export const assaultProcedures: Procedures<'ambush' | 'assault' | 'retreat' | 'take-ground'> = {
  /** FAQ: concealed squads in the hex may show themselves and fight, or stay out of it. */
  ambush: {
    run(turn, task) {
      const [hidden] = hiddenIn(turn.position, task.assault);
      if (hidden) turn.play.ask(hidden.side, task);
    },
    decide(position, { assault }, form) {
      form.title = assaultTitle(position, assault);
      form.confirm = msg('button.defend');
      const units = form.many(
        unitQuestion(position, 'units', msg('ask.ambush'), () => hiddenIn(position, assault)),
      );
      return (turn) => units.forEach(({ id }) => turn.reveal(id));
    },
  },

  assault: {
    run(turn, task) {
      turn.play.roll(task.assault.side, task, assaultPools(turn.position, task.assault));
    },
    rolled(turn, { assault }, pools, faces) {
      const { position } = turn;
      const rolls = pools.map((pool, index) => readDice(pool, faces[index]));
      const [made = 0, saves = 0, taken = 0] = rolls.map(successesIn);
      cancel(rolls[0]?.dice ?? [], saves);
      const dealt = Math.max(0, made - saves);
      const won = dealt > taken;
      const results = [
        msg('card.tally', { made, cancelled: made - dealt }),
        msg('card.exchange', { dealt, taken }),
        msg(won ? 'outcome.taken' : 'outcome.held'),
      ];
      turn.play.emit({
        type: 'rolled',
        card: { title: assaultTitle(position, assault), pools: rolls, results },
      });
      const units = defendersOf(position, assault).map(({ id }) => id);
      for (const id of units) learn(turn, id, 'being-attacked', made);
      if (won) turn.play.next({ type: 'retreat', assault }, { type: 'take-ground', assault });
      turn.play.next(
        { type: 'losses', units, hits: dealt },
        ...attackerLosses(position, assault, taken),
      );
    },
  },

  /** One loser at a time. One that is disrupted, or has nowhere to go, is destroyed. */
  retreat: {
    run(turn, task) {
      const { hex, side } = task.assault;
      const [unit] = turn.position.enemiesIn(hex, side);
      if (!unit) return;
      const [only, ...others] = retreats(turn.position, unit);
      if (others.length > 0 && !isConcealed(unit)) {
        turn.play.ask(unit.side, task);
        return;
      }
      turn.play.next(task);
      if (isConcealed(unit)) turn.reveal(unit.id);
      else if (only !== undefined) retreat(turn, unit, only);
      else {
        turn.tell('log.cannot-retreat', unit.id);
        turn.destroy(unit.id);
      }
    },
    decide(position, task, form) {
      const [unit] = position.enemiesIn(task.assault.hex, task.assault.side);
      if (!unit) return undefined;
      form.division = unit.division;
      const ask = msg('ask.retreat', { unit: unitName(position, unit) });
      const refuse = (hex: number) => refuseRetreat(position, unit, hex);
      const hex = form.one(hexQuestion(position.grid, ask, () => retreats(position, unit), refuse));
      if (hex === undefined) return undefined;
      return (turn) => {
        turn.play.next(task);
        retreat(turn, unit, hex);
      };
    },
  },

  'take-ground': {
    run(turn, task) {
      const { assault } = task;
      const [first] = advancers(turn.position, assault);
      if (!first) return;
      // Dragon, Cave Movement: a squad that wins from a cave comes up into the hex.
      if (assault.fromCave && first.id === assault.attackers[0]) {
        turn.play.next(task);
        takeGround(turn, first.id, assault.hex);
      } else turn.play.ask(assault.side, task);
    },
    decide(position, { assault }, form) {
      const ask = msg('ask.take-ground', { hex: position.grid.name(assault.hex) });
      const question = unitQuestion(position, 'units', ask, () => advancers(position, assault));
      const units = form.many(question, (unit, chosen) =>
        refuseStack(position, assault.hex, ...chosen, unit),
      );
      form.confirm = msg('button.take-ground', { count: units.length });
      return (turn) => units.forEach(({ id }) => takeGround(turn, id, assault.hex));
    },
  },
};
