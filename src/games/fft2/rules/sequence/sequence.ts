import { sideName, sidesFrom } from '../../../../engine/setup/sides.ts';
import { resultOf, type Moment } from '../../../../engine/rules/victory.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { movedFar, hasFired, hasMoved, refuseFirer } from '../combat/readiness.ts';
import { is, noteOf, onMap, unitsAmong, type Position, type Stand } from '../position.ts';
import { settled } from '../forces/settle.ts';
import type { Fft2Task } from '../tasks.ts';
import { checksOf, lossChecks } from '../combat/checks.ts';
import { reservesOf } from '../forces/deployment.ts';
import { markCohesion } from '../movement/movement-phase.ts';
import { scoreObjectives, takeControl } from './control.ts';
import { discharge } from '../artillery/smoke.ts';
import type { Procedures, Turn } from '../turn.ts';

/** Rulebook 3.2. A task with nothing to decide passes by itself. */
function playerTurn(position: Position, side: string): Fft2Task[] {
  const each = (task: (other: string) => Fft2Task): Fft2Task[] =>
    position.otherSides(side).map(task);
  const phase = (id: string, ...tasks: Fft2Task[]): Fft2Task[] => [
    { type: 'phase', phase: `${id}-phase` },
    ...tasks,
    { type: 'phase-end' },
  ];
  const overwatch = each((other) => ({ type: 'fire', side: other, occasion: 'overwatch' }));
  return [
    ...phase(
      'command',
      { type: 'lift-smoke' },
      { type: 'place-barrages' },
      { type: 'deploy', side },
    ),
    ...phase('overwatch-first', ...overwatch),
    ...phase(
      'movement',
      { type: 'cohesion' },
      { type: 'movement' },
      ...each((other) => ({ type: 'pivot', side: other })),
      { type: 'rescue' },
    ),
    { type: 'close-combat' },
    ...phase('overwatch-last', ...overwatch),
    ...phase(
      'fire',
      { type: 'fire', side, occasion: 'fire' },
      ...each((other) => ({ type: 'fire', side: other, occasion: 'held' })),
    ),
    { type: 'place-overwatch' },
    ...phase('artillery', ...each((other) => ({ type: 'land', side: other }))),
    ...phase('final', { type: 'final-phase' }),
    { type: 'end-turn' },
  ];
}

/** Rulebook 5.9: a broken stand counts half. */
export function lossesOf({ state }: Position, side: string): number {
  return state.lost.reduce(
    (sum, stand) => sum + (stand.side !== side ? 0 : is(stand, 'broken') ? 0.5 : 1),
    0,
  );
}

function endIfWon(turn: Turn, moment: Moment): boolean {
  const { position } = turn;
  const standing = {
    survives: (side: string) =>
      position.standsOf(side).some(onMap) || reservesOf(position, side).length > 0,
    losses: (side: string) => lossesOf(position, side),
  };
  const result = resultOf(position.board.setup, position.grid, position.state, standing, moment);
  if (result) turn.play.emit({ type: 'ended', result });
  return result !== undefined;
}

/** Rulebook 12.6, 12.8. Neither marker costs a stand anything, so each gets the best that it may have. */
function waitingMarker(position: Position, stand: Stand): string | undefined {
  if (position.hexOf(stand) === NO_HEX || hasFired(stand)) return undefined;
  const { weapons, artillery } = position.profile(stand);
  const rested = { ...stand, data: { ...stand.data, 'fired-early': 0 } };
  if ((weapons.length === 0 && !artillery) || refuseFirer(position, rested, 'fire'))
    return undefined;
  const steady =
    !hasMoved(position, stand) ||
    (position.has(stand, 'advanced-stabilization') && !movedFar(position, stand));
  if (steady) return 'overwatch';
  return noteOf(stand, 'fired-early') > 0 ? undefined : 'hold-fire';
}

