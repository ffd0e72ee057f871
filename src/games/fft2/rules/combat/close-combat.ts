import { onMap } from '../../../../engine/battle/state.ts';
import { TICKS } from '../../../../engine/movement/roads.ts';
import { msg } from '../../../../text/text.ts';
import { directionTo, inArc } from '../movement/facing.ts';
import { is, countOf, type Fft2Position, type Stand } from '../position.ts';
import type { Fft2Task } from '../tasks.ts';
import type { Procedures, Fft2Transaction } from '../transaction.ts';
import { checksOf } from './checks.ts';
import { TargetFinder } from './targeting.ts';

// Chapter 16. All of a phase's close combats are fought together, a round at a time.

const foesOf = (position: Fft2Position, stand: Stand): Stand[] =>
  position.enemiesBeside(position.hexOf(stand), stand.side);

function attackers(position: Fft2Position): Stand[] {
  return position.movingStands.filter((stand) => stand.data?.engaged);
}

/** Everybody within an inch of the enemy, passengers too. */
function fighters(position: Fft2Position): Stand[] {
  return position.state.units.filter((stand) => foesOf(position, stand).length > 0);
}

/** Stands that cannot harm each other would otherwise fight for ever. */
function goesOn(position: Fft2Position): boolean {
  const threatens = (stand: Stand): boolean =>
    new TargetFinder(position, stand, 'close').threatens(foesOf(position, stand));
  const engaged = attackers(position).some((stand) => foesOf(position, stand).length > 0);
  return engaged && fighters(position).some(threatens);
}

/** Rulebook 16.5. */
function underTankAssault(position: Fft2Position): Stand[] {
  const byTank = (stand: Stand): boolean =>
    foesOf(position, stand).some((foe) => position.isTank(foe) && foe.data?.engaged);
  return fighters(position)
    .filter((stand) => onMap(stand) && position.isOnFoot(stand) && !position.has(stand, 'observer'))
    .filter(byTank);
}

/** Rulebook 16.6: the most tanks ahead, then the most enemies. It turns only if that gains something. */
function bestFacing(position: Fft2Position, stand: Stand): number | undefined {
  const { grid } = position;
  const [now, foes] = [position.facingOf(stand), foesOf(position, stand)];
  if (now === undefined) return undefined;
  const worth = (facing: number): number =>
    foes
      .filter(({ hex }) => inArc(grid, stand.hex, facing, hex))
      .reduce((sum, foe) => sum + (position.isTank(foe) ? foes.length : 1), 0);
  const squarely = foes.map(({ hex }) => directionTo(grid, stand.hex, hex));
  return [now, ...squarely, 0, 1, 2, 3, 4, 5].sort((a, b) => worth(b) - worth(a))[0];
}

function finish(tx: Fft2Transaction): void {
  const only = attackers(tx.position).map(({ id }) => id);
  for (const id of only) tx.setData(id, { engaged: false });
  tx.setFlow({ combatRound: 0, targets: [], orders: [] });
  const { side } = tx.position.flow;
  tx.next(
    { type: 'movement', only },
    ...tx.position.otherSides(side).map((other): Fft2Task => ({ type: 'pivot', side: other })),
    { type: 'swamp', side },
    { type: 'phase-end' },
    { type: 'close-combat' },
  );
}

export const closeCombatProcedures: Procedures<'close-combat' | 'close-round' | 'close-pivot'> = {
  'close-combat': {
    run(tx) {
      const { position } = tx;
      if (attackers(position).length === 0) return;
      tx.setFlow({ combatRound: 0, orders: [] });
      tx.next(
        { type: 'phase', phase: 'close-combat-phase' },
        ...checksOf(underTankAssault(position), 'tank-assault'),
        { type: 'close-round' },
      );
    },
  },

  'close-round': {
    run(tx, task) {
      const { side, combatRound: fought } = tx.position.flow;
      const quiet = fought > 1 && tx.position.state.units.every(({ data }) => !data?.closeFire);
      for (const stand of tx.position.state.units) {
        tx.setData(stand.id, { closeFire: undefined, ...(fought > 0 && { cowed: false }) });
        if (fought > 0 && stand.data?.engaged)
          tx.setData(stand.id, { spent: countOf(stand, 'spent') + TICKS });
      }
      tx.setFlow({ combatRound: fought + 1, targets: [] });
      const cowed = tx.position.state.units.some((stand) => stand.data?.cowed);
      // A round in which nobody chose to fire ends it too.
      if (quiet || (!cowed && !goesOn(tx.position))) {
        finish(tx);
        return;
      }
      tx.note(msg('fft2.occasion.close', { round: fought + 1 }));
      const exchange = [...tx.position.otherSides(side), side].flatMap((each): Fft2Task[] => [
        { type: 'fire', side: each, occasion: 'close' },
        { type: 'aftermath' },
        { type: 'close-pivot', side: each },
      ]);
      tx.next(...exchange, task);
    },
  },

  'close-pivot': {
    run(tx, { side }) {
      const { position } = tx;
      for (const stand of position.standsOf(side)) {
        if (!onMap(stand) || is(stand, 'stuck')) continue;
        const facing = bestFacing(position, stand);
        if (facing !== undefined) tx.face(stand, facing);
      }
    },
  },
};
