import type { State } from '../../engine/battle/state.ts';
import { inForce, viewIn, type Feed } from '../../session/feed/feed.ts';

/** A reaction, such as op fire, is asked of one side in the other's turn. So a game's flow names the side, if it can. */
function turnIn({ flow, prompt }: State): string | undefined {
  const named = 'side' in flow && typeof flow.side === 'string' && flow.side !== '';
  return named ? String(flow.side) : prompt?.side;
}

/**
 * The enemy's last turn, or the one under way: the updates after the state number `since`, as far
 * as `until`. With no `side`, as for a spectator, it is the turn before the present one.
 */
export function lastEnemyTurn(
  feed: Feed,
  side = turnIn(viewIn(feed)),
): { since: number; until: number } | undefined {
  const updates = inForce(feed.updates).filter(({ cause }) => cause !== 'undo');
  // An update belongs to the turn in which its command was given.
  const isEnemys = (_: unknown, index: number): boolean => {
    const before = updates[index - 1];
    return before !== undefined && (turnIn(before.view) ?? side) !== side;
  };
  const last = updates.findLastIndex(isEnemys);
  const start = updates.slice(0, last).findLastIndex((each, index) => !isEnemys(each, index));
  const [since, until] = [updates[start]?.stateNumber, updates[last]?.stateNumber];
  return since === undefined || until === undefined ? undefined : { since, until };
}
