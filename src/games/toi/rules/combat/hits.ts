import { readDice, successesIn } from '../../../../engine/battle/dice-card.ts';
import { refusal } from '../../../../engine/refusal.ts';
import type { UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText, type Text } from '../../../../text/text.ts';
import { publicName, unitName } from '../display/names.ts';
import { DESTROYED, outcomeName, outcomeOf, routsOn, UNHARMED, WEAKENED } from './outcomes.ts';
import type { Position } from '../position.ts';
import type { Procedures, Turn } from '../turn.ts';

/** Pins, disrupts or damages a unit. Suppression ends op fire mode (Fan site, Op fire FAQ). */
export function afflict(turn: Turn, unit: UnitState, marker: string): void {
  const { position } = turn;
  const { activation } = position.flow;
  const moving = activation?.unit === unit.id || activation?.escort === unit.id;
  const sturdy = marker === 'lightly-damaged' && position.has(unit, 'sturdy');
  const watching = position.isSquad(unit) && unit.markers.includes('op-fire');
  turn.mark(unit.id, marker);
  if ((moving && !sturdy) || watching) turn.fatigue(unit.id);
  if (marker === 'disrupted') turn.play.next({ type: 'rout', unit: unit.id });
}

/** Gives the result in words. */
export function takeHits(turn: Turn, unit: UnitState, hits: number, suppressive: boolean): Text {
  const { position } = turn;
  const outcome = outcomeOf(position, unit, hits, suppressive);
  if (outcome === DESTROYED) turn.destroy(unit.id);
  else if (outcome === WEAKENED) turn.play.next({ type: 'losses', units: [unit.id], hits });
  else if (outcome !== UNHARMED) afflict(turn, unit, outcome);
  const result = outcomeName(outcome, suppressive);
  return msg('card.result', { unit: unitName(position, unit), hits, result });
}

/** A place for one hit: a figure, or a step of a vehicle's damage. */
interface Slot {
  unit: UnitState;
  index: number;
  piece: string;
}

const MOST_HITS = 4;

function slotsOf(position: Position, ids: readonly string[]): Slot[] {
  return position.units(ids).flatMap((unit) => {
    if (position.isSquad(unit)) return unit.pieces.map((piece, index) => ({ unit, index, piece }));
    let count = 1;
    while (count < MOST_HITS && outcomeOf(position, unit, count, false) !== DESTROYED) count++;
    return Array.from({ length: count }, (_, index) => ({
      unit,
      index,
      piece: unit.pieces[0] ?? '',
    }));
  });
}

function lose(turn: Turn, slots: readonly Slot[]): void {
  for (const unit of new Set(slots.map((slot) => slot.unit))) {
    const own = slots.filter((slot) => slot.unit === unit);
    if (!turn.position.isSquad(unit)) {
      turn.play.note(takeHits(turn, unit, own.length, false));
      continue;
    }
    const pieces = unit.pieces.filter((_, index) => !own.some((slot) => slot.index === index));
    const figures = own.map(({ piece }) => rowText('units', piece));
    turn.tell(pieces.length > 0 ? 'log.casualties' : 'log.wiped-out', unit.id, { figures });
    if (pieces.length > 0) turn.play.change(unit.id, () => ({ pieces }));
    else turn.destroy(unit.id);
  }
}

export const hitProcedures: Procedures<'losses' | 'rout'> = {
  /** Overview: the owner chooses the casualties, and is not asked when it makes no difference. */
  losses: {
    run(turn, task) {
      const slots = slotsOf(turn.position, task.units);
      const [first] = slots;
      if (!first || task.hits === 0) return;
      const alike = slots.every(({ unit, piece }) => unit === first.unit && piece === first.piece);
      if (alike || task.hits >= slots.length) lose(turn, slots.slice(0, task.hits));
      else turn.play.ask(first.unit.side, task);
    },
    decide(position, { units, hits }, form) {
      form.division = position.unit(units[0])?.division;
      const chosen = form.many<Slot>(
        {
          field: 'casualties',
          ask: msg('ask.casualties', {
            hits,
            units: position.units(units).map((unit) => unitName(position, unit)),
          }),
          among: () => slotsOf(position, units),
          value: ({ unit, index }) => `${unit.id}/${index}`,
          look: ({ unit, piece }) => ({
            label: rowText('units', piece),
            ...(units.length > 1 && { detail: unitName(position, unit) }),
          }),
        },
        (_, before) => (before.length >= hits ? refusal('casualties', { hits }) : undefined),
      );
      if (chosen.length < hits) form.unready = refusal('casualties', { hits });
      return (turn) => lose(turn, chosen);
    },
  },

  rout: {
    run(turn, task) {
      const unit = turn.position.unit(task.unit);
      const hitOn = unit && routsOn(turn.position, unit);
      if (!unit || hitOn === undefined) return;
      const label = msg('pool.rout');
      turn.play.roll(unit.side, task, [
        { id: 'rout', label, colour: 'black', count: 1, hitOn, means: 'harm', modifiers: [] },
      ]);
    },
    rolled(turn, task, pools, faces) {
      const unit = turn.position.unit(task.unit);
      if (!unit) return;
      const rolls = pools.map((pool, index) => readDice(pool, faces[index]));
      const routed = rolls.some((roll) => successesIn(roll) > 0);
      const title = msg('card.rout', { unit: publicName(turn.position, unit) });
      const results = [routed ? msg('outcome.routed') : msg('outcome.stands')];
      turn.play.emit({ type: 'rolled', card: { title, pools: rolls, results } });
      if (routed) turn.destroy(unit.id);
    },
  },
};
