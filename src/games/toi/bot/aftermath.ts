import { choicesFor, isLegal } from '../../../bot/forms.ts';
import { best, ranked } from '../../../bot/lists.ts';
import type { Decision } from '../../../bot/player.ts';
import { figureWorth } from '../rules/combat/firepower.ts';
import type { Assault } from '../rules/tasks.ts';
import type { Evaluator } from './evaluator.ts';
import { because } from './plan.ts';
import type { Piece, Snapshot } from './snapshot.ts';

/** Each hit goes where it costs least, and takes a unit's last figure only when it must. */
export function casualties(snapshot: Snapshot, hits: number): Decision {
  const left = choicesFor(snapshot.seat, {}, 'casualties').map(({ value }) => {
    const cut = value.lastIndexOf('/');
    const piece = snapshot.piece(value.slice(0, cut));
    const figure = piece?.stats.squad ? piece.unit.pieces[Number(value.slice(cut + 1))] : undefined;
    const type = snapshot.position.book.row('units', figure);
    return { value, piece, worth: type ? figureWorth(type) : (piece?.stats.worth ?? 0) / 3 };
  });
  const chosen: string[] = [];
  while (chosen.length < hits) {
    const last = (piece?: Piece): boolean =>
      left.filter((slot) => slot.piece === piece).length === 1;
    const slot = best(left, ({ piece, worth }) => -worth - (last(piece) ? 2 : 0));
    if (!slot) break;
    chosen.push(slot.value);
    left.splice(left.indexOf(slot), 1);
  }
  return { answers: { casualties: chosen }, reason: because('casualties') };
}

export function retreat(bot: Evaluator, { hex: lost, side }: Assault): Decision {
  const piece = bot.piece(bot.position.enemiesIn(lost, side)[0]?.id);
  if (!piece) return { answers: {} };
  const choice = best(choicesFor(bot.seat, {}, 'hex'), ({ hex = lost }) => {
    const spot = bot.map.spot(piece.stats, hex);
    // The winners are about to move up, so cover counts for more than the shots of the moment.
    return bot.merit(piece, spot) + spot.cover - spot.toll;
  });
  const hex = choice?.value ?? '';
  return { answers: { hex }, reason: because('retreat', { unit: bot.name(piece), hex }) };
}

export function takeGround(bot: Evaluator, { hex }: Assault): Decision {
  const gainOf = (piece: Piece, first: boolean): number => {
    const spot = bot.map.spot(piece.stats, hex);
    // The hex is won once, and those who follow only help to keep it.
    const shared = first ? 0 : bot.holdValue(piece, spot) * (1 - 0.15 * bot.lossRisk(hex));
    return bot.merit(piece, spot) - spot.toll - shared - bot.merit(piece);
  };
  const able = bot.offered({}, 'units');
  const units: string[] = [];
  for (const piece of ranked(able, (each) => gainOf(each, true) + each.stats.worth / 4)) {
    const wanted = gainOf(piece, units.length === 0) > 0;
    if (wanted && isLegal(bot.seat, { units: [...units, piece.id] })) units.push(piece.id);
  }
  const reason = because('take-ground', { count: units.length, hex: bot.grid.name(hex) });
  return { answers: { units }, reason };
}

export function ambush({ seat }: Snapshot): Decision {
  const units = choicesFor(seat, {}, 'units').map(({ value }) => value);
  return { answers: { units }, reason: because('ambush') };
}

/** A squad's last figure joins a neighbour. Each transfer removes a squad, so they come to an end. */
export function transfers(snapshot: Snapshot): Decision {
  const lone = snapshot.friends.filter(({ unit, placed }) => placed && unit.pieces.length === 1);
  for (const from of lone) {
    for (const to of from.stats.squad ? snapshot.beside(from, from.spot.hex) : []) {
      const answers = {
        play: 'transfer',
        from: from.id,
        to: to.id,
        figure: from.unit.pieces,
        exchange: 'nothing',
      };
      if (to.spot.cover < from.spot.cover || !isLegal(snapshot.seat, answers)) continue;
      const names = { unit: snapshot.name(from), other: snapshot.name(to) };
      return { answers, reason: because('merge', names) };
    }
  }
  return { answers: { play: 'done' }, reason: because('no-transfers') };
}
