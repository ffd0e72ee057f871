import type { Draft } from '../../../engine/forms/form.ts';
import { atCave, cavesWithin, refuseCave } from '../rules/movement/caves.ts';
import { refuseStay } from '../rules/movement/terrain-costs.ts';
import { assaultOdds, groundGain } from './assaulting.ts';
import type { Evaluator } from './evaluator.ts';
import { because, type ChooseAction, type Plan } from './plan.ts';
import type { Piece } from './snapshot.ts';

/** How well a squad stands underground: out of all danger, and a step from any cave in its range. */
function caveMerit(bot: Evaluator, piece: Piece, range: number): number {
  if (bot.roundsLeft === 0) return -bot.marchCost(piece, piece.spot.hex) - 1;
  const exits = cavesWithin(bot.position, piece.spot.hex, range).map((hex) => {
    const goal = bot.goals.get(hex);
    // From below, a cave can be taken back as soon as it is left empty.
    const raid = (goal?.stake ?? 0) * (goal?.kind === 'keep' ? 0.1 : 0.2);
    return raid - bot.marchCost(piece, hex);
  });
  return Math.max(...exits);
}

export function enterCavePlans(bot: Evaluator, piece: Piece, draft: Draft): Plan[] {
  const { position } = bot;
  if (!atCave(position, piece.unit) || refuseCave(position, piece.unit)) return [];
  const gain = caveMerit(bot, piece, position.book.constant('cave-step')) - bot.merit(piece);
  const reason = because('enter-cave', { unit: bot.name(piece) });
  const urgency = 0.5 + bot.danger(piece, piece.spot) / 2;
  return [{ answers: { ...draft, step: 'enter-cave' }, reason, gain, urgency }];
}

/** The plans of a squad in a cave. They are not urgent, so it sees first what the enemy leaves. */
export function cavePlans(bot: Evaluator, piece: Piece, choose: ChooseAction): Plan[] {
  const { position, grid, map } = bot;
  const range = piece.unit.data?.cave?.range ?? 0;
  const waiting = caveMerit(bot, piece, range + position.book.constant('cave-step'));
  const unit = bot.name(piece);
  const exits = cavesWithin(bot.position, piece.spot.hex, range).flatMap((cave): Plan[] => {
    const hex = grid.name(cave);
    if (!refuseStay(position, piece.unit, cave)) {
      const spot = map.spot(piece.stats, cave);
      const shot = bot.targets.bestShot(spot, piece.now)?.value ?? 0;
      const onward = Math.min(bot.marchCost(piece, cave), bot.duty(piece)?.pull ?? 0);
      const gain = bot.merit(piece, spot) + Math.max(shot, onward) - waiting;
      const reason = because('leave-cave', { unit, hex });
      return [{ answers: { ...choose('leave-cave'), hex }, reason, gain, urgency: -1 }];
    }
    const odds = assaultOdds(bot, piece, cave, position.book.constant('cave-assault'));
    if (!odds) return [];
    const { chance, value, helpers } = odds;
    return [
      {
        answers: { ...choose('assault'), hex, support: helpers.map(({ id }) => id) },
        reason: because('assault', { unit, hex, chance }),
        gain: value + chance * groundGain(bot, piece, cave, waiting),
        urgency: -1,
        assault: { hex: cave, chance },
      },
    ];
  });
  return [
    ...exits,
    { answers: choose('tunnel'), reason: because('tunnel', { unit }), gain: 0.01, urgency: -3 },
  ];
}
