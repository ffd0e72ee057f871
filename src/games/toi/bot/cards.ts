import { choicesFor } from '../../../bot/forms.ts';
import { best, Memo, most, ranked, sum } from '../../../bot/lists.ts';
import type { Decision } from '../../../bot/player.ts';
import { pileOf, tallyOf } from '../../../engine/battle/state.ts';
import { NO_HEX } from '../../../hex/grid.ts';
import { rowText } from '../../../text/text.ts';
import { aimable, FACES, strike } from '../rules/combat/barrage.ts';
import { figureWorth } from '../rules/combat/firepower.ts';
import { figureValues } from '../rules/forces/figures.ts';
import { COMMAND, hand, playable } from '../rules/round/cards.ts';
import { INITIATIVE } from '../rules/round/command-phase.ts';
import type { Card } from '../schema/cards.ts';
import type { Evaluator } from './evaluator.ts';
import { expected } from './odds.ts';
import { because, type Plan } from './plan.ts';
import { lossesOf, type Piece } from './snapshot.ts';
import { WEIGHTS } from './weights.ts';

const OWN_LOSSES = 1.3;
const MOST_AIMS = 6;

/** What a barrage is worth on each hex, over every way that it can drift. */
function barrageOn(bot: Evaluator, card: Card): (hex: number) => number {
  const { grid, map, position, side } = bot;
  const { attackDice: dice = 0, hitOn = position.book.constant('area-on'), suppressive } = card;
  const harm = (piece: Piece): number => {
    const { spot, stats } = piece;
    const cover = (suppressive ? spot.pinCover : spot.cover) + stats.armor;
    if (piece.hidden || cover === Infinity || (suppressive && !stats.squad)) return 0;
    const roll = { dice, hitOn, cover, saveOn: map.saveOn };
    if (piece.unit.side === side) return -OWN_LOSSES * expected(roll, lossesOf(piece));
    return expected(roll, bot.targets.hitValues(piece)[suppressive ? 'suppressive' : 'normal']);
  };
  const harms = new Memo<number, number>();
  const fall = (hex: number, black: number, red: number): number =>
    sum(strike(grid, card, hex, black, red).hexes, (each) =>
      harms.get(each, () => sum(bot.at(each), harm)),
    );
  const drifts = FACES.slice(0, card.drift ?? 0);
  return (hex) =>
    (fall(hex, 7, 1) * (6 - drifts.length)) / 6 +
    sum(drifts, (black) => sum(FACES, (red) => fall(hex, black, red))) / 36;
}

function barrageValue(bot: Evaluator, card: Card): number {
  const seen = aimable(bot.position, bot.side, card);
  const likely = ranked(
    bot.targets.open,
    ({ stats, spot }) => stats.worth / (1 + spot.cover + stats.armor),
  );
  const hexes = [...new Set(likely.map(({ spot }) => spot.hex))].filter(seen).slice(0, MOST_AIMS);
  return most(hexes, barrageOn(bot, card));
}

function moralePlay(bot: Evaluator, card: Card): { value: number; units: string[] } {
  const { removes = [], adds = [], targets = 1 } = card;
  const revived = (piece: Piece): number =>
    Math.max(bot.targets.bestShot(piece.spot, piece.later)?.value ?? 0, bot.duty(piece)?.pull ?? 0);
  const help = (piece: Piece): number => {
    const left = piece.unit.markers.filter((marker) => !removes.includes(marker));
    const acts =
      !piece.ready &&
      !['fatigued', 'op-fire', 'pinned', 'disrupted'].some((each) => left.includes(each));
    const saved = removes.includes('disrupted') && piece.unit.markers.includes('disrupted');
    const hides = adds.includes('concealed') && !piece.canFire;
    return (
      (acts ? revived(piece) : 0) +
      (saved ? 0.3 * piece.stats.worth : 0) +
      (hides ? bot.danger(piece, piece.spot) : 0)
    );
  };
  const helped = bot.offered({ play: 'card', card: card.id }, 'units');
  const units = ranked(helped, help).slice(0, targets);
  return { value: sum(units, help), units: units.map(({ id }) => id) };
}

