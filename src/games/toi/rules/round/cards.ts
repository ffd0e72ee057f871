import { onMap, pileOf, tallyOf } from '../../../../engine/battle/state.ts';
import type { CardFace, Form } from '../../../../engine/forms/form.ts';
import type { HeldCard } from '../../../../engine/game.ts';
import { less } from '../../../../engine/lists.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { freeId } from '../../../../engine/rules/reserves.ts';
import { msg, rowText } from '../../../../text/text.ts';
import type { Card } from '../../schema/cards.ts';
import { hasCover, isExposed } from '../combat/concealment.ts';
import { spotterEyes } from '../combat/shot.ts';
import { inPlay } from '../effects.ts';
import { fillFigures } from '../forces/figures.ts';
import { refuseMarkers } from '../forces/unit-faults.ts';
import { isConcealed, type ToiPosition, type ToiUnit } from '../position.ts';
import type { ToiBranch, ToiOrder, ToiTransaction } from '../transaction.ts';

// Fan site, Strategy cards: they lie face up, are paid for in command, and are used once.

export const COMMAND = 'command';
export const hand = (side: string): string => `hand:${side}`;
/** The pile of cards that failed to make contact. They return to the hand for the next round. */
export const silent = (side: string): string => `silent:${side}`;

type Phase = NonNullable<Card['phase']>;

export function moveCard(tx: ToiTransaction, card: string, from?: string, to?: string): void {
  if (from !== undefined)
    tx.emit({ type: 'pile-set', id: from, cards: less(pileOf(tx.state, from), [card]) });
  if (to !== undefined)
    tx.emit({ type: 'pile-set', id: to, cards: [...pileOf(tx.state, to), card] });
}

export function pay(tx: ToiTransaction, side: string, card: Card): void {
  tx.add(side, COMMAND, -(card.cost ?? 0));
  moveCard(tx, card.id, hand(side), card.kind === 'modifier' ? inPlay(side) : undefined);
  const args = { card: rowText('cards', card.id), text: rowText('cards', card.id, 'text') };
  tx.tellOfSide('log.card', side, args);
  tx.emit({ type: 'card', side, card: card.id, action: 'played' });
}

function canHide(position: ToiPosition, unit: ToiUnit): boolean {
  return onMap(unit) && hasCover(position, unit) && !isExposed(position, unit);
}

function helped(position: ToiPosition, side: string, { removes = [], adds = [] }: Card): ToiUnit[] {
  return position.unitsOf(side).filter((unit) => {
    if (removes.length > 0) return removes.some((marker) => unit.markers.includes(marker));
    const markers = [...unit.markers, ...adds];
    const exposed = isConcealed({ markers: adds }) && !canHide(position, unit);
    const fresh = adds.every((marker) => !unit.markers.includes(marker));
    return fresh && !exposed && !refuseMarkers(position, { ...unit, markers });
  });
}

function refuseCard(
  position: ToiPosition,
  side: string,
  card: Card,
  phase: Phase,
): Refusal | undefined {
  const [cost, command] = [card.cost ?? 0, tallyOf(position.state, side, COMMAND)];
  if ((card.phase ?? 'action') !== phase)
    return refusal('card-phase', { phase: card.phase ?? 'action' });
  if (cost > command) return refusal('card-cost', { cost, command });
  if (card.kind === 'artillery' && spotterEyes(position, side).length === 0)
    return refusal('no-spotter');
  const idle = card.kind === 'morale' && helped(position, side, card).length === 0;
  return idle ? refusal('card-idle') : undefined;
}

function handOf({ book, state }: ToiPosition, side: string): Card[] {
  return [...new Set(pileOf(state, hand(side)))].flatMap((id) => book.row('cards', id) ?? []);
}

export function playable(position: ToiPosition, side: string, phase: Phase): Card[] {
  return handOf(position, side).filter((card) => !refuseCard(position, side, card, phase));
}

function cardFace({ id, kind, cost, phase = 'action' }: Card): CardFace {
  const [name, text] = [rowText('cards', id), rowText('cards', id, 'text')];
  return { name, text, kind, cost, note: msg('hand.when', { phase }) };
}

/** Whether the prompt that is open lets `side` play the card. */
function playNow(position: ToiPosition, side: string, card: Card): HeldCard['play'] {
  const { prompt } = position.state;
  const task = prompt?.kind === 'decision' && prompt.side === side ? prompt.task : undefined;
  const acts = task?.type === 'action-turn' && task.only === undefined;
  if (!acts && task?.type !== 'spend-command')
    return refusal('card-not-now', { phase: card.phase ?? 'action' });
  const answers = { play: 'card', card: card.id };
  return refuseCard(position, side, card, acts ? 'action' : 'command') ?? { answers };
}

