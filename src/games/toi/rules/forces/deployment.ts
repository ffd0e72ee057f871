import type { Form } from '../../../../engine/forms/form.ts';
import {
  branch,
  hexQuestion,
  wordQuestion,
  type Branch,
} from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { bringOn, unitFrom, zoneHexes } from '../../../../engine/rules/reserves.ts';
import type { UnitState } from '../../../../engine/battle/state.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import type { Reserve } from '../../../../schema/scenario.ts';
import { msg } from '../../../../text/messages.ts';
import { refuseCrew } from '../movement/equipment.ts';
import { figuresText } from '../combat/firepower.ts';
import { unitName } from '../display/names.ts';
import { isConcealed, type Position } from '../position.ts';
import { refuseStay } from '../movement/terrain-costs.ts';
import { groupOf } from './unit-faults.ts';
import { hasRoomFor } from '../movement/transport.ts';
import { unitQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';
import { reservesOf } from '../round/winning.ts';

/** A unit about to be put down. With `outside`, a squad stays out of its hex's fortifications. */
type Arrival = Reserve & { outside?: boolean };

function shelterAt(position: Position, arrival: Arrival, hex: number) {
  return position.isSquad(arrival) && !arrival.outside ? position.freeShelters(hex)[0] : undefined;
}

function coverAt(position: Position, arrival: Arrival, hex: number): number {
  return position.ground(hex).terrain.cover + (shelterAt(position, arrival, hex)?.cover ?? 0);
}

function refuseHex(position: Position, arrival: Arrival, hex: number): Refusal | undefined {
  const exposed = isConcealed(arrival) && coverAt(position, arrival, hex) === 0;
  const unit = unitFrom(position.scenario, arrival, hex);
  return refuseStay(position, unit, hex) ?? (exposed ? refusal('needs-cover') : undefined);
}

export function openHexes(position: Position, arrival: Arrival): number[] {
  const { scenario, grid } = position;
  const { side } = unitFrom(scenario, arrival, NO_HEX);
  return zoneHexes(scenario, grid, arrival.zone, side).filter(
    (hex) => !refuseHex(position, arrival, hex),
  );
}

/** Whether a squad is in a fortification depends on its hex, whatever its row says. */
function arriving(position: Position, reserve: Reserve): UnitState {
  const markers = reserve.markers.filter((each) => groupOf(position, each) !== 'fortification');
  return unitFrom(position.scenario, { ...reserve, markers }, NO_HEX);
}

export function putDown(turn: Turn, arrival: Arrival, hex: number): void {
  const { position } = turn;
  const marker = shelterAt(position, arrival, hex)?.marker;
  bringOn(turn.play, arriving(position, arrival));
  turn.place(arrival.id, hex);
  if (marker !== undefined) turn.mark(arrival.id, marker);
  turn.tell('log.arrives', arrival.id, { hex: position.grid.name(hex) });
}

/** Nobody can board out at sea, so a unit may start aboard a craft that is in its zone. */
export function craftFor(position: Position, reserve: Reserve): UnitState[] {
  const { scenario, grid } = position;
  const unit = unitFrom(scenario, reserve, NO_HEX);
  return zoneHexes(scenario, grid, reserve.zone, unit.side)
    .flatMap((hex) => position.unitsIn(hex))
    .filter((each) => position.has(each, 'amphibious-craft') && hasRoomFor(position, each, unit));
}

function putAboard(turn: Turn, reserve: Reserve, craft: UnitState): void {
  const { position } = turn;
  bringOn(turn.play, { ...arriving(position, reserve), carrier: craft.id });
  turn.reveal(reserve.id);
  turn.tell('log.boards', reserve.id, { carrier: unitName(position, craft) });
}

/** The default: a gun joins a crew. Then an empty hex before a shared one, and the best cover. */
export function putAnywhere(turn: Turn, reserve: Reserve): boolean {
  const { position } = turn;
  const unmanned = (hex: number): number => {
    const unit = unitFrom(position.scenario, reserve, hex);
    if (!refuseCrew(position, unit)) return 0;
    return position.squadsWith(unit).length > 0 ? 1 : 2;
  };
  const crowd = (hex: number): number => position.unitsIn(hex).length;
  const cover = (hex: number): number => coverAt(position, reserve, hex);
  const [hex] = openHexes(position, reserve).sort(
    (a, b) => unmanned(a) - unmanned(b) || crowd(a) - crowd(b) || cover(b) - cover(a),
  );
  if (hex !== undefined) putDown(turn, reserve, hex);
  return hex !== undefined;
}

/** Guns come last, so that their crews are there to join. */
function putAll(turn: Turn, reserves: readonly Reserve[]): void {
  const gun = (each: Reserve): number =>
    Number(turn.position.vehicleType(each)?.kind === 'equipment');
  for (const each of reserves.toSorted((a, b) => gun(a) - gun(b))) {
    const [craft] = putAnywhere(turn, each) ? [] : craftFor(turn.position, each);
    if (craft) putAboard(turn, each, craft);
  }
}

/** Fox, Actions with Equipment: a squad that is to serve a gun has to stay outside. */
function fillOutside(position: Position, form: Form, reserve: Reserve): boolean {
  if (!openHexes(position, reserve).some((hex) => shelterAt(position, reserve, hex))) return false;
  const question = wordQuestion('enter', msg('ask.start-inside'), ['yes', 'no'] as const, (word) =>
    msg(`word.${word}`),
  );
  return form.option(question, 'yes') === 'no';
}

export function fillPlace(position: Position, form: Form, reserve: Reserve): Deed | undefined {
  const arrival = { ...reserve, outside: fillOutside(position, form, reserve) };
  const refuse = (hex: number) => refuseHex(position, arrival, hex) ?? refusal('outside-zone');
  const hex = form.one(
    hexQuestion(position.grid, msg('ask.place'), () => openHexes(position, arrival), refuse),
  );
  return hex === undefined ? undefined : (turn) => putDown(turn, arrival, hex);
}

function fillAboard(position: Position, form: Form, reserve: Reserve): Deed | undefined {
  const craft = form.one(
    unitQuestion(position, 'carrier', msg('ask.carrier'), () => craftFor(position, reserve)),
  );
  return craft && ((turn) => putAboard(turn, reserve, craft));
}

function fillReserve(position: Position, form: Form, reserves: Reserve[]): Reserve | undefined {
  const look = (each: Reserve) => ({
    label: unitName(position, each),
    detail: figuresText(each.pieces),
  });
  const question = { field: 'unit', ask: msg('ask.unit'), among: () => reserves, look };
  const [first] = reserves;
  return first && form.option({ ...question, value: ({ id }) => id }, first);
}

/** The units that can come on, and by which way. One that is blocked waits for the next round. */
export function due(position: Position, side: string, round: number) {
  const waiting = reservesOf(position, side).filter((each) => each.round <= round);
  const placed = waiting.filter((each) => openHexes(position, each).length > 0);
  const carried = waiting.filter((each) => craftFor(position, each).length > 0);
  return { placed, carried, all: [...new Set([...placed, ...carried])] };
}

export const deploymentProcedures: Procedures<'deploy'> = {
  deploy: {
    run(turn, task) {
      if (due(turn.position, task.side, task.round).all.length > 0) turn.play.ask(task.side, task);
    },
    decide(position, task, form) {
      const { placed, carried, all } = due(position, task.side, task.round);
      form.title = msg(task.round === 0 ? 'title.deploy' : 'title.reinforce');
      // The task comes round again, since a craft that is put down makes room for passengers.
      const again =
        (deed: Deed): Deed =>
        (turn) => {
          deed(turn);
          turn.play.next(task);
        };
      const way = (id: 'place' | 'aboard', reserves: Reserve[], fillWay: typeof fillPlace) => {
        const fill = (): Deed | undefined => {
          const reserve = fillReserve(position, form, reserves);
          const deed = reserve && fillWay(position, form, reserve);
          return deed && again(deed);
        };
        return reserves.length > 0 ? [{ id, label: msg(`button.${id}`), fill }] : [];
      };
      const byHand = [...way('place', placed, fillPlace), ...way('aboard', carried, fillAboard)];
      const auto: Branch<Deed> = {
        id: 'default',
        label: msg('button.place-all'),
        fill: () => again((turn) => putAll(turn, all)),
      };
      return branch(form, 'play', '', [...byHand, auto], byHand[0]);
    },
  },
};
