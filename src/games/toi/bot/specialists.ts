import { hexesBetween, NUDGES } from '../../../hex/line.ts';
import { choicesFor } from '../../../bot/forms.ts';
import { Influences } from '../rules/effects.ts';
import type { Evaluator } from './evaluator.ts';
import { best, sum } from '../../../bot/lists.ts';
import { because, type Head, type Plan } from './plan.ts';
import type { Piece } from './survey.ts';

function diggingPlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  const trench = judge.position.book.row('features', 'entrenchment');
  if (piece.spot.shelter || !trench || judge.roundsLeft === 0) return [];
  const { cover, steadiness } = piece.spot;
  const more = trench.cover ?? 0;
  const dug = {
    ...piece.spot,
    shelter: trench,
    cover: cover + more,
    steadiness: steadiness + more,
  };
  const gain = judge.standing(piece, dug) - judge.standing(piece);
  // A trench goes on serving a squad that means to stay.
  const stays = judge.errand(piece)?.goal.kind === 'keep';
  const reason = because('dig', { unit: judge.name(piece) });
  return [{ answers: head('dig'), reason, gain: stays ? 2 * gain : gain, haste: 0.5 + gain }];
}

function healingPlans(judge: Evaluator, medic: Piece, head: Head): Plan[] {
  const { book } = judge.position;
  const hurt = [medic, ...judge.beside(medic, medic.spot.hex)].filter(
    ({ kit, unit }) => kit.squad && book.pegsOf(unit.pieces) < book.constant('pegs'),
  );
  const patient = best(hurt, ({ kit }) => kit.worth);
  if (!patient) return [];
  const reason = because('heal', { unit: judge.name(medic), patient: judge.name(patient) });
  const gain = (1.3 * (7 - book.constant('heal-on'))) / 6;
  return [{ answers: { ...head('heal'), patient: patient.id }, reason, gain, haste: 0 }];
}

/** Smoke is worth the enemy shots that it cuts or spoils, less its own side's. */
function smokePlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  const { grid, enemy, targets } = judge;
  const theirs = judge.enemies.flatMap((each) => {
    const { target, first } = enemy.menace(each);
    return each.loaded && target ? { from: each, to: target, value: first } : [];
  });
  if (theirs.length === 0) return [];
  const ours = judge.friends.flatMap((each) => {
    const shot = each.loaded && each !== piece ? targets.bestShot(each.spot, each.now) : undefined;
    return shot ? { from: each, to: shot.target, value: -shot.value } : [];
  });
  const lines = [...theirs, ...ours].map(({ from, to, value }) => {
    const ends = [from.spot.hex, to.spot.hex] as const;
    return { ends, value, crossed: NUDGES.map((nudge) => hexesBetween(grid, ...ends, nudge)) };
  });
  const worth = (hex: number): number =>
    sum(lines, ({ ends, crossed, value }) => {
      if (ends.includes(hex)) return value / 2;
      return crossed.every((line) => line.includes(hex)) ? 0.7 * value : 0;
    });
  const choice = best(choicesFor(judge.seat, head('lay-smoke'), 'hex'), ({ hex = 0 }) =>
    worth(hex),
  );
  if (choice?.hex === undefined) return [];
  const gain = worth(choice.hex);
  const reason = because('smoke', { unit: judge.name(piece), hex: choice.value });
  return [{ answers: { ...head('lay-smoke'), hex: choice.value }, reason, gain, haste: 1 + gain }];
}

export function specialPlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  if (!piece.kit.skilled) return [];
  const skills = Influences.on(judge.position, piece.unit);
  return [
    ...(skills.has('dig') ? diggingPlans(judge, piece, head) : []),
    ...(skills.has('heal') ? healingPlans(judge, piece, head) : []),
    ...(skills.has('lay-smoke') ? smokePlans(judge, piece, head) : []),
  ];
}