/** A side's hand, and then its cards that wait for the next round or are in play. */
export function heldCards(position: ToiPosition, side: string): HeldCard[] {
  const cardsIn = (pile: string): Card[] =>
    pileOf(position.state, pile).flatMap((id) => position.book.row('cards', id) ?? []);
  const laidDown = (pile: string, where: 'silent' | 'in-play') =>
    cardsIn(pile).map((card) => ({
      ...cardFace(card),
      note: msg(`card.${where}`),
      play: refusal(where === 'silent' ? 'card-silent' : 'card-in-play'),
      inPlay: where === 'in-play',
    }));
  return [
    ...cardsIn(hand(side)).map((card) => ({
      ...cardFace(card),
      play: playNow(position, side, card),
    })),
    ...laidDown(silent(side), 'silent'),
    ...laidDown(inPlay(side), 'in-play'),
  ];
}

function fillMorale(position: ToiPosition, form: Form, side: string, card: Card): ToiOrder {
  const { removes = [], adds = [], targets: most = 1 } = card;
  const question = position.unitQuestion('units', msg('ask.card-units', { most }), () =>
    helped(position, side, card),
  );
  const units = form.many(question, (_, chosen) =>
    chosen.length < most ? undefined : refusal('too-many', { most }),
  );
  if (units.length === 0) form.unready = refusal('unanswered', { field: 'units' });
  return (tx) => {
    for (const { id } of units) {
      tx.unmark(id, ...removes);
      for (const marker of adds) tx.mark(id, marker);
    }
  };
}

/** A nation's own version of a figure is the one drawn with that figure's art. */
function figureFor({ book }: ToiPosition, nation: string, piece: string): string {
  const own = book
    .rows('units')
    .find((type) => type.art === piece && type.nations.includes(nation) && book.pegs(type) > 0);
  return own?.id ?? piece;
}

/** The side's first nation that fields any of the pieces. */
function nationFor({ scenario, book }: ToiPosition, side: string, pieces: string[]): string {
  const { nations = [side] } = scenario.sides.find((each) => each.id === side) ?? {};
  const fielding = book.types(pieces).flatMap((type) => type.nations);
  return nations.find((each) => fielding.includes(each)) ?? side;
}

/** The unit comes with the round's reinforcements. */
function callUp(tx: ToiTransaction, side: string, { id, pieces = [] }: Card): void {
  const { scenario, state, flow } = tx.position;
  const { nations = [side], entry } = scenario.sides.find((each) => each.id === side) ?? {};
  const nation = nationFor(tx.position, side, pieces);
  const own = [...(scenario.reserves ?? []), ...(scenario.pools ?? [])].filter((each) =>
    nations.includes(each.nation),
  );
  const zone = entry ?? own[0]?.zone ?? side;
  const unit = freeId(scenario, state, id, flow.called);
  if (pieces.length === 0) return;
  const figures = pieces.map((piece) => figureFor(tx.position, nation, piece));
  const reserve = { id: unit, nation, pieces: figures, markers: [], zone, round: state.round };
  tx.setFlow({ called: [...flow.called, reserve] });
}

function fillCard(
  position: ToiPosition,
  form: Form,
  side: string,
  phase: Phase,
): ToiOrder | undefined {
  const card = form.one<Card>({
    field: 'card',
    ask: msg('ask.card'),
    among: () => handOf(position, side),
    value: ({ id }) => id,
    look: (each) => {
      const face = cardFace(each);
      const detail = msg('card.cost', { cost: each.cost ?? 0, text: face.text });
      return { label: face.name, detail, card: face };
    },
    refuse: (each) => refuseCard(position, side, each, phase),
  });
  if (!card) return undefined;
  form.confirm = msg('button.play-card');
  if (card.kind === 'artillery' || card.kind === 'air-support') {
    return (tx) => tx.next({ type: 'contact', side, card: card.id });
  }
  const morale = card.kind === 'morale' ? fillMorale(position, form, side, card) : undefined;
  const { book } = position;
  const { pieces: listed = [] } = card;
  const plenty = card.kind === 'reinforcement' && book.pegsOf(listed) > book.constant('pegs');
  const pieces = plenty
    ? fillFigures(position, form, nationFor(position, side, listed), listed)
    : listed;
  return (tx) => {
    pay(tx, side, card);
    morale?.(tx);
    if (card.kind === 'reinforcement') callUp(tx, side, { ...card, pieces });
  };
}

/** Playing a card, offered to a side that holds any. `then` adds what follows the card. */
export function cardBranch(
  position: ToiPosition,
  form: Form,
  side: string,
  phase: Phase,
  then: (order?: ToiOrder) => ToiOrder | undefined,
): ToiBranch[] {
  if (handOf(position, side).length === 0) return [];
  const refuse = () =>
    playable(position, side, phase).length > 0 ? undefined : refusal('no-card');
  const fill = () => then(fillCard(position, form, side, phase));
  return [{ id: 'card', label: rowText('sequence', 'strategy-card'), refuse, fill }];
}