/** A change of values is judged by its sign and by how many units it would touch. */
function modifierValue(bot: Evaluator, { effects = [], affects = 'own', lasts }: Card): number {
  const rounds = lasts === 'round' ? 1 : Math.min(3, bot.roundsLeft + 1);
  const valueTo = (pieces: Piece[], marching: boolean): number =>
    sum(effects, ({ kind, amount = 0, when = [] }) => {
      const touched = pieces.filter(
        ({ stats, ready }) =>
          (ready || lasts !== 'round') &&
          when.every(({ is }) => is !== (stats.squad ? 'vehicle' : 'squad')),
      );
      if (kind === 'move') return amount * touched.length * (marching ? 0.3 : 0.03);
      const engaged = touched.filter(({ spot }) =>
        bot.pieces.some(
          (other) =>
            other.unit.side !== spot.stats.unit.side &&
            bot.grid.distance(other.spot.hex, spot.hex) <= 5,
        ),
      );
      return amount * engaged.length * 0.3;
    });
  const ours = affects === 'enemy' ? 0 : valueTo(bot.friends, bot.attacking);
  const theirs = affects === 'own' ? 0 : valueTo(bot.enemies, !bot.attacking);
  return rounds * (ours - theirs);
}

function cardPlan(bot: Evaluator, card: Card): Plan {
  const { book } = bot.position;
  const answers: Record<string, string | string[]> = { play: 'card', card: card.id };
  let value = 0;
  if (card.kind === 'artillery' || card.kind === 'air-support') value = barrageValue(bot, card);
  else if (card.kind === 'modifier') value = modifierValue(bot, card);
  else if (card.kind === 'morale') ({ value, units: answers.units } = moralePlay(bot, card));
  else if (card.kind === 'reinforcement') {
    const offered = book.types(card.pieces ?? []);
    const picked: string[] = [];
    for (const { id } of ranked(offered, figureWorth))
      if (book.basesFor([...picked, id]) <= 1) picked.push(id);
    if (picked.length < offered.length) answers.figures = figureValues(picked);
    value = sum(book.types(picked), figureWorth) + 1.5;
  }
  // Command that is not spent by the end is worth nothing.
  const price = (card.cost ?? 0) * WEIGHTS.command * Math.min(1, bot.roundsLeft / 3);
  const reason = because(card.kind === 'reinforcement' ? 'call-up' : 'card', {
    card: rowText('cards', card.id),
  });
  return { answers, reason, gain: value - price - 0.1, urgency: 1.5 + value };
}

export function cardPlans(bot: Evaluator, phase: 'action' | 'command'): Plan[] {
  return playable(bot.position, bot.side, phase)
    .map((card) => cardPlan(bot, card))
    .filter(({ gain }) => gain > 0);
}

/** Bids just enough to go first, out of the command points that its cards do not need. */
export function bid({ position, side }: Evaluator): Decision {
  const { state, scenario, book, flow } = position;
  const rivals = scenario.sides.filter(({ id }) => id !== side);
  const lead =
    most(rivals, ({ id }) => tallyOf(state, id, INITIATIVE)) - tallyOf(state, side, INITIATIVE);
  const needed = Math.max(0, lead + Number(flow.initiative === side));
  const costs = pileOf(state, hand(side)).map((id) => book.row('cards', id)?.cost ?? 0);
  const spare =
    tallyOf(state, side, COMMAND) - sum(costs.sort((a, b) => b - a).slice(0, 2), Number);
  const amount = needed <= spare ? needed : 0;
  return {
    answers: { play: 'initiative', bid: String(amount) },
    reason: amount > 0 ? because('bid', { amount }) : because('save-command'),
  };
}

const CARD_KINDS: Record<string, number> = {
  reinforcement: 4,
  artillery: 3,
  'air-support': 3,
  morale: 2,
  modifier: 1.5,
};

/** Picks the deck with the best cards, and favours those of which it holds fewer. */
export function chooseDeck({ position, side, seat }: Evaluator): Decision {
  const held = pileOf(position.state, hand(side)).map((id) => position.book.row('cards', id)?.deck);
  const choice = best(choicesFor(seat, {}, 'deck'), ({ value }) => {
    const deck = value.split('/').at(-1);
    const cards = position.book.rows('cards').filter((card) => card.deck === deck);
    const worth = sum(cards, ({ kind = '' }) => CARD_KINDS[kind] ?? 0) / (cards.length || 1);
    return worth / (1 + held.filter((each) => each === deck).length / 2);
  });
  return {
    answers: { deck: choice?.value ?? '' },
    reason: because('deck', { deck: choice?.label ?? '' }),
  };
}

export function aim(bot: Evaluator, id: string): Decision {
  const card = bot.position.book.row('cards', id);
  const worth = card ? barrageOn(bot, card) : () => 0;
  const choices = choicesFor(bot.seat, {}, 'hex');
  const near = choices.filter(({ hex = NO_HEX }) =>
    bot.targets.open.some(({ spot }) => bot.grid.distance(spot.hex, hex) <= (card?.blast ?? 0)),
  );
  const hex =
    best(near.length > 0 ? near : choices, (each) => worth(each.hex ?? NO_HEX))?.value ?? '';
  return { answers: { hex }, reason: because('barrage', { hex }) };
}
