import type { Victory } from '../../schema/scenario.ts';
import { msg, type Text } from '../../text/text.ts';
import { sideName } from '../setup/sides.ts';
import { holderOf, tallyOf, type Result } from '../battle/state.ts';
import type { Position } from './position.ts';

export type Moment = 'any-time' | 'round-end';

/** What the ruleset makes of the forces. */
export interface Standing {
  /** Whether the side has anything left to fight with, now or to come. */
  survives: (side: string) => boolean;
  losses: (side: string) => number;
}

export const POINTS = 'points';

export function describeVictory({ condition, hexes, count }: Victory, rounds = 0): Text {
  const needed = count ?? hexes.length;
  const all = needed === hexes.length ? 'yes' : 'no';
  return msg(`victory.${condition}`, { hexes, count: needed, all, rounds });
}

/** Conditions are tried in the scenario's order; holding out comes after all others. */
export function resultOf(
  { board, grid, state }: Pick<Position, 'board' | 'grid' | 'state'>,
  standing: Standing,
  moment: Moment,
): Result | undefined {
  const { victory, rounds, sides } = board.setup.scenario;
  const roundEnd = moment === 'round-end';
  const last = roundEnd && state.round >= (rounds ?? Infinity);

  /** Of two sides that reach their points together, the one with more wins. */
  const outscores = ({ side, condition, count = Infinity }: Victory, points: number): boolean =>
    condition === 'points' && tallyOf(state, side, POINTS) >= Math.max(count, points + 1);

  function met({ side, condition, hexes, count }: Victory): boolean {
    const enemies = sides.map(({ id }) => id).filter((id) => id !== side);
    const held = hexes.filter((hex) => holderOf(state, grid.find(hex)) === side).length;
    const points = tallyOf(state, side, POINTS);
    switch (condition) {
      case 'hold':
      case 'hold-at-end':
        return (condition === 'hold' ? roundEnd : last) && held >= (count ?? hexes.length);
      case 'hold-out':
        return last;
      case 'eliminate':
        return enemies.length > 0 && !enemies.some(standing.survives);
      case 'losses':
        return enemies.reduce((sum, id) => sum + standing.losses(id), 0) >= (count ?? 1);
      case 'points':
        if (count === undefined)
          return last && enemies.every((id) => tallyOf(state, id, POINTS) < points);
        return roundEnd && points >= count && !victory.some((rival) => outscores(rival, points));
    }
  }

  const won =
    victory.find((each) => each.condition !== 'hold-out' && met(each)) ?? victory.find(met);
  if (!won) return last ? { text: msg('victory.draw') } : undefined;
  const side = sideName(board.setup, won.side);
  return { winner: won.side, text: msg('victory.won', { side, by: describeVictory(won, rounds) }) };
}
