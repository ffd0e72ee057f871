import type { Draft } from '../../../engine/forms/form.ts';
import { ticks } from '../../../engine/movement/roads.ts';
import { refuseHaul, escortsOf } from '../rules/movement/equipment.ts';
import { activate } from '../rules/movement/movement.ts';
import { hasRoomFor, landingsOpen } from '../rules/movement/transport.ts';
import type { Activation } from '../rules/tasks.ts';
import type { Evaluator } from './evaluator.ts';
import { best } from '../../../bot/lists.ts';
import { because, type Head, type Plan } from './plan.ts';
import { stopsOf, type Stop } from './stops.ts';
import { worthOf, type Piece } from './survey.ts';

/** Boarding has to promise this many rounds saved, so that nobody gets on and off by turns. */
const WORTH_BOARDING = 0.6;

/** How well a unit stands aboard a carrier. */
export function aboard(judge: Evaluator, piece: Piece, carrier: Piece): number {
  const goal = judge.errand(piece)?.goal;
  const marches = goal && judge.ways.riding(carrier.kit, piece.kit, goal.hex);
  const laden = carrier.riders.includes(piece)
    ? carrier
    : { ...carrier, riders: [...carrier.riders, piece] };
  const danger = (judge.danger(laden, carrier.spot) * piece.kit.worth) / worthOf(laden);
  return -danger - judge.remoteness(piece, carrier.spot.hex, marches);
}

export function boardingPlans(
  judge: Evaluator,
  piece: Piece,
  head: Draft,
  stops: readonly Stop[],
  { action, spent }: Activation,
): Plan[] {
  const { position, grid } = judge;
  const errand = judge.errand(piece);
  if (!errand || !piece.kit.squad || action !== 'advance') return [];
  const left = piece.kit.pace.advance - spent - ticks(position.book.constant('transport-cost'));
  return stops
    .filter(({ cost, spot }) => cost <= left && !spot.shelter && !spot.stops)
    .flatMap((stop) =>
      judge
        .beside(piece, stop.spot.hex)
        .filter(
          ({ kit, unit }) =>
            kit.pace.advance > piece.kit.pace.advance || position.has(unit, 'effective-on-roads'),
        )
        .filter(({ unit }) => hasRoomFor(position, unit, piece.unit))
        .map((carrier): Plan => {
          // A carrier that has yet to move gives its passenger a round's start.
          const start = (carrier.ready ? 1 : 0) - WORTH_BOARDING;
          const far = (errand.marches[piece.spot.hex] ?? 0) > 2.5 ? start : -1;
          const gain =
            aboard(judge, piece, carrier) + errand.pull * far - judge.standing(piece) - stop.toll;
          const step: Draft = stop.moves
            ? { step: 'move', hex: grid.name(stop.spot.hex) }
            : { step: 'board', carrier: carrier.id };
          const reason = because('board', {
            unit: judge.name(piece),
            carrier: judge.name(carrier),
          });
          return { answers: { ...head, ...step }, reason, gain, haste: 2 };
        }),
    );
}

/** A passenger gets off where it stands better than aboard, counting the walk that it has left. */
export function landingPlans(judge: Evaluator, piece: Piece, head: Head): Plan[] {
  const { position, land, grid } = judge;
  const carrier = judge.piece(piece.unit.carrier);
  const spent = ticks(position.book.constant('transport-cost'));
  if (!carrier || spent > piece.kit.pace.advance) return [];
  const riding = aboard(judge, piece, carrier);
  return landingsOpen(position, piece.unit).map((hex) => {
    const { stops: halted, toll } = land.spot(piece.kit, hex);
    const activation = { ...activate(piece.unit, 'advance'), spent, moved: true, halted };
    const stops = stopsOf(judge, piece, activation, { ...piece.unit, hex, carrier: undefined });
    const standing = Math.max(...stops.map((stop) => judge.standing(piece, stop.spot) - stop.toll));
    return {
      answers: { ...head('advance'), step: 'disembark', hex: grid.name(hex) },
      reason: because('disembark', { unit: judge.name(piece), hex: grid.name(hex) }),
      gain: standing - toll - riding,
      haste: carrier.ready ? -Infinity : 2 + 2 * judge.danger(carrier, carrier.spot),
    };
  });
}

/** A gun with nothing to fire at is dragged toward a better place. */
export function haulingPlans(judge: Evaluator, gun: Piece, head: Head): Plan[] {
  const { position, land, grid } = judge;
  const [escort] = escortsOf(position, gun.unit);
  const crew = judge.piece(escort?.id);
  if (!crew) return [];
  const standing = (hex: number): number => {
    const spot = land.spot(crew.kit, hex);
    const hauled = land.spot(gun.kit, hex);
    const held = judge.goals.has(hex) ? judge.claim(crew, spot) : 0;
    return judge.standing(gun, hauled) + held - judge.danger(crew, spot) - spot.toll - hauled.toll;
  };
  const open = grid
    .neighbours(gun.unit.hex)
    .filter((hex) => !refuseHaul(position, gun.unit, crew.unit, hex));
  const hex = best(open, standing);
  if (hex === undefined || judge.enemies.some((enemy) => land.sees(gun.spot, enemy.spot)))
    return [];
  return [
    {
      answers: { ...head('advance'), hex: grid.name(hex) },
      reason: because('haul', { unit: judge.name(gun), hex: grid.name(hex) }),
      gain: standing(hex) - standing(gun.unit.hex) - 0.3,
      haste: 0,
    },
  ];
}
