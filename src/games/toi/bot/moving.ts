import type { Draft } from '../../../engine/forms/form.ts';
import { activate } from '../rules/movement/movement.ts';
import type { Activation, MovingAction } from '../rules/tasks.ts';
import { terrainCost } from '../rules/movement/terrain-costs.ts';
import { rowText, type Text } from '../../../text/text.ts';
import { groundGain, stormOf, type Storm } from './assaulting.ts';
import { boardingPlans } from './carrying.ts';
import type { Evaluator } from './evaluator.ts';
import { best, Memo } from '../../../bot/lists.ts';
import { because, type Head, type Plan } from './plan.ts';
import { FUTILE, shotAnswers, shotReason } from './shooting.ts';
import { stopsOf, type Stop } from './stops.ts';
import type { Piece } from './survey.ts';

/** A stop, with how well the unit would stand there and what it gains by going. */
interface Option extends Stop {
  standing: number;
  gain: number;
}

/** So that it does not shuffle about for nothing. */
const INERTIA = 0.1;

function moveReason(judge: Evaluator, piece: Piece, { spot, moves }: Option): Text {
  const args = { unit: judge.name(piece), hex: judge.grid.name(spot.hex) };
  if (!moves)
    return because('shelter', { ...args, feature: rowText('features', spot.shelter?.id ?? '') });
  const goal = judge.errand(piece)?.goal;
  const causes = [
    { cause: 'occupy', gain: judge.claim(piece, spot) - judge.claim(piece, piece.spot) },
    {
      cause: 'march',
      gain: judge.remoteness(piece, piece.spot.hex) - judge.remoteness(piece, spot.hex),
    },
    { cause: 'evade', gain: judge.danger(piece, piece.spot) - judge.danger(piece, spot) },
    { cause: 'overlook', gain: 2 * INERTIA },
  ] as const;
  const { cause } = best(causes, ({ gain }) => gain) ?? causes[3];
  if (cause !== 'march' || !goal) return because(cause === 'march' ? 'overlook' : cause, args);
  const toward = { ...args, goal: judge.grid.name(goal.hex), rounds: judge.roundsLeft + 1 };
  if (piece.riders.length > 0) return because('ferry', toward);
  if (goal.kind === 'hunt') return because('close', args);
  const timed = goal.kind === 'take' && judge.position.scenario.rounds !== undefined;
  return because(timed ? 'march' : 'reinforce', toward);
}

/** The step that sets out for a stop. */
function firstStep({ grid }: Evaluator, { spot, moves }: Stop): Draft {
  return moves
    ? { step: 'move', hex: grid.name(spot.hex) }
    : { step: `enter-${spot.shelter?.id ?? ''}` };
}

function advancePlan(judge: Evaluator, piece: Piece, head: Draft, option: Option): Plan {
  const danger = judge.danger(piece, option.spot);
  // A carrier runs in when enough actions are left for its passengers to get off.
  const stranded = piece.riders.length >= judge.position.flow.actionsLeft ? 2 : 1;
  const fleeing =
    judge.danger(piece, piece.spot) - danger * (piece.riders.length > 0 ? stranded : 1);
  return {
    answers: { ...head, ...firstStep(judge, option) },
    reason: moveReason(judge, piece, option),
    gain: option.gain,
    // A move into fire waits until the enemy has been shot at, or has spent its own shots.
    haste: 0.5 + 0.08 * option.gain + 0.5 * fleeing - option.toll - (1 - option.arrival),
    endsIn: option.spot.hex,
  };
}

