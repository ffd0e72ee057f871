import { isFresh } from '../rules/position.ts';
import { isLegal } from '../../../bot/forms.ts';
import type { Decision, Thinking } from '../../../bot/player.ts';
import { cardPlans } from './cards.ts';
import { haulingPlans, landingPlans } from './carrying.ts';
import type { Evaluator } from './evaluator.ts';
import { best, most, ranked } from '../../../bot/lists.ts';
import { movingPlans } from './moving.ts';
import { because, type Head, type Plan } from './plan.ts';
import { combinedPlan, firePlans } from './shooting.ts';
import { specialPlans } from './specialists.ts';
import { cutsWire } from './stops.ts';
import type { Piece } from './survey.ts';
import { burrowingPlans, cavePlans } from './tunnelling.ts';
import { watchPlans, watchValue } from './watching.ts';

/** The budget of one decision: the units that it glances at, and those whose every action it weighs. */
const MOST_GLANCED = 24;
const MOST_WEIGHED = 5;
/** An assault with a poorer chance waits for the fire and the support that others can give it. */
const SURE = 0.8;
/** For less, a unit keeps its action rather than start the round on watch. */
const WORTH_WATCHING = 0.5;

const headOf =
  ({ id }: Piece): Head =>
  (action) => ({ unit: id, action });

function openPlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  if (piece.unit.notes?.entrance !== undefined) return cavePlans(judge, piece, head);
  if (!piece.placed) return piece.ready ? landingPlans(judge, piece, head) : [];
  const fire = firePlans(judge, piece, head);
  if (!piece.ready) return fire;
  const still = [...fire, ...watchPlans(judge, piece, head), ...specialPlans(judge, piece, head)];
  if (piece.kit.gun) return [...still, ...haulingPlans(judge, piece, head)];
  if (piece.kit.pace.advance < 0) return still;
  return [
    ...still,
    ...movingPlans(judge, piece, head),
    ...burrowingPlans(judge, piece, head('advance')),
  ];
}

/** A gun's only crew lets the gun act first, and must not tire while it watches. */
function servingGun(judge: Evaluator, piece: Piece, plans: Plan[]): Plan[] {
  const beside = piece.placed && piece.kit.squad ? judge.beside(piece, piece.spot.hex) : [];
  const gun = beside.find(({ kit, loaded }) => kit.gun && loaded);
  if (!gun || beside.some(({ kit, watching }) => kit.squad && watching)) return plans;
  if (gun.ready) return plans.map((plan) => ({ ...plan, haste: -Infinity }));
  const lost = watchValue(judge, gun);
  return plans.map((plan) =>
    plan.answers.action === 'prepare-op-fire' ? plan : { ...plan, gain: plan.gain - lost },
  );
}

/** What a fresh unit could do, the best first. Resting is always among them. */
export function plansFor(judge: Evaluator, piece: Piece, head = headOf(piece)): Plan[] {
  const reason = because('rest', { unit: judge.name(piece) });
  const carried = judge.piece(piece.unit.carrier)?.ready === true;
  // A pinned squad may yet be rallied by a card, and until it rests it can spot.
  const rest = {
    answers: head('fatigue'),
    reason,
    gain: 0,
    haste: carried ? -Infinity : piece.ready ? -2.5 : -4,
  };
  return ranked(
    servingGun(judge, piece, [rest, ...openPlans(judge, piece, head)]),
    ({ gain }) => gain,
  );
}

/** The most pressing plan, unless it is an assault that another plan would prepare. */
function firstOf({ grid }: Evaluator, plans: readonly Plan[]): Plan | undefined {
  const first = best(plans, ({ haste }) => haste);
  if (!first?.assault || first.assault.chance >= SURE) return first;
  const { hex } = first.assault;
  const prepares = ({ fireOn, endsIn }: Plan): boolean =>
    fireOn === hex || (endsIn !== undefined && grid.distance(endsIn, hex) === 1);
  return best(plans.filter(prepares), ({ haste }) => haste) ?? first;
}

function legal(judge: Evaluator, plans: readonly Plan[]): Decision {
  return plans.find(({ answers }) => isLegal(judge.seat, answers)) ?? { answers: {} };
}

/** Of more units than the budget allows, those nearest the enemy. */
function foremost({ grid, enemies }: Evaluator, pieces: Piece[]): Piece[] {
  if (pieces.length <= MOST_GLANCED) return pieces;
  const nearness = ({ spot }: Piece): number =>
    most(enemies, (enemy) => grid.size - grid.distance(enemy.spot.hex, spot.hex));
  return ranked(pieces, nearness).slice(0, MOST_GLANCED);
}

