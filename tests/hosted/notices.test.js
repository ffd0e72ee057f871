import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { saveOf } from '../../src/engine/saves/save.ts';
import { builtInSetups, Trial, trial } from '../support/battles.js';
import { hostedTable } from '../support/hosted.js';
import { ADVANCE, decide, passOf, room, roomOf } from '../support/room.js';

const SECRET = 'hook-secret';
const QUICK = { noticeGap: 1, seatNoticeGap: 1 };
const PATIENT = { timeout: 10_000 };
const UNDO = { type: 'undo', side: 'us' };
const OVER =
  '**The Mill Crossing** · The battle is over. United States resigned. Victory for Germany.';

/** Stands in for Discord, on loopback. `reply` is given the response, and the number of the post. */
async function receiver(reply = (response) => response.writeHead(204).end()) {
  const posts = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const { method, url, headers } = request;
    reply(
      response,
      posts.push({ method, url, type: headers['content-type'], body, at: performance.now() }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/api/webhooks/1/${SECRET}`;
  return { posts, url, contents: () => posts.map(({ body }) => body.content) };
}

const setWebhook = async (host, body) => (await host.call('PUT', '/api/host/webhook', body)).body;

async function hooked({ wanted, limits, reply } = {}) {
  const table = await room(wanted, { limits: { ...QUICK, ...limits } });
  const hook = await receiver(reply);
  await setWebhook(table.host, { url: hook.url });
  return { ...table, hook };
}

describe('a turn notice', () => {
  it('goes out when the battle comes to wait for a player who is away, and at the end', async () => {
    const { host, us, germany, hook, links } = await hooked();
    await setWebhook(host, { address: `https://table.example/?a=1#host=${host.token}` });
    await germany.post('/api/seat/name', { name: 'Bea' });
    await us.command(ADVANCE);
    await us.command(passOf('us'));
    await expect.poll(() => hook.posts, PATIENT).toHaveLength(1);
    await us.post('/api/seat/resign');
    await expect.poll(() => hook.posts, PATIENT).toHaveLength(2);
    const lines = ['**The Mill Crossing** · The battle waits for Bea (Germany).', OVER];
    expect(hook.posts.map(({ body }) => body)).toEqual(
      lines.map((line) => ({
        content: `${line}\n<https://table.example/>`,
        allowed_mentions: { parse: [] },
      })),
    );
    expect(hook.posts[0]).toMatchObject({ method: 'POST', type: 'application/json' });
    expect(JSON.stringify(hook.posts)).not.toContain(links.id);
  });

  it('is not sent to a player who is there, nor again after a restart', async () => {
    const { us, germany, hook, stop, data, links } = await hooked();
    const page = germany.connect();
    await expect.poll(() => page.room).toBeDefined();
    await us.command(passOf('us'));
    await stop();
    const { as } = await hostedTable({ data, limits: QUICK });
    await roomOf(as(links.watch));
    await as(links.seats.us).post('/api/seat/resign');
    await expect.poll(hook.contents, PATIENT).toEqual([OVER]);
  });

  it('calls for a player whose consent to an undo is wanted', async () => {
    const { us, hook } = await hooked();
    await us.command(ADVANCE);
    await us.post('/api/seat/undo', { answer: 'ask' });
    await expect
      .poll(hook.contents, PATIENT)
      .toEqual([
        '**The Mill Crossing** · United States would like to take back an order. The battle waits for Germany to answer.',
      ]);
  });

  it('calls for the player who is first to move in a rematch', async () => {
    const { us, germany, hook } = await hooked();
    await germany.post('/api/seat/name', { name: 'Bea' });
    await us.post('/api/seat/resign');
    for (const player of [germany, us]) await player.post('/api/seat/rematch');
    await expect
      .poll(hook.contents, PATIENT)
      .toEqual([OVER, '**The Mill Crossing** · The battle waits for Bea (United States).']);
  });

  it('calls for the whole of a side, and so does not tell which division is asked', async () => {
    const forces = [
      'a | us | regular, regular | A1',
      'x | germany | regular, regular | D1 | op-fire | left',
      'y | germany | regular, regular | L1 | | right',
    ];
    const wanted = { trial: trial({ map: '. . . . . . . . . . . .', forces }), split: ['germany'] };
    const { links, as, us, hook } = await hooked({ wanted });
    await as(links.divisions.germany.left).post('/api/seat/name', { name: 'Bea' });
    await as(links.divisions.germany.right).post('/api/seat/name', { name: 'Cy' });
    await us.command(decide('us', { unit: 'a', action: 'advance', hex: 'B1' }));
    await expect
      .poll(hook.contents, PATIENT)
      .toEqual([expect.stringContaining('waits for Bea (Germany) and Cy (Germany).')]);
  });

  it('is sent once however often the turn is handed over and taken back', async () => {
    const { us, hook } = await hooked({ limits: { seatNoticeGap: 600_000 } });
    const page = us.connect();
    await expect.poll(() => page.room).toBeDefined();
    await us.command(passOf('us'));
    await expect.poll(() => hook.posts, PATIENT).toHaveLength(1);
    for (let times = 0; times < 5; times++) {
      expect(await us.command(UNDO)).toEqual({ ok: true });
      await us.command(passOf('us'));
    }
    await us.post('/api/seat/resign');
    await expect.poll(() => hook.contents().slice(1), PATIENT).toEqual([OVER]);
  });

  it('is put off, and not lost, when it comes soon after the last', async () => {
    const { us, hook } = await hooked({ limits: { seatNoticeGap: 1000 } });
    const page = us.connect();
    await expect.poll(() => page.room).toBeDefined();
    const start = performance.now();
    await us.command(passOf('us'));
    await expect.poll(() => hook.posts, PATIENT).toHaveLength(1);
    await us.command(UNDO);
    await us.command(passOf('us'));
    await expect.poll(() => hook.posts, PATIENT).toHaveLength(2);
    expect(hook.posts[1].at - start).toBeGreaterThan(990);
  });

  it('makes plain words of a title or a name that would ping, link or format', async () => {
    const { host, as, hook } = await hooked();
    const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing');
    const title = '@everyone\n# [Perché](https://a.example/b) `x` ||y|| :eyes:';
    const { battle } = new Trial({ ...mill, scenario: { ...mill.scenario, title } });
    const { seats } = await host.post('/api/battles', { save: saveOf(battle) });
    await as(seats.germany).post('/api/seat/name', {
      name: '<@123> **@here** _x_ ~~discord.gg/y~~',
    });
    await as(seats.us).command(passOf('us'));
    await expect
      .poll(hook.contents, PATIENT)
      .toEqual([
        '**everyone Perché (https: a. example b) x y : eyes:** · The battle waits for 123 here x discord. gg y (Germany).',
      ]);
  });

  it('is sent again after the wait that a busy webhook asks for', async () => {
    const reply = (response, count) =>
      (count === 1
        ? response.writeHead(429, { 'retry-after': '0.2' })
        : response.writeHead(204)
      ).end();
    const { us, hook } = await hooked({ reply });
    await us.post('/api/seat/resign');
    await expect.poll(hook.contents, PATIENT).toEqual([OVER, OVER]);
    expect(hook.posts[1].at - hook.posts[0].at).toBeGreaterThan(190);
  });

  it('holds up no command while the webhook is silent, and its failure is logged without the URL', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    let waiting;
    const { us, germany, hook } = await hooked({ reply: (response) => (waiting = response) });
    expect(await us.command(passOf('us'))).toEqual({ ok: true });
    await expect.poll(() => hook.posts, PATIENT).toHaveLength(1);
    expect(await germany.command(passOf('germany'))).toEqual({ ok: true });
    expect(warn).not.toHaveBeenCalled();
    waiting.destroy();
    await expect.poll(() => warn.mock.calls.join(), PATIENT).toContain('could not be reached');
    expect(warn.mock.calls.join()).not.toContain(SECRET);
  });
});

