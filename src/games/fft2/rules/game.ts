import type { Game } from '../../../engine/game.ts';
import { bindRules } from '../../../engine/rules/bind-rules.ts';
import type { Setup } from '../../../engine/setup/rules-data.ts';
import { POINTS } from '../../../engine/rules/victory.ts';
import { msg } from '../../../text/messages.ts';
import { Board } from './board.ts';
import { afterMovementProcedures } from './movement/after-movement.ts';
import { attackAnyway, moveAnyway } from './sequence/anyway.ts';
import { attackProcedures } from './combat/attack.ts';
import { barrageProcedures } from './artillery/barrage.ts';
import { checkProcedures } from './combat/checks.ts';
import { closeCombatProcedures } from './combat/close-combat.ts';
import { deploymentProcedures } from './forces/deployment.ts';
import { firingProcedures } from './combat/firing.ts';
import { missionProcedures } from './artillery/missions.ts';
import { movementProcedures } from './movement/movement-phase.ts';
import { sequenceProcedures } from './sequence/sequence.ts';
import { fillDischargers, smokeProcedures } from './artillery/smoke.ts';
import { steppingProcedures } from './movement/stepping.ts';
import { Turn, type Procedures } from './turn.ts';
import { Position } from './position.ts';
import { amend, oddsOf, reachOf, stepCostOf } from './queries.ts';
import { settled } from './forces/settle.ts';
import { faceOf, recruitsOf, sheetOf } from './display/sheet.ts';
import { sightBetween, visibleFrom } from './sight/sight.ts';
import { describeHex, guidesOf, headlineOf, statusOf } from './display/status.ts';
import type { Fft2Task } from './tasks.ts';
import { viewOf } from './view.ts';

export const PROCEDURES: Procedures<Fft2Task['type']> = {
  ...sequenceProcedures,
  ...deploymentProcedures,
  ...smokeProcedures,
  ...missionProcedures,
  ...movementProcedures,
  ...steppingProcedures,
  ...afterMovementProcedures,
  ...closeCombatProcedures,
  ...firingProcedures,
  ...attackProcedures,
  ...barrageProcedures,
  ...checkProcedures,
};

export function fistfulOfTows(setup: Setup): Game {
  const board = new Board(setup);
  const {
    at,
    viewer,
    orderOf,
    play: procedures,
  } = bindRules<Fft2Task, Position, Turn>(
    PROCEDURES,
    (state) => new Position(board, state),
    (play) => new Turn(board, play),
  );

  return {
    ...procedures,
    begin: (play) => play.next({ type: 'setup' }),
    outOfTurn: [
      {
        id: 'dischargers',
        label: msg('fft2.dischargers'),
        fill: (view, side, form) => orderOf(fillDischargers(at(view), side, form)),
      },
    ],
    settle: (state) => settled(at(state)),
    amend: (state, unit) => amend(at(state), unit),
    recruits: (state, nation) => recruitsOf(at(state), nation),
    tallies: [{ name: POINTS, label: msg('value.points') }],
    // Every decision is one task of a turn that is queued whole, so it can simply go unmade.
    skip: () => undefined,
    moveAnyway: (play, id, hex) => moveAnyway(new Turn(board, play), id, hex),
    attackAnyway: (view, form, unit, target) => orderOf(attackAnyway(at(view), form, unit, target)),
    view: viewer(viewOf),

    reach: (view, unit) => reachOf(at(view), unit),
    stepCost: (view, unit, from, to) => stepCostOf(at(view), unit, from, to),
    sight: (view, from, to) => sightBetween(at(view), from, to),
    visibleFrom: (view, hex, unit) => visibleFrom(at(view), hex, unit),
    odds: (view, attacker, target, request) => oddsOf(at(view), attacker, target, request),

    guides: (view, unit) => guidesOf(at(view), unit),
    name: (view, unit) => at(view).name(unit),
    face: (view, unit) => faceOf(at(view), unit),
    sheet: (view, unit) => sheetOf(at(view), unit),
    describeHex: (view, hex) => describeHex(at(view), hex),
    headline: (view) => headlineOf(at(view)),
    status: (view) => statusOf(at(view)),
  };
}
