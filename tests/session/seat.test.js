import { describe, expect, it } from 'vitest';
import { inForce, viewIn } from '../../src/session/feed/feed.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { UMPIRE } from '../../src/session/feed/viewer.ts';
import { give, GM, player, seatAt, sessionOn } from '../support/session.js';
import { skirmish } from '../support/skirmish.js';

const knowsNest = (seat, viewer = seat.viewer) =>
  JSON.stringify(seat.feed(viewer)).includes('"nest"');
const happeningsOf = (feed, type) =>
  feed.updates.flatMap(({ happenings }) => happenings.filter((each) => each.type === type));

describe('a seat', () => {
  it.each([
    ['a player', player('pat'), 'us', false],
    ['the enemy', player('quinn'), 'germany', true],
    ['a watcher', player('zoe'), undefined, false],
    ['a GM with no side', GM, UMPIRE, true],
  ])('gives %s their own feed', (_, user, viewer, knows) => {
    const seat = seatAt(sessionOn(skirmish().battle, { pat: 'us', quinn: 'germany' }), user);
    expect([seat.viewer, knowsNest(seat)]).toEqual([viewer, knows]);
  });

  it('gives a player no other feed until the battle is over', async () => {
    const session = sessionOn(skirmish().battle, { pat: 'us' });
    const seat = seatAt(session, player('pat'));
    expect([knowsNest(seat, 'germany'), knowsNest(seat, UMPIRE)]).toEqual([false, false]);
    await give(session, GM, { type: 'aside', side: 'us', aside: 'end', answers: { side: 'us' } });
    seat.follow();
    expect(knowsNest(seat, 'germany')).toBe(true);
    expect(viewIn(seat.feed('us')).units.map(({ id }) => id)).toContain('nest');
  });

  it('at a shared screen, shows a side’s secrets only once it has taken over', () => {
    const seat = seatAt(sessionOn(skirmish().battle), GM);
    expect([seat.handover, knowsNest(seat)]).toEqual(['germany', false]);
    seat.takeOver('germany');
    expect([seat.handover, knowsNest(seat)]).toEqual([undefined, true]);
  });

  it('lets a GM who plays edit a concealed enemy by its alias', async () => {
    const session = sessionOn(skirmish().battle, { gm: 'us' });
    const seat = seatAt(session, GM);
    const { id } = viewIn(seat.feed('us')).units.find(({ markers }) =>
      markers.includes('concealed'),
    );
    await seat.send({ type: 'edit-unit', unit: id, edit: { remove: true } });
    expect(session.battle.state.lost.map((unit) => unit.id)).toEqual(['nest']);
  });
});

describe('a feed', () => {
  it('says who went where and what was lost', () => {
    const feed = feedOf(skirmish().battle, 'germany');
    expect(happeningsOf(feed, 'moved')).toEqual([
      { type: 'moved', unit: 'scouts', path: ['A2', 'B2', 'C2'] },
    ]);
    expect(happeningsOf(feed, 'casualties')).toEqual([
      { type: 'casualties', unit: 'picket', hex: 'D1', pieces: ['regular'] },
    ]);
  });

  it('tells which updates an undo has taken back', () => {
    const { battle } = skirmish();
    const numbers = () => inForce(feedOf(battle, 'us').updates).map((each) => each.stateNumber);
    battle.submit({ type: 'undo', force: true });
    expect(numbers()).toEqual([1, 2, 5]);
    battle.submit({ type: 'decide', side: 'us', answers: { unit: 'rifles', action: 'fatigue' } });
    expect(numbers()).toEqual([1, 2, 5, 6]);
    battle.submit({ type: 'undo' });
    battle.submit({ type: 'undo' });
    expect(numbers()).toEqual([1, 5, 7, 8]);
  });
});
