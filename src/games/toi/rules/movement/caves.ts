import type { Form } from '../../../../engine/forms/form.ts';
import { hexQuestion, type Branch } from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import type { UnitState } from '../../../../engine/battle/state.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import type { Position } from '../position.ts';
import { refuseStay } from './terrain-costs.ts';
import { fillAssaultOn, refuseAssaultOn } from '../combat/assault.ts';
import { enter } from './stepping.ts';
import type { Deed, Turn } from '../turn.ts';

// Dragon, Cave Movement. A squad underground notes its entrance, and its exit range.

const CAVE = 'cave';

export function inCave({ notes }: UnitState): boolean {
  return notes?.entrance !== undefined;
}

export function atCave(position: Position, unit: UnitState): boolean {
  const cave = position.ground(unit.hex).features.find(({ id }) => id === CAVE);
  return !!cave && position.isSquad(unit) && (cave.nations?.includes(unit.nation) ?? true);
}

export function refuseCave(position: Position, unit: UnitState): Refusal | undefined {
  // Sheet, Trinceramenti: getting out is a step of its own, since it draws op fire.
  if (position.shelter(unit)) return refusal('leave-first');
  const { scenario, book } = position;
  const { side } = unit;
  const most = scenario.sides.find(({ id }) => id === side)?.caves ?? book.constant('cave-cards');
  return position.unitsOf(side).filter(inCave).length < most
    ? undefined
    : refusal('caves-full', { most });
}

function goBelow(turn: Turn, id: string, entrance: number, range: number): void {
  turn.play.change(id, () => ({ notes: { entrance, range } }));
  turn.fatigue(id);
}

export function enterCave(turn: Turn, unit: UnitState): void {
  turn.tell('log.enters-cave', unit.id, { hex: turn.position.grid.name(unit.hex) });
  turn.place(unit.id, NO_HEX);
  goBelow(turn, unit.id, unit.hex, turn.position.book.constant('cave-step'));
}

function refuseExit(position: Position, unit: UnitState, hex: number, assaulting: boolean) {
  const { entrance = NO_HEX, range = 0 } = unit.notes ?? {};
  if (!position.hasFeature(hex, CAVE) || position.grid.distance(entrance, hex) > range) {
    return refusal('exit-range', { range, hex: position.grid.name(entrance) });
  }
  return assaulting ? refuseAssaultOn(position, unit, hex, true) : refuseStay(position, unit, hex);
}

/** `acting` makes a deed cost one of the turn's actions. */
export function caveBranches(
  position: Position,
  form: Form,
  unit: UnitState,
  acting: (deed: Deed | undefined) => Deed | undefined,
): Branch<Deed>[] {
  const { book, grid, state } = position;
  const { entrance = NO_HEX, range = 0 } = unit.notes ?? {};
  const step = book.constant('cave-step');
  const exits = (assaulting: boolean): number[] =>
    state.features
      .filter(
        ({ feature, hex }) => feature === CAVE && !refuseExit(position, unit, hex, assaulting),
      )
      .map(({ hex }) => hex);
  const way = (assaulting: boolean, then: (hex: number) => Deed | undefined) => ({
    refuse: () => (exits(assaulting).length > 0 ? undefined : refusal('no-exit', { range })),
    fill: () => {
      const refuse = (hex: number) => refuseExit(position, unit, hex, assaulting);
      const hex = form.one(
        hexQuestion(grid, msg('ask.cave-exit'), () => exits(assaulting), refuse),
      );
      return hex === undefined ? undefined : then(hex);
    },
  });
  return [
    {
      id: 'leave-cave',
      label: msg('action.leave-cave'),
      eager: true,
      ...way(false, (hex) => (turn) => {
        turn.play.change(unit.id, () => ({ notes: undefined }));
        turn.tell('log.leaves-cave', unit.id, { hex: grid.name(hex) });
        turn.play.next({ type: 'action-turn', only: unit.id });
        enter(turn, unit.id, hex);
      }),
    },
    {
      id: 'assault',
      label: msg('action.cave-assault'),
      ...way(true, (hex) => {
        const assault = fillAssaultOn(position, form, {
          side: unit.side,
          hex,
          attackers: [unit.id],
          fromCave: true,
        });
        return acting((turn) => {
          goBelow(turn, unit.id, hex, step);
          assault(turn);
        });
      }),
    },
    {
      id: 'tunnel',
      label: msg('action.tunnel'),
      detail: msg('action.tunnel-detail', { range: range + step }),
      fill: () =>
        acting((turn) => {
          turn.tell('log.tunnels', unit.id);
          goBelow(turn, unit.id, entrance, range + step);
        }),
    },
  ];
}
