import { facingMarkers, facingOf } from '../rules/movement/facing.ts';
import { Mover } from '../rules/movement/movement.ts';
import { is, noteOf, type Stand } from '../rules/position.ts';
import { msg } from '../../../text/messages.ts';
import type { Text } from '../../../text/text.ts';
import { least } from '../../../bot/lists.ts';
import type { Decision, Thinking } from '../../../bot/player.ts';
import { Appraisal, type Motive, type Post } from './appraisal.ts';
import { errandOf } from './carrying.ts';
import { attackOf } from './firing.ts';
import { Plan } from './plan.ts';
import type { Situation } from './situation.ts';
import { WEIGHTS } from './weights.ts';

/** The best hexes, whose routes are then searched for hazards. */
const SHORTLIST = 120;

export function pointOf({ grid }: Situation, facing: number): string {
  return (facingMarkers(grid)[facing] ?? '').replace('facing-', '');
}

/** The part of the score that gains most by the move. */
function reasonFor(
  situation: Situation,
  { orders }: Appraisal,
  stand: Stand,
  now: Post,
  { hex, parts, prospect }: Post,
): Text {
  const { position, grid } = situation;
  // Keeping up with its unit says little, so any other gain comes first.
  const motive = least(Object.keys(parts) as Motive[], (each) =>
    each === 'cohesion'
      ? Math.max(-0.02, now.parts[each] - parts[each])
      : now.parts[each] - parts[each],
  );
  const about = situation.about(stand, hex);
  const { target, assault, flanks } = prospect;
  const aimed = target && { ...about, target: position.name(target.stand) };
  if (aimed && assault !== undefined)
    return msg('tactics.assault', { ...aimed, chance: Math.round(100 * assault) });
  if (aimed && motive === 'fire') return msg(flanks ? 'tactics.flank' : 'tactics.engage', aimed);
  if (motive === 'prize') return msg('tactics.occupy', about);
  if (motive === 'cohesion') return msg('tactics.rejoin', about);
  if (motive === 'view') {
    const guards = (orders?.goal.aim ?? 'keep') === 'keep';
    const scouts = !guards || is(stand, 'recon') || position.has(stand, 'observer');
    return msg(scouts ? 'tactics.scout' : 'tactics.watch', about);
  }
  if (motive !== 'advance' || !orders) return msg('tactics.cover', about);
  const { aim, hex: goal } = orders.goal;
  if (aim === 'hunt') return msg('tactics.hunt', about);
  const turns = situation.turnsLeft;
  const args = { ...about, goal: grid.name(goal) };
  return turns <= 4 ? msg('tactics.hurry', { ...args, turns }) : msg('tactics.advance', args);
}

function* bestMove(situation: Situation, appraisal: Appraisal, stand: Stand, now: Post) {
  const routes = [...new Mover(situation.position, stand).routes()];
  const bar =
    now.score + (noteOf(stand, 'travelled') > 0 ? WEIGHTS.secondThought : WEIGHTS.inertia);
  const posts: { post: Post; path: number[] }[] = [];
  for (const [hex, { cost, path }] of routes) {
    const post = appraisal.post(hex, cost);
    if (post.score > bar) posts.push({ post, path });
    if (hex % 64 === 0) yield;
  }
  posts.sort((a, b) => b.post.score - a.post.score);
  let [best, most] = [now, bar];
  for (const { post, path } of posts.slice(0, SHORTLIST)) {
    if (post.score <= most) break;
    const score = post.score - appraisal.hazard(post, path) * appraisal.stake;
    if (score > most) [best, most] = [post, score];
  }
  return best;
}

/** Every command here spends movement or ends in a better facing, so a phase cannot go round for ever. */
function* orderFor(
  situation: Situation,
  plan: Plan,
  stand: Stand,
): Generator<void, Decision | undefined, void> {
  const { position, grid } = situation;
  const appraisal = new Appraisal(situation, plan, stand);
  yield;
  const now = appraisal.post(stand.hex, 0);
  const errand = errandOf(situation, appraisal, stand, now);
  if (errand) return errand;
  const best = yield* bestMove(situation, appraisal, stand, now);
  const facing = appraisal.skirmish.facing(best.fighter, best.hex);
  const turned = facing !== undefined && { facing: pointOf(situation, facing) };
  if (best !== now) {
    return {
      answers: { unit: stand.id, action: 'move', hex: grid.name(best.hex), ...turned },
      reason: reasonFor(situation, appraisal, stand, now, best),
    };
  }
  if (!turned || facing === facingOf(position, stand) || is(stand, 'stuck')) return undefined;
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
  const spending = (stand: Stand) => (position.profile(stand).vehicle ? 'spent' : 'travelled');
  const last = Math.max(
    0,
    free.findLastIndex((stand) => noteOf(stand, spending(stand)) > 0),
  );
  // Those that have moved are not asked again, but for the last, which may have seen something.
  const waiting = free.slice(0, last).filter((stand) => only ?? noteOf(stand, 'travelled') === 0);
  for (const stand of [...free.slice(last), ...waiting]) {
    if (noteOf(stand, 'engaged') > 0) continue;
    const decision = yield* orderFor(situation, plan, stand);
    if (decision) return decision;
  }
  return { answers: { play: 'done' }, reason: msg('tactics.placed') };
}
