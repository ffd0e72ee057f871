import { TICKS } from '../../../../engine/movement/roads.ts';
import { msg } from '../../../../text/messages.ts';
import { directionTo, facingOf, inArc } from '../movement/facing.ts';
import { is, noteOf, onMap, type Position, type Stand } from '../position.ts';
import { Gunner } from './targeting.ts';
import type { Fft2Task } from '../tasks.ts';
import { checksOf } from './checks.ts';
import type { Procedures, Turn } from '../turn.ts';

// Chapter 16. All of a phase's close combats are fought together, a round at a time.

const foesOf = (position: Position, stand: Stand): Stand[] =>
  position.enemiesBeside(position.hexOf(stand), stand.side);

function attackers(position: Position): Stand[] {
  return position.standsOf(position.flow.side).filter((stand) => noteOf(stand, 'engaged') > 0);
}

/** Everybody within an inch of the enemy, passengers too. */
function fighters(position: Position): Stand[] {
  return position.state.units.filter((stand) => foesOf(position, stand).length > 0);
}

/** Stands that cannot harm each other would otherwise fight for ever. */
function goesOn(position: Position): boolean {
  const engaged = attackers(position).some((stand) => foesOf(position, stand).length > 0);
  return (
    engaged &&
    fighters(position).some((stand) =>
      new Gunner(position, stand, 'close').threatens(foesOf(position, stand)),
    )
  );
}

/** Rulebook 16.5. */
function underTankAssault(position: Position): Stand[] {
  const byTank = (stand: Stand): boolean =>
    foesOf(position, stand).some((foe) => position.isTank(foe) && noteOf(foe, 'engaged') > 0);
  return fighters(position).filter(
    (stand) =>
      onMap(stand) &&
      position.profile(stand).moveClass === 'leg' &&
      !position.has(stand, 'observer') &&
      byTank(stand),
  );
}

/** Rulebook 16.6: the most tanks ahead, then the most enemies. It turns only if that gains something. */
function bestFacing(position: Position, stand: Stand): number | undefined {
  const { grid } = position;
  const [now, foes] = [facingOf(position, stand), foesOf(position, stand)];
  if (now === undefined) return undefined;
  const worth = (facing: number): number =>
    foes
      .filter(({ hex }) => inArc(grid, stand.hex, facing, hex))
      .reduce((sum, foe) => sum + (position.isTank(foe) ? foes.length : 1), 0);
  const squarely = foes.map(({ hex }) => directionTo(grid, stand.hex, hex));
  return [now, ...squarely, 0, 1, 2, 3, 4, 5].sort((a, b) => worth(b) - worth(a))[0];
}

function finish(turn: Turn): void {
  const only = attackers(turn.position).map(({ id }) => id);
  for (const id of only) turn.setData(id, { engaged: 0 });
  turn.setFlow({ combatRound: 0, targets: [], orders: [] });
  const pivots = turn.position
    .otherSides(turn.position.flow.side)
    .map((side): Fft2Task => ({ type: 'pivot', side }));
  turn.play.next(
    { type: 'movement', only },
    ...pivots,
    { type: 'swamp', side: turn.position.flow.side },
    { type: 'phase-end' },
    { type: 'close-combat' },
  );
}

export const closeCombatProcedures: Procedures<'close-combat' | 'close-round' | 'close-pivot'> = {
  'close-combat': {
    run(turn) {
      const { position } = turn;
      if (attackers(position).length === 0) return;
      turn.setFlow({ combatRound: 0, orders: [] });
      turn.play.next(
        { type: 'phase', phase: 'close-combat-phase' },
        ...checksOf(underTankAssault(position), 'tank-assault'),
        { type: 'close-round' },
      );
    },
  },

  'close-round': {
    run(turn, task) {
      const { side, combatRound: fought } = turn.position.flow;
      const quiet =
        fought > 1 &&
        turn.position.state.units.every((stand) =>
          Object.keys(stand.data ?? {}).every((note) => !note.startsWith('close-')),
        );
      for (const stand of turn.position.state.units) {
        turn.forget(stand, 'close-', ...(fought > 0 ? ['cowed'] : []));
        if (fought > 0 && noteOf(stand, 'engaged') > 0)
          turn.setData(stand.id, { spent: noteOf(stand, 'spent') + TICKS });
      }
      turn.setFlow({ combatRound: fought + 1, targets: [] });
      const cowed = turn.position.state.units.some((stand) => noteOf(stand, 'cowed') > 0);
      // A round in which nobody chose to fire ends it too.
      if (quiet || (!cowed && !goesOn(turn.position))) {
        finish(turn);
        return;
      }
      turn.play.note(msg('fft2.occasion.close', { round: fought + 1 }));
      const exchange = [...turn.position.otherSides(side), side].flatMap((each): Fft2Task[] => [
        { type: 'fire', side: each, occasion: 'close' },
        { type: 'aftermath' },
        { type: 'close-pivot', side: each },
      ]);
      turn.play.next(...exchange, task);
    },
  },

  'close-pivot': {
    run(turn, { side }) {
      const { position } = turn;
      for (const stand of position
        .standsOf(side)
        .filter((each) => onMap(each) && !is(each, 'stuck'))) {
        const facing = bestFacing(position, stand);
        if (facing !== undefined) turn.face(stand, facing);
      }
    },
  },
};