/** The shot comes before the move or after it, whichever is better. */
function firingPlans(
  judge: Evaluator,
  piece: Piece,
  head: Draft,
  options: Option[],
  moved: boolean,
): Plan[] {
  const manner = { moving: true };
  const first = judge.targets.bestShot(piece.spot, manner);
  const plans = options.flatMap((option) => {
    const stays = option.spot === piece.spot;
    const after = stays ? undefined : judge.targets.bestShot(option.spot, manner);
    const later = (after?.value ?? 0) * option.arrival;
    const early = first && (stays || !moved) && first.value >= later;
    const shot = early ? first : after;
    const value = early ? first.value : later;
    return shot && value > FUTILE ? { option, shot, early, value } : [];
  });
  const chosen = best(plans, ({ option, value }) => option.gain + value);
  if (!chosen) return [];
  const { option, shot, early, value } = chosen;
  const plan = advancePlan(judge, piece, head, option);
  const names = { unit: judge.name(piece), target: judge.name(shot.target) };
  const opening = early
    ? {
        answers: { ...head, step: 'fire', target: shot.target.id, ...shotAnswers(piece, shot) },
        reason: shotReason(judge, piece, shot),
      }
    : { reason: because('move-and-fire', { ...names, hex: judge.grid.name(option.spot.hex) }) };
  return [
    {
      ...plan,
      ...opening,
      gain: option.gain + value,
      haste: plan.haste + value,
      fireOn: shot.target.spot.hex,
    },
  ];
}

function assaultPlans(judge: Evaluator, piece: Piece, head: Draft, options: Option[]): Plan[] {
  const { grid, position } = judge;
  const storms = new Memo<number, Storm | null>();
  const tries = options
    .filter(({ snagged, spot }) => !snagged && !spot.halved && !spot.silent)
    .flatMap((option) =>
      judge.targets.open.flatMap(({ spot: { hex } }) => {
        const from = option.spot.hex;
        if (grid.distance(from, hex) !== 1) return [];
        const storm = storms.get(hex, () => stormOf(judge, piece, hex) ?? null);
        if (!storm || typeof terrainCost(position, piece.unit, from, hex) !== 'number') return [];
        const value = storm.value + storm.chance * groundGain(judge, piece, hex, option.standing);
        return value > 0 ? { option, storm, gain: option.gain + option.arrival * value } : [];
      }),
    );
  const chosen = best(tries, ({ gain }) => gain);
  if (!chosen) return [];
  const { option, storm, gain } = chosen;
  const { hex, chance, helpers } = storm;
  const blow = { step: 'assault', target: grid.name(hex), support: helpers.map(({ id }) => id) };
  return [
    {
      answers: { ...head, ...(option.spot === piece.spot ? blow : firstStep(judge, option)) },
      reason: because('assault', { unit: judge.name(piece), hex: grid.name(hex), chance }),
      gain,
      haste: 1 + gain * chance,
      assault: { hex, chance },
    },
  ];
}

/** The best use of each action that moves a unit, or of what is left of the one `begun`. */
export function movingPlans(
  judge: Evaluator,
  piece: Piece,
  head: Head,
  begun?: Activation,
): Plan[] {
  const activation = begun ?? activate(piece.unit, 'advance');
  const here = judge.standing(piece);
  const options = stopsOf(judge, piece, activation).map((stop): Option => {
    if (stop.spot === piece.spot) return { ...stop, standing: here, gain: 0 };
    const standing = judge.standing(piece, stop.spot);
    const change = standing - here;
    return {
      ...stop,
      standing,
      gain: Math.min(change, change * stop.arrival) - stop.toll - INERTIA,
    };
  });
  const within = (action: MovingAction): Option[] => {
    const left = piece.kit.pace[action] - activation.spent;
    return (begun?.action ?? action) === action
      ? options.filter(({ cost }) => cost <= Math.max(left, begun ? 0 : -1))
      : [];
  };
  const walk = best(options, ({ gain }) => gain);
  const firing = activation.fired ? [] : within('fire-and-movement');
  return [
    ...(walk && walk.gain > 0 ? [advancePlan(judge, piece, head('advance'), walk)] : []),
    ...(firing.length > 0
      ? firingPlans(judge, piece, head('fire-and-movement'), firing, activation.moved)
      : []),
    ...assaultPlans(judge, piece, head('assault'), within('assault')),
    ...boardingPlans(judge, piece, head('advance'), options, activation),
  ];
}
