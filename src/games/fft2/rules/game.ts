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
import type { Fft2Task, Fft2Types } from './tasks.ts';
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
  return bindRules<Fft2Types, Position, Turn>({
    position: (state) => new Position(board, state),
    Transaction: Turn,
    firstTask: { type: 'setup' },
    procedures: PROCEDURES,
    outOfTurn: [{ id: 'dischargers', label: msg('fft2.dischargers'), fill: fillDischargers }],
    upgrade: { unitData: (notes) => notes },
    settle: settled,
    amend,
    recruits: recruitsOf,
    tallies: [{ name: POINTS, label: msg('value.points') }],
    // Every decision is one task of a turn that is queued whole, so it can simply go unmade.
    skip: () => undefined,
    moveAnyway,
    attackAnyway,
    view: viewOf,
    reach: reachOf,
    stepCost: stepCostOf,
    sight: sightBetween,
    visibleFrom,
    odds: oddsOf,
    guides: guidesOf,
    face: faceOf,
    sheet: sheetOf,
    describeHex,
    headline: headlineOf,
    status: statusOf,
  });
}
