import type { State } from '../../engine/battle/state.ts';
import { inForce, viewIn, type Feed, type Happening } from '../../session/feed/feed.ts';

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

/** The enemy's moves and shots in that turn, and the losses in it, as far as the state number `played`. */
export function lastTurnHappenings(feed: Feed, side?: string, played = Infinity): Happening[] {
  const { since = 0, until = 0 } = lastEnemyTurn(feed, side) ?? {};
  return inForce(feed.updates)
    .filter(({ stateNumber }) => stateNumber > since && stateNumber <= Math.min(until, played))
    .flatMap(({ happenings, view }) =>
      happenings.filter((each) => {
        if (each.type === 'fired') return each.side !== side;
        if (each.type !== 'moved') return each.type === 'lost';
        const units = [...view.units, ...view.lost];
        return !units.some((unit) => unit.id === each.unit && unit.side === side);
      }),
    );
}
