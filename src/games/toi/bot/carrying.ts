import { best } from '../../../bot/lists.ts';
import type { Draft } from '../../../engine/forms/form.ts';
import { ticks } from '../../../engine/movement/roads.ts';
import { escortsOf, haulsOf } from '../rules/movement/equipment.ts';
import { activate } from '../rules/movement/movement.ts';
import { hasRoomFor, landingsOpen } from '../rules/movement/transport.ts';
import type { Activation } from '../rules/tasks.ts';
import type { Evaluator } from './evaluator.ts';
import { because, type ChooseAction, type Plan } from './plan.ts';
import { worthOf, type Piece } from './snapshot.ts';
import { stopsOf, type Stop } from './stops.ts';

/** Boarding has to promise this many rounds saved, so that nobody gets on and off by turns. */
const WORTH_BOARDING = 0.6;

/** How well a unit stands aboard a carrier. */
export function aboard(bot: Evaluator, piece: Piece, carrier: Piece): number {
  const goal = bot.duty(piece)?.goal;
  const marches = goal && bot.paths.riding(carrier.stats, piece.stats, goal.hex);
  const laden = carrier.riders.includes(piece)
    ? carrier
    : { ...carrier, riders: [...carrier.riders, piece] };
  const danger = (bot.danger(laden, carrier.spot) * piece.stats.worth) / worthOf(laden);
  return -danger - bot.marchCost(piece, carrier.spot.hex, marches);
}

export function boardingPlans(
  bot: Evaluator,
  piece: Piece,
  draft: Draft,
  stops: readonly Stop[],
  { action, spent }: Activation,
): Plan[] {
  const { position, grid } = bot;
  const duty = bot.duty(piece);
  if (!duty || !piece.stats.squad || action !== 'advance') return [];
  const left = piece.stats.pace.advance - spent - ticks(position.book.constant('transport-cost'));
  return stops
    .filter(({ cost, spot }) => cost <= left && !spot.shelter && !spot.stops)
    .flatMap((stop) =>
      bot
        .beside(piece, stop.spot.hex)
        .filter(
          ({ stats, unit }) =>
            stats.pace.advance > piece.stats.pace.advance ||
            position.has(unit, 'effective-on-roads'),
        )
        .filter(({ unit }) => hasRoomFor(position, unit, piece.unit))
        .map((carrier): Plan => {
          // A carrier that has yet to move gives its passenger a round's start.
          const start = (carrier.ready ? 1 : 0) - WORTH_BOARDING;
          const far = (duty.marches[piece.spot.hex] ?? 0) > 2.5 ? start : -1;
          const gain = aboard(bot, piece, carrier) + duty.pull * far - bot.merit(piece) - stop.toll;
          const step: Draft = stop.moves
            ? { step: 'move', hex: grid.name(stop.spot.hex) }
            : { step: 'board', carrier: carrier.id };
          const reason = because('board', { unit: bot.name(piece), carrier: bot.name(carrier) });
          return { answers: { ...draft, ...step }, reason, gain, urgency: 2 };
        }),
    );
}

/** A passenger gets off where it stands better than aboard, counting the walk that it has left. */
export function disembarkPlans(bot: Evaluator, piece: Piece, choose: ChooseAction): Plan[] {
  const { position, map, grid } = bot;
  const carrier = bot.piece(piece.unit.carrier);
  const spent = ticks(position.book.constant('transport-cost'));
  if (!carrier || spent > piece.stats.pace.advance) return [];
  const riding = aboard(bot, piece, carrier);
  return landingsOpen(position, piece.unit).map((hex) => {
    const { stops: halted, toll } = map.spot(piece.stats, hex);
    const activation = { ...activate(piece.unit, 'advance'), spent, moved: true, halted };
    const stops = stopsOf(bot, piece, activation, { ...piece.unit, hex, carrier: undefined });
    const merit = Math.max(...stops.map((stop) => bot.merit(piece, stop.spot) - stop.toll));
    return {
      answers: { ...choose('advance'), step: 'disembark', hex: grid.name(hex) },
      reason: because('disembark', { unit: bot.name(piece), hex: grid.name(hex) }),
      gain: merit - toll - riding,
      urgency: carrier.ready ? -Infinity : 2 + 2 * bot.danger(carrier, carrier.spot),
    };
  });
}

/** A gun with nothing to fire at is dragged toward a better place. */
export function haulingPlans(bot: Evaluator, gun: Piece, choose: ChooseAction): Plan[] {
  const { position, map, grid } = bot;
  const [escort] = escortsOf(position, gun.unit);
  const crew = bot.piece(escort?.id);
  if (!crew) return [];
  const merit = (hex: number): number => {
    const spot = map.spot(crew.stats, hex);
    const hauled = map.spot(gun.stats, hex);
    const held = bot.goals.has(hex) ? bot.holdValue(crew, spot) : 0;
    return bot.merit(gun, hauled) + held - bot.danger(crew, spot) - spot.toll - hauled.toll;
  };
  const hex = best(haulsOf(position, gun.unit, [crew.unit]), merit);
  if (hex === undefined || bot.enemies.some((enemy) => map.sees(gun.spot, enemy.spot))) return [];
  const reason = because('haul', { unit: bot.name(gun), hex: grid.name(hex) });
  const gain = merit(hex) - merit(gun.unit.hex) - 0.3;
  return [{ answers: { ...choose('advance'), hex: grid.name(hex) }, reason, gain, urgency: 0 }];
}
