import { least } from '../../../bot/lists.ts';
import type { Thinking } from '../../../bot/player.ts';
import { msg, type Text } from '../../../text/text.ts';
import { Mover } from '../rules/movement/movement.ts';
import { is, countOf, type Stand } from '../rules/position.ts';
import { compassPoints } from '../rules/questions.ts';
import { halfMoveActionOf } from './carrying.ts';
import { attackOf } from './firing.ts';
import { HexScorer, type ScorePart, type ScoredHex } from './hex-scorer.ts';
import { Plan } from './plan.ts';
import type { Situation, Search } from './situation.ts';
import { WEIGHTS } from './weights.ts';

/** The best hexes, whose routes are then searched for hazards. */
const SHORTLIST = 120;

/** The part of the score that gains most by the move. */
function reasonFor({ situation, stand, orders }: HexScorer, now: ScoredHex, next: ScoredHex): Text {
  const { hex, parts, estimate } = next;
  const { position, grid } = situation;
  // Keeping up with its unit says little, so any other gain comes first.
  const mainPart = least(Object.keys(parts) as ScorePart[], (each) =>
    each === 'cohesion'
      ? Math.max(-0.02, now.parts[each] - parts[each])
      : now.parts[each] - parts[each],
  );
  const about = situation.about(stand, hex);
  const { target, assault, flanks } = estimate;
  const aimed = target && { ...about, target: position.name(target.stand) };
  if (aimed && assault !== undefined)
    return msg('tactics.assault', { ...aimed, chance: Math.round(100 * assault) });
  if (aimed && mainPart === 'fire') return msg(flanks ? 'tactics.flank' : 'tactics.engage', aimed);
  if (mainPart === 'victoryHex') return msg('tactics.occupy', about);
  if (mainPart === 'cohesion') return msg('tactics.rejoin', about);
  if (mainPart === 'view') {
    const guards = (orders?.goal.aim ?? 'keep') === 'keep';
    const scouts = !guards || is(stand, 'recon') || position.has(stand, 'observer');
    return msg(scouts ? 'tactics.scout' : 'tactics.watch', about);
  }
  if (mainPart !== 'advance' || !orders) return msg('tactics.cover', about);
  const { aim, hex: goal } = orders.goal;
  if (aim === 'hunt') return msg('tactics.hunt', about);
  const turns = situation.turnsLeft;
  const args = { ...about, goal: grid.name(goal) };
  return turns <= 4 ? msg('tactics.hurry', { ...args, turns }) : msg('tactics.advance', args);
}

function* bestMove(scorer: HexScorer, now: ScoredHex) {
  const { situation, stand } = scorer;
  const routes = [...new Mover(situation.position, stand).routes()];
  const bar = now.score + (countOf(stand, 'travelled') > 0 ? WEIGHTS.moveAgain : WEIGHTS.inertia);
  const candidates: { scored: ScoredHex; path: number[] }[] = [];
  for (const [hex, { cost, path }] of routes) {
    const scored = scorer.scoreHex(hex, cost);
    if (scored.score > bar) candidates.push({ scored, path });
    if (hex % 64 === 0) yield;
  }
  candidates.sort((a, b) => b.scored.score - a.scored.score);
  let [best, most] = [now, bar];
  for (const { scored, path } of candidates.slice(0, SHORTLIST)) {
    if (scored.score <= most) break;
    const score = scored.score - scorer.hazard(scored, path) * scorer.stake;
    if (score > most) [best, most] = [scored, score];
  }
  return best;
}

/** Every command here spends movement or ends in a better facing, so a phase cannot go round for ever. */
function* orderFor(situation: Situation, plan: Plan, stand: Stand): Search {
  const { position, grid } = situation;
  const scorer = new HexScorer(situation, plan, stand);
  yield;
  const now = scorer.scoreHex(stand.hex, 0);
  const action = halfMoveActionOf(scorer, now);
  if (action) return action;
  const best = yield* bestMove(scorer, now);
  const facing = scorer.estimator.facing(best.fighter, best.hex);
  const turned = facing !== undefined && { facing: compassPoints(grid)[facing] ?? '' };
  if (best !== now) {
    return {
      answers: { unit: stand.id, action: 'move', hex: grid.name(best.hex), ...turned },
      reason: reasonFor(scorer, now, best),
    };
  }
  if (!turned || facing === position.facingOf(stand) || is(stand, 'stuck')) return undefined;
  return {
    answers: { unit: stand.id, action: 'turn', ...turned },
    reason: msg('tactics.face', situation.about(stand)),
  };
}

/**
 * Stands on overwatch fire first, and the rest move in the plan's order. Staying leaves no mark on
 * a stand, so the search begins at the last one that moved, and goes once round.
 */
export function* move(situation: Situation, only?: readonly string[]): Thinking {
  const { position } = situation;
  const plan = new Plan(situation);
  const shot = only ? undefined : yield* attackOf(situation, 'early');
  if (shot) return shot;
  const free = plan.order.filter(
    (stand) => !only || (only.includes(stand.id) && new Mover(position, stand).canMove()),
  );
  const spending = (stand: Stand) => (position.isVehicle(stand) ? 'spent' : 'travelled');
  const hasSpent = (stand: Stand): boolean => countOf(stand, spending(stand)) > 0;
  const last = Math.max(0, free.findLastIndex(hasSpent));
  // Those that have moved are not asked again, but for the last, which may have seen something.
  const waiting = free.slice(0, last).filter((stand) => only ?? countOf(stand, 'travelled') === 0);
  for (const stand of [...free.slice(last), ...waiting]) {
    if (stand.data?.engaged) continue;
    const decision = yield* orderFor(situation, plan, stand);
    if (decision) return decision;
  }
  return { answers: { play: 'done' }, reason: msg('tactics.placed') };
}
