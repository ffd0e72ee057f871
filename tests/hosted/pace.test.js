import { expect, it } from 'vitest';
import { room, viewOf } from '../support/room.js';
import { de, fight, RIFLES, us as american } from '../toi/shorthand.js';

const ordersOf = async (caller) => (await viewOf(caller)).standingOrders[0]?.orders;

it.each([undefined, 'live'])(
  'begins at state 1 with no standing orders, at the pace %s',
  async (pace) => {
    const { us } = await room({ pace });
    expect([(await us.get('/api/seat')).stateNumber, await ordersOf(us)]).toEqual([1, undefined]);
  },
);

it.each([
  ['mill-crossing', { when: '25', casualties: 'cheapest' }],
  ['chapel-road', { when: '25', casualties: 'cheapest' }],
  ['ridge-road', { when: '25', pivot: 'always' }],
  ['meeting-engagement', { when: '25', pivot: 'always' }],
])('begins %s by turns with both sides’ quickest standing orders', async (scenario, orders) => {
  const { links, as } = await room({ scenario, pace: 'turns' });
  const given = await Promise.all(Object.values(links.seats).map((token) => ordersOf(as(token))));
  expect(given).toMatchObject([orders, orders]);
});

it('gives none to the computer, and keeps those that a side brought with it', async () => {
  const trial = fight({ forces: [american('a', RIFLES, 'A1'), de('x', RIFLES, 'D1')] });
  const answers = { when: 'never' };
  trial.battle.submit({ type: 'aside', side: 'us', aside: 'standing-orders', answers });
  const { us } = await room({ trial, computer: ['germany'], pace: 'turns' });
  expect((await us.get('/api/seat')).stateNumber).toBe(trial.battle.stateNumber);
  expect((await ordersOf(us)).when).toBe('never');
});

it('lets a player take back their own standing orders, but not those that the table gave', async () => {
  const { germany } = await room({ pace: 'turns' });
  const undo = { type: 'undo', side: 'germany' };
  const offered = async () => !(await germany.get('/api/seat')).updates.at(-1).noUndo;
  expect(await offered()).toBe(false);
  const answers = { when: 'never' };
  await germany.command({ type: 'aside', side: 'germany', aside: 'standing-orders', answers });
  expect(await offered()).toBe(true);
  expect(await germany.command(undo)).toEqual({ ok: true });
  expect(await offered()).toBe(false);
  expect(await germany.command(undo)).toMatchObject({ code: 'nothing-to-undo' });
  expect((await ordersOf(germany)).when).toBe('25');
});
