import { expect, it } from 'vitest';
import { de, fight, RIFLES, section, skipTo, us } from '../toi/shorthand.js';

const HAND = 'ranging-shots, fighter-bomber, stragglers, on-your-feet';
const holding = () =>
  fight({
    forces: [us('a', RIFLES, 'A1'), de('x', RIFLES, 'D1')],
    more: section(
      'Sides',
      'Side | Command | Hand',
      `us | 2 | ${HAND}`,
      'germany | 9 | ranging-shots',
    ),
  });

const cardsOf = ({ game, state }, side) =>
  game.status(game.view(state, side)).find((each) => each.side === side).cards;
const verdicts = (t, side) => cardsOf(t, side).map(({ play }) => play.code ?? 'playable');

it('says what each card costs, and when it is played', () => {
  const t = holding();
  expect(cardsOf(t, 'us').map(({ cost, note }) => `${cost}: ${t.t(note)}`)).toEqual([
    '1: Play as an action',
    '4: Play as an action',
    '1: Play in the Command Phase',
    '1: Play as an action',
  ]);
});

it('says why a card cannot be played now', () => {
  const t = holding();
  expect(verdicts(t, 'us')).toEqual(['playable', 'card-cost', 'card-phase', 'card-idle']);
  expect(verdicts(t, 'germany')).toEqual(['card-not-now']);
  skipTo(t, 'us: spend-command');
  expect(verdicts(t, 'us')).toEqual(['card-phase', 'card-phase', 'playable', 'card-phase']);
});

it('gives the answers that play a card, and keeps one that made no contact', () => {
  const t = holding();
  t.order(cardsOf(t, 'us')[0].play.answers).roll([1]);
  expect(verdicts(t, 'us')).toEqual(['card-cost', 'card-phase', 'card-idle', 'card-silent']);
});