function beginPhase(turn: Turn, phase: string): void {
  const { state, flow } = turn.position;
  const own = turn.position.standsOf(flow.side);
  turn.play.emit({ type: 'phase-begun', round: state.round, phase });
  turn.setFlow({ targets: [], orders: [] });
  if (phase === 'command-phase') {
    for (const stand of own) {
      turn.forget(stand, 'spent', 'travelled', 'from', 'fired-early');
      turn.play.unmark(stand.id, 'moved', 'strategic', 'hold-fire');
    }
  } else if (phase === 'fire-phase') {
    for (const stand of own) {
      turn.forget(stand, 'shots-', 'fire-kind');
      turn.setData(stand.id, { waited: Number(onMap(stand) && !is(stand, 'moved')) });
      turn.play.unmark(stand.id, 'overwatch');
    }
    for (const unit of unitsAmong(turn.position.standsOf(flow.side))) {
      markCohesion(
        turn,
        unit,
        unit.find((stand) => is(stand, 'command')),
        true,
      );
    }
  }
  turn.loseTrack();
  turn.spot();
}

export const sequenceProcedures: Procedures<
  'setup' | 'player-turn' | 'phase' | 'phase-end' | 'place-overwatch' | 'final-phase' | 'end-turn'
> = {
  /** The attacker picks its force first, and deploys last. */
  setup: {
    run(turn) {
      const { sides, musters = [] } = turn.position.scenario;
      const [first] = sides;
      if (!first) {
        turn.play.emit({ type: 'ended', result: { text: msg('victory.no-forces') } });
        return;
      }
      turn.play.emit({ type: 'phase-begun', round: 1, phase: 'setup' });
      turn.setFlow({ side: first.id, unseenCaptures: [] });
      for (const stand of settled(turn.position).units) turn.play.change(stand.id, () => stand);
      turn.play.next(
        ...musters.map(({ side, zone }): Fft2Task => ({ type: 'call-signs', side, zone })),
        ...sides.toReversed().map(({ id }): Fft2Task => ({ type: 'deploy', side: id })),
        { type: 'player-turn', side: first.id, round: 1 },
      );
    },
  },

  'player-turn': {
    run(turn, { side, round }) {
      turn.play.emit({ type: 'phase-begun', round, phase: 'command-phase' });
      turn.setFlow({ side });
      if (turn.position.playerTurn === 1) {
        turn.spot();
        takeControl(turn);
      }
      turn.play.note(
        msg('fft2.log.turn', { round, side: sideName(turn.position.board.setup, side) }),
      );
      turn.play.next(...playerTurn(turn.position, side));
    },
  },

  phase: { run: (turn, { phase }) => beginPhase(turn, phase) },

  'phase-end': {
    run(turn, task) {
      const wading = turn.position.state.units.find((stand) => noteOf(stand, 'bog') > 0);
      // Rulebook 7.12, for either side: a stand may scoot into a swamp in the enemy's turn.
      if (wading) {
        turn.play.next({ type: 'swamp', side: wading.side }, task);
        return;
      }
      discharge(turn);
      const due = turn.position.state.units.filter((stand) => is(stand, 'check'));
      turn.play.next(...checksOf(due, 'fire'), { type: 'aftermath' });
    },
  },

  'place-overwatch': {
    run(turn) {
      const { position } = turn;
      for (const stand of position.standsOf(position.flow.side)) {
        const marker = waitingMarker(position, stand);
        if (marker !== undefined) turn.mark(stand.id, marker);
      }
    },
  },

  'final-phase': {
    run(turn) {
      const { state, flow } = turn.position;
      for (const stand of state.units) {
        turn.play.unmark(stand.id, 'fired');
        if (stand.side !== flow.side) continue;
        if (noteOf(stand, 'pin-kept') > 0) turn.setData(stand.id, { 'pin-kept': 0 });
        else turn.play.unmark(stand.id, 'pinned', 'suppressed');
      }
      turn.play.next(...lossChecks(turn));
    },
  },

  'end-turn': {
    run(turn) {
      const { scenario, board, flow } = turn.position;
      const [, next = flow.side] = sidesFrom(board.setup, flow.side);
      const roundEnds = next === scenario.sides[0]?.id;
      takeControl(turn);
      if (roundEnds) scoreObjectives(turn);
      if (endIfWon(turn, roundEnds ? 'round-end' : 'any-time')) return;
      turn.play.next({
        type: 'player-turn',
        side: next,
        round: turn.play.state.round + Number(roundEnds),
      });
    },
  },
};
