// A page's seat, over a real wire on loopback.
import { cpSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { saveOf } from '../../src/engine/saves/save.ts';
import { viewIn } from '../../src/session/feed/feed.ts';
import { UMPIRE } from '../../src/session/feed/viewer.ts';
import { opponentWith } from '../../src/session/host.ts';
import { Connection } from '../../src/session/online/connection.ts';
import { RemoteSeat } from '../../src/session/online/remote-seat.ts';
import { trial } from '../support/battles.js';
import { dataFolder, hostedTable } from '../support/hosted.js';
import { SKIRMISH } from '../support/skirmish.js';

const SLOWLY = { timeout: 30_000 };
const advance = (unit, hex) => ({
  type: 'decide',
  side: 'us',
  answers: { unit, action: 'advance', hex },
});

async function skirmishAt(options) {
  const table = await hostedTable(options);
  const links = await table.host.post('/api/battles', { save: saveOf(trial(SKIRMISH).battle) });
  return { table, links };
}

async function seatAt({ url }, token, screen) {
  const connection = new Connection(new URL(url), token, { wait: () => new Promise(setImmediate) });
  onTestFinished(() => connection.close());
  const quiet = { played() {}, changed() {}, refused() {} };
  return RemoteSeat.open(connection, { opponent: opponentWith(1), ...quiet, ...screen });
}

const stateNumberOf = (seat) => seat.feed(seat.viewer).stateNumber;

it('repeats a command whose answer is lost or is a proxy’s error, and it counts once', async () => {
  const { table, links } = await skirmishAt();
  const us = await seatAt(table, links.seats.us);
  const before = stateNumberOf(us);
  const real = fetch;
  const wire = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementationOnce(async () => new Response('<h1>Bad gateway', { status: 502 }))
    .mockImplementationOnce(async (...request) => {
      await real(...request);
      throw new TypeError('The connection was reset.');
    });
  onTestFinished(() => wire.mockRestore());

  expect(await us.send(advance('scouts', 'B2'))).toBeUndefined();
  const bodies = wire.mock.calls.flatMap(([, { body }]) => body ?? []);
  expect(bodies).toEqual([bodies[0], bodies[0], bodies[0]]);
  const feed = await table.as(links.seats.us).get('/api/seat');
  expect(feed.stateNumber).toBe(before + 1);
  expect(us.feed('us')).toEqual(feed);
});

it('gives other eyes only once the battle is over', async () => {
  const { table, links } = await skirmishAt();
  const us = await seatAt(table, links.seats.us);
  const sees = (feeds, viewer) => viewIn(feeds.feed(viewer)).units.some(({ id }) => id === 'nest');
  expect((await us.lookBack()).viewers()).toEqual(['us']);
  expect(sees(us, UMPIRE)).toBe(false);

  await table.as(links.seats.germany).post('/api/seat/resign');
  await expect.poll(() => us.isOver && us.isCurrent, SLOWLY).toBe(true);
  const feeds = await us.lookBack();
  expect(feeds.viewers()).toEqual([UMPIRE, 'us', 'germany', undefined]);
  expect([sees(us, UMPIRE), sees(feeds, 'germany')]).toEqual([true, true]);
});

it('follows a server that has gone back to a backup', async () => {
  const { table: first, links } = await skirmishAt();
  await first.stop();
  const backup = dataFolder();
  cpSync(first.data, backup, { recursive: true });
  const second = await hostedTable({ data: first.data });
  const us = await seatAt(second, links.seats.us);
  const before = stateNumberOf(us);
  await us.send(advance('scouts', 'B2'));
  expect(stateNumberOf(us)).toBe(before + 1);
  await second.stop();
  await expect.poll(() => us.isOnline, SLOWLY).toBe(false);

  await hostedTable({ data: backup, port: Number(new URL(second.url).port) });
  await expect.poll(() => stateNumberOf(us), SLOWLY).toBe(before);
  expect(await us.send(advance('rifles', 'B1'))).toBeUndefined();
  expect(stateNumberOf(us)).toBe(before + 1);
});

it('says when its link has been replaced, and stops trying', async () => {
  const { table, links } = await skirmishAt();
  const refused = vi.fn();
  const us = await seatAt(table, links.seats.us, { refused });
  await table.host.post(`/api/battles/${links.id}/links`, { seat: us.place.id });
  await expect.poll(() => refused.mock.lastCall?.[0].code, SLOWLY).toBe('wrong-link');
  expect((await us.send(advance('scouts', 'B2'))).code).toBe('wrong-link');
  expect((await seatAt(table, links.seats.us)).code).toBe('wrong-link');
});
