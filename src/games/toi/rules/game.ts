import type { Game } from '../../../engine/game.ts';
import { bindRules } from '../../../engine/rules/bind-rules.ts';
import { refusal, type Refusal } from '../../../engine/refusal.ts';
import type { Setup } from '../../../engine/setup/rules-data.ts';
import { unitOf, type UnitState } from '../../../engine/battle/state.ts';
import { POINTS } from '../../../engine/rules/victory.ts';
import { msg } from '../../../text/messages.ts';
import { Board } from './board.ts';
import { seizedGuns } from './movement/equipment.ts';
import { unitName } from './display/names.ts';
import { attackAnyway, moveAnyway, skip } from './actions/anyway.ts';
import { COMMAND } from './round/cards.ts';
import { inCave } from './movement/caves.ts';
import { fillOrders } from './combat/op-fire.ts';
import { PROCEDURES } from './procedures.ts';
import { hasRoomFor } from './movement/transport.ts';
import { Turn } from './turn.ts';
import { onMap, Position } from './position.ts';
import { oddsOf, reachOf, stepCostOf } from './queries.ts';
import { recruitsOf } from './forces/recruits.ts';
import { faceOf, sheetOf } from './display/sheet.ts';
import { eyeIn, eyeOf, sightBetween, visibleFrom } from './combat/sight.ts';
import { describeHex, headlineOf, statusOf } from './display/status.ts';
import type { ToiTask } from './tasks.ts';
import { refuseStay } from './movement/terrain-costs.ts';
import { groupOf, refuseMarkers, refusePieces, refuseShelter } from './forces/unit-faults.ts';
import { knownForces, viewOf } from './view.ts';

/** Whether everyone of the unit's side who is aboard something would still fit. */
function refuseLoads({ board, state }: Position, edited: UnitState): Refusal | undefined {
  const units = state.units.map((unit) => (unit.id === edited.id ? edited : unit));
  const fits = (rider: UnitState): boolean => {
    const carrier = units.find(({ id }) => id === rider.carrier);
    if (!carrier || rider.side !== edited.side) return true;
    const ashore = new Position(board, { ...state, units: units.filter((unit) => unit !== rider) });
    return hasRoomFor(ashore, carrier, rider);
  };
  return units.every(fits) ? undefined : refusal('no-room-aboard');
}

/** The later of two markers of a group wins, and a unit that is moved leaves its fortification. */
function amend(position: Position, edited: UnitState): UnitState | Refusal {
  const moved = unitOf(position.state, edited.id)?.hex !== edited.hex;
  const markers = [...new Set(edited.markers)].filter((marker, index, all) => {
    const group = groupOf(position, marker);
    if (group === undefined) return true;
    if (moved && group === 'fortification') return false;
    return !all.slice(index + 1).some((later) => groupOf(position, later) === group);
  });
  const unit = { ...edited, markers, ...(moved && { notes: undefined }) };
  return (
    refusePieces(position, unit.pieces) ??
    refuseMarkers(position, unit) ??
    (onMap(unit) ? refuseStay(position, unit, unit.hex) : undefined) ??
    refuseShelter(position, unit, position.friendsBeside(unit)) ??
    (inCave(unit) && !position.isSquad(unit) ? refusal('not-on-map') : undefined) ??
    refuseLoads(position, unit) ??
    unit
  );
}

/** Tide of Iron, with whichever expansions the setup's rules hold. */
export function tideOfIron(setup: Setup): Game {
  const board = new Board(setup);
  const {
    at,
    viewer,
    orderOf,
    play: procedures,
  } = bindRules<ToiTask, Position, Turn>(
    PROCEDURES,
    (state) => new Position(board, state),
    (play) => new Turn(board, play),
  );

  return {
    ...procedures,
    begin: (play) => play.next({ type: 'setup' }),
    outOfTurn: [
      {
        id: 'standing-orders',
        label: msg('title.standing-orders'),
        fill: (view, side, form) => orderOf(fillOrders(at(view), side, form)),
      },
    ],
    settle(state) {
      const guns = seizedGuns(at(state));
      return { ...state, units: state.units.map((u) => guns.find(({ id }) => id === u.id) ?? u) };
    },
    amend: (state, unit) => amend(at(state), unit),
    recruits: (state, nation) => recruitsOf(at(state), nation),
    tallies: ([COMMAND, POINTS] as const).map((name) => ({ name, label: msg(`value.${name}`) })),
    skip: (play, task) => skip(new Turn(board, play), task),
    moveAnyway: (play, id, hex) => moveAnyway(new Turn(board, play), id, hex),
    attackAnyway: (view, form, unit, target) => orderOf(attackAnyway(at(view), form, unit, target)),
    view: viewer(viewOf),
    knownForces: (side) => knownForces(setup.scenario, side),

    reach: (view, unit) => reachOf(at(view), unit),
    stepCost: (view, unit, from, to) => stepCostOf(at(view), unit, from, to),
    sight: (view, from, to) => sightBetween(at(view), eyeIn(at(view), from), eyeIn(at(view), to)),
    visibleFrom: (view, hex, unit) =>
      visibleFrom(at(view), unit ? eyeOf(at(view), unit) : eyeIn(at(view), hex)),
    odds: (view, attacker, target, request) => oddsOf(at(view), attacker, target, request),

    name: (view, unit) => unitName(at(view), unit),
    face: (view, unit) => faceOf(at(view), unit),
    sheet: (view, unit) => sheetOf(at(view), unit),
    describeHex: (view, hex) => describeHex(at(view), hex),
    headline: (view) => headlineOf(at(view)),
    status: (view) => statusOf(at(view)),
  };
}
