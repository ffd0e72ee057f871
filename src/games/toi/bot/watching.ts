import { isLegal } from '../../../bot/forms.ts';
import type { Decision } from '../../../bot/player.ts';
import type { Manner } from './fire.ts';
import type { Evaluator } from './evaluator.ts';
import { most, ranked, sum } from '../../../bot/lists.ts';
import { because, type Head, type Plan } from './plan.ts';
import { FUTILE, shotAnswers } from './shooting.ts';
import type { Piece } from './survey.ts';
import { WEIGHTS } from './weights.ts';

/** The chance that an enemy with nothing to take moves all the same. */
const STIRS = 0.15;
const BURSTS = 4;

/** Machine guns fire alone, so as to fire again. */
function mannerOf({ kit }: Piece): Required<Pick<Manner, 'arms'>> {
  return { arms: kit.rapid ? kit.rapidArms : kit.watchArms };
}

/** The best shot that it may get at an enemy, if that one makes for its aim. */
function hopeFor(judge: Evaluator, piece: Piece, enemy: Piece): number {
  const lane = judge.enemy.lane(enemy);
  const manner = mannerOf(piece);
  const value = most(
    lane.length > 0 ? lane : [enemy.spot],
    (at) => judge.targets.shot(piece.spot, enemy, manner, at)?.value ?? 0,
  );
  // An enemy with a good shot from where it stands is likely to stay and take it.
  const tempted = (WEIGHTS.tempted * judge.enemy.menace(enemy).first) / enemy.kit.worth;
  return value * (lane.length > 0 ? 1 / (1 + (enemy.ready ? tempted : 0)) : STIRS);
}

/** What op fire may bring against the enemies that have yet to move, `apart` from one. */
export function watchValue(judge: Evaluator, piece: Piece, apart?: Piece): number {
  const movers = judge.enemies.filter(
    (enemy) => enemy.ready && enemy !== apart && enemy.kit.pace.advance > 0,
  );
  const hopes = movers.map((enemy) => hopeFor(judge, piece, enemy)).sort((a, b) => b - a);
  const shots = hopes
    .slice(0, piece.kit.rapid ? BURSTS : 1)
    .map((hope, index) => hope * 0.7 ** index);
  return WEIGHTS.watch * sum(shots, Number);
}

export function watchPlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  if (!piece.loaded || piece.spot.silent || piece.kit.watchArms['normal-fire'].length === 0)
    return [];
  // Even with nobody in prospect, it costs no more than resting.
  const value = watchValue(judge, piece);
  const reason = because('watch', { unit: judge.name(piece) });
  return [
    {
      answers: head('prepare-op-fire'),
      reason,
      gain: value + 0.01,
      haste: value > 0.3 ? value + 0.5 : -2,
    },
  ];
}

/** The answer to an enemy that moves in sight: the best shot, unless a better one is likely to come. */
export function opFire(judge: Evaluator): Decision {
  const { activation } = judge.position.flow;
  const hold = { answers: { action: 'hold' }, reason: because('hold-fire') };
  const mover = judge.piece(activation?.unit);
  if (!activation || !mover) return hold;
  const nearlyDone =
    activation.halted || activation.spent >= 0.7 * mover.kit.pace[activation.action];
  const shots = judge.friends.flatMap((piece) => {
    const able = piece.watching && !activation.shotBy.includes(piece.id);
    const shot = able ? judge.targets.shot(piece.spot, mover, mannerOf(piece)) : undefined;
    if (!shot || shot.value < FUTILE) return [];
    const nearer = nearlyDone ? 0 : hopeFor(judge, piece, mover);
    const hope = Math.max(nearer, piece.kit.rapid ? 0 : watchValue(judge, piece, mover));
    const exposure = piece.hidden ? judge.danger(piece, piece.spot) : 0;
    return { piece, shot, spare: shot.value - exposure - WEIGHTS.patience * hope };
  });
  const keen = shots.filter(({ spare }) => spare >= 0);
  for (const { piece, shot } of ranked(
    keen,
    (each) => each.shot.value * (each.piece.kit.rapid ? 1.5 : 1),
  )) {
    // There is one attack for each hex, so at the end of a move the other machine guns join in.
    const helpers = keen
      .filter((other) => nearlyDone && other.piece !== piece && other.piece.kit.rapid)
      .filter((other) => other.shot.volley.hitOn <= shot.volley.hitOn && !other.piece.spot.halved)
      .map((other) => other.piece.id);

    const answers = {
      action: 'fire',
      unit: piece.id,
      ...shotAnswers(piece, shot, piece.kit.watchArms),
      ...(helpers.length > 0 && { support: helpers, rapid: helpers }),
    };
    const names = { unit: judge.name(piece), target: judge.name(mover) };
    if (isLegal(judge.seat, answers))
      return { answers, reason: because(shot.suppressive ? 'op-pin' : 'op-fire', names) };
  }
  return hold;
}
