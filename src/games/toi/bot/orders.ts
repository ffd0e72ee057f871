import { garrisonOf, marchOf, pressureOn, type Goal } from './goals.ts';
import { best, ranked, sum } from '../../../bot/lists.ts';
import type { Piece, Snapshot } from './snapshot.ts';
import { WEIGHTS } from './weights.ts';

/** A goal that cannot be reached in time counts as this many rounds farther. */
const TOO_LATE = 2;

function needOf(snapshot: Snapshot, goal: Goal, attacking: boolean): number {
  if (goal.kind !== 'keep') return 8 + garrisonOf(snapshot, snapshot.side, goal.hex);
  // A side with more to take leaves only a guard behind.
  return (1 + pressureOn(snapshot, goal.hex)) * (attacking ? 0.25 : 1);
}

/** Shares a side's units among its goals: each goes to the nearest that is short of troops. */
export function ordersOf(
  snapshot: Snapshot,
  goals: readonly Goal[],
  attacking: boolean,
): Map<Piece, Goal> {
  const troops = snapshot.friends.filter(({ stats }) => stats.armed);
  const posts = goals
    .filter(({ kind }) => kind !== 'chance')
    .map((goal) => ({ goal, need: needOf(snapshot, goal, attacking), sent: 0 }));
  const scale = sum(troops, ({ stats }) => stats.worth) / sum(posts, ({ need }) => need);
  const marches = troops.map((piece) => ({
    piece,
    rounds: posts.map(({ goal }) => marchOf(snapshot, piece, goal.hex)),
  }));
  const orders = new Map<Piece, Goal>();
  for (const { piece, rounds } of ranked(marches, (each) => -Math.min(...each.rounds))) {
    const [, post] =
      best(posts.entries(), ([index, { need, sent }]) => {
        const march = rounds[index] ?? 0;
        const late = march > snapshot.roundsLeft + 1 ? TOO_LATE : 0;
        return -march - late - (WEIGHTS.spread * (sent + piece.stats.worth / 2)) / (need * scale);
      }) ?? [];
    if (!post) break;
    post.sent += piece.stats.worth;
    orders.set(piece, post.goal);
  }
  // A carrier goes where its first passenger is wanted.
  for (const piece of snapshot.friends) {
    const goal = piece.riders[0] && orders.get(piece.riders[0]);
    if (goal) orders.set(piece, goal);
  }
  return orders;
}
