import type { Draft } from '../../../engine/forms/form.ts';
import { atCave, refuseCave } from '../rules/movement/caves.ts';
import { refuseStay } from '../rules/movement/terrain-costs.ts';
import { groundGain, stormOf } from './assaulting.ts';
import type { Evaluator } from './evaluator.ts';
import { because, type Head, type Plan } from './plan.ts';
import type { Piece } from './survey.ts';

function cavesWithin({ position, grid }: Evaluator, entrance: number, range: number): number[] {
  return position.state.features
    .filter(({ feature, hex }) => feature === 'cave' && grid.distance(entrance, hex) <= range)
    .map(({ hex }) => hex);
}

/** How well a squad stands underground: out of all danger, and a step from any cave in its range. */
function below(judge: Evaluator, piece: Piece, range: number): number {
  if (judge.roundsLeft === 0) return -judge.remoteness(piece, piece.spot.hex) - 1;
  const exits = cavesWithin(judge, piece.spot.hex, range).map((hex) => {
    const goal = judge.goals.get(hex);
    // From below, a cave can be taken back as soon as it is left empty.
    const raid = (goal?.stake ?? 0) * (goal?.kind === 'keep' ? 0.1 : 0.2);
    return raid - judge.remoteness(piece, hex);
  });
  return Math.max(...exits);
}

export function burrowingPlans(judge: Evaluator, piece: Piece, head: Draft): Plan[] {
  const { position } = judge;
  if (!atCave(position, piece.unit) || refuseCave(position, piece.unit)) return [];
  const gain = below(judge, piece, position.book.constant('cave-step')) - judge.standing(piece);
  const reason = because('enter-cave', { unit: judge.name(piece) });
  const haste = 0.5 + judge.danger(piece, piece.spot) / 2;
  return [{ answers: { ...head, step: 'enter-cave' }, reason, gain, haste }];
}

/** For a squad underground. It waits until late in the round, to see what the enemy leaves open. */
export function cavePlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  const { position, grid, land } = judge;
  const range = piece.unit.notes?.range ?? 0;
  const waiting = below(judge, piece, range + position.book.constant('cave-step'));
  const unit = judge.name(piece);
  const exits = cavesWithin(judge, piece.spot.hex, range).flatMap((cave): Plan[] => {
    const hex = grid.name(cave);
    if (!refuseStay(position, piece.unit, cave)) {
      const spot = land.spot(piece.kit, cave);
      const shot = judge.targets.bestShot(spot, piece.now)?.value ?? 0;
      const onward = Math.min(judge.remoteness(piece, cave), judge.errand(piece)?.pull ?? 0);
      const gain = judge.standing(piece, spot) + Math.max(shot, onward) - waiting;
      return [
        {
          answers: { ...head('leave-cave'), hex },
          reason: because('leave-cave', { unit, hex }),
          gain,
          haste: -1,
        },
      ];
    }
    const storm = stormOf(judge, piece, cave, position.book.constant('cave-assault'));
    if (!storm) return [];
    const { chance, value, helpers } = storm;
    return [
      {
        answers: { ...head('assault'), hex, support: helpers.map(({ id }) => id) },
        reason: because('assault', { unit, hex, chance }),
        gain: value + chance * groundGain(judge, piece, cave, waiting),
        haste: -1,
        assault: { hex: cave, chance },
      },
    ];
  });
  return [
    ...exits,
    { answers: head('tunnel'), reason: because('tunnel', { unit }), gain: 0.01, haste: -3 },
  ];
}