/** A quick guess at what a unit stands to gain, and at how soon it should act. */
function glance(judge: Evaluator, piece: Piece): { gain: number; haste: number } {
  const shot = piece.loaded ? (judge.targets.bestShot(piece.spot, piece.now)?.value ?? 0) : 0;
  if (!piece.ready) return { gain: shot, haste: shot > 0 ? shot : -Infinity };
  const carrier = judge.piece(piece.unit.carrier);
  if (carrier)
    return { gain: 0, haste: carrier.ready ? -1 : 3 + judge.danger(carrier, carrier.spot) };
  const errand = judge.errand(piece);
  const march = Math.min(errand?.pull ?? 0, judge.remoteness(piece, piece.spot.hex));
  const gain = Math.max(shot, march, piece.loaded ? watchValue(judge, piece) : 0);
  const near = errand?.goal.kind === 'take' && (errand.marches[piece.spot.hex] ?? 0) <= 1.5;
  const haste = shot + gain / 2 + (near ? errand.goal.stake / 10 : 0) + (piece.kit.gun ? 10 : 0);
  return { gain, haste };
}

/** Weighs the actions of the units that look most pressed, and takes the most pressing of their best. */
export function* actionTurn(judge: Evaluator, only: string | undefined): Thinking {
  const surfaced = judge.piece(only);
  if (surfaced)
    return legal(
      judge,
      plansFor(judge, surfaced, (action) => ({ action })),
    );

  const fresh = judge.friends.filter(
    (piece) => isFresh(piece.unit) && !(piece.kit.gun && judge.at(piece.spot.hex).length < 2),
  );
  const glances = [];
  for (const piece of foremost(judge, fresh)) {
    glances.push({ piece, ...glance(judge, piece) });
    yield;
  }
  const pressed = ranked(glances, ({ haste }) => haste);
  const gains = new Map(pressed.map(({ piece, gain }) => [piece, gain]));
  const lists = new Map<Piece, Plan[]>();
  for (const { piece } of pressed.slice(0, MOST_WEIGHED)) {
    const plans = plansFor(judge, piece);
    lists.set(piece, plans);
    gains.set(piece, plans[0]?.gain ?? 0);
    yield;
  }
  const [joint] = combinedPlan(judge, gains, headOf);
  const lead = judge.friends.find(({ id }) => id === joint?.answers.unit);
  if (joint && lead && isLegal(judge.seat, joint.answers)) {
    for (const piece of joint.helpers ?? []) lists.delete(piece);
    lists.set(lead, [joint]);
  }
  yield;
  const all = [...lists.values(), ...cardPlans(judge, 'action').map((plan) => [plan])];
  for (;;) {
    const plan = firstOf(
      judge,
      all.flatMap((list) => list.slice(0, 1)),
    );
    if (!plan) return { answers: { play: 'pass' }, reason: because('pass') };
    if (isLegal(judge.seat, plan.answers)) return plan;
    all.find(([first]) => first === plan)?.shift();
  }
}

/** The next step of a unit that is part-way through its action. */
export function nextStep(judge: Evaluator): Decision {
  const { activation } = judge.position.flow;
  const piece = judge.piece(activation?.unit);
  if (!activation || !piece) return { answers: {} };
  const unit = judge.name(piece);
  const plans: Plan[] = [
    { answers: { step: 'end' }, reason: because('stay', { unit }), gain: 0, haste: 0 },
  ];
  if (piece.placed)
    plans.push(
      ...movingPlans(judge, piece, () => ({}), activation),
      ...burrowingPlans(judge, piece, {}),
    );
  if (cutsWire(judge, piece))
    plans.push({
      answers: { step: 'cut-wire' },
      reason: because('cut-wire', { unit }),
      gain: 2,
      haste: 0,
    });
  return legal(
    judge,
    ranked(plans, ({ gain }) => gain),
  );
}

/** Units start the round on watch where that is the best that they could do in it. */
export function* placeOpFire(judge: Evaluator): Thinking {
  const units: string[] = [];
  for (const piece of foremost(judge, judge.offered({}, 'units'))) {
    const [plan] = watchValue(judge, piece) > WORTH_WATCHING ? plansFor(judge, piece) : [];
    if (plan?.answers.action === 'prepare-op-fire') units.push(piece.id);
    yield;
  }
  return { answers: { units }, reason: because('place-op-fire', { count: units.length }) };
}
