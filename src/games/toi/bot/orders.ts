import { garrisonOf, marchOf, pressureOn, type Goal } from './goals.ts';
import { best, ranked, sum } from '../../../bot/lists.ts';
import type { Piece, Survey } from './survey.ts';
import { WEIGHTS } from './weights.ts';

/** A goal that cannot be reached in time counts as this many rounds farther. */
const TOO_LATE = 2;

function needOf(survey: Survey, goal: Goal, attacking: boolean): number {
  if (goal.kind !== 'keep') return 8 + garrisonOf(survey, survey.side, goal.hex);
  // A side with more to take leaves only a guard behind.
  return (1 + pressureOn(survey, goal.hex)) * (attacking ? 0.25 : 1);
}

/** Shares a side's units among its goals: each goes to the nearest that is short of troops. */
export function ordersOf(
  survey: Survey,
  goals: readonly Goal[],
  attacking: boolean,
): Map<Piece, Goal> {
  const troops = survey.friends.filter(({ kit }) => kit.armed);
  const posts = goals
    .filter(({ kind }) => kind !== 'chance')
    .map((goal) => ({ goal, need: needOf(survey, goal, attacking), sent: 0 }));
  const scale = sum(troops, ({ kit }) => kit.worth) / sum(posts, ({ need }) => need);
  const marches = troops.map((piece) => ({
    piece,
    rounds: posts.map(({ goal }) => marchOf(survey, piece, goal.hex)),
  }));
  const orders = new Map<Piece, Goal>();
  for (const { piece, rounds } of ranked(marches, (each) => -Math.min(...each.rounds))) {
    const [, post] =
      best(posts.entries(), ([index, { need, sent }]) => {
        const march = rounds[index] ?? 0;
        const late = march > survey.roundsLeft + 1 ? TOO_LATE : 0;
        return -march - late - (WEIGHTS.spread * (sent + piece.kit.worth / 2)) / (need * scale);
      }) ?? [];
    if (!post) break;
    post.sent += piece.kit.worth;
    orders.set(piece, post.goal);
  }
  // A carrier goes where its first passenger is wanted.
  for (const piece of survey.friends) {
    const goal = piece.riders[0] && orders.get(piece.riders[0]);
    if (goal) orders.set(piece, goal);
  }
  return orders;
}