describe('the webhook', () => {
  const test = (host) => host.post('/api/host/webhook/test');

  it('is the host’s to set, test and remove, and is never given back', async () => {
    const { host, us } = await room();
    const { url, posts } = await receiver();
    expect((await us.call('PUT', '/api/host/webhook', { url })).status).toBe(401);
    expect(await test(host)).toMatchObject({ code: 'no-webhook' });
    expect(await setWebhook(host, { url })).toEqual({ ok: true, isSet: true, address: '' });
    expect(await host.get('/api/host/webhook')).toEqual({ isSet: true, address: '' });
    expect([await test(host), posts.length]).toEqual([{ ok: true }, 1]);
    expect(await setWebhook(host, { url: null })).toMatchObject({ isSet: false });
  });

  it('takes only an http or https address with no password', async () => {
    const { host } = await hostedTable();
    const { url } = await receiver();
    for (const wrong of [url.replace('http', 'ftp'), url.replace('//', '//me:pw@'), SECRET]) {
      const refused = await setWebhook(host, { url: wrong });
      expect(refused.code).toBe('not-a-web-address');
      expect(JSON.stringify(refused)).not.toContain(SECRET);
    }
    expect(await setWebhook(host, { url, address: 'javascript:1' })).toMatchObject({ ok: false });
    expect((await host.get('/api/host/webhook')).isSet).toBe(false);
  });

  it('is not followed to another address, nor waited for past the limit', async () => {
    const { host } = await hostedTable({ limits: { webhookTime: 1000 } });
    const other = await receiver();
    const moved = await receiver((response) =>
      response.writeHead(307, { location: other.url }).end(),
    );
    await setWebhook(host, { url: moved.url });
    expect([(await test(host)).message, other.posts]).toEqual([expect.stringContaining('307'), []]);
    await setWebhook(host, { url: (await receiver(() => {})).url });
    expect((await test(host)).message).toContain('did not answer in time');
  });
});
