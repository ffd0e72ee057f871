import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { hostedTable } from '../support/hosted.js';
import { ask, bearer, dial } from '../support/wire.js';

const JSON_BODY = { 'content-type': 'application/json' };
const poll = (read) => expect.poll(read, { timeout: 30_000 });
const advance = (hex) => ({
  type: 'decide',
  side: 'us',
  answers: { unit: 'able', action: 'advance', hex },
});

/** No count begins again during a test, however slow the machine. */
async function mill(limits, options) {
  const table = await hostedTable({ limits: { rateTime: 3_600_000, ...limits }, ...options });
  const links = await table.host.post('/api/battles', { scenario: 'mill-crossing' });
  const [us, germany, watcher] = [links.seats.us, links.seats.germany, links.watch].map(table.as);
  return { ...table, links, us, germany, watcher };
}

async function statuses(caller, path, count) {
  const all = [];
  while (all.length < count) all.push((await caller.call('GET', path)).status);
  return all;
}

async function connected(caller) {
  const page = caller.connect();
  await poll(() => page.room).toBeDefined();
  return page;
}

describe('bodies', () => {
  it('are refused by their stated length, and a stranger’s before that', async () => {
    const { url, us, host } = await mill();
    // Only the headers are sent, so the answer cannot have waited for the body.
    const post = (path, token, length) =>
      ask(url, path, {
        method: 'POST',
        headers: { ...bearer(token), ...JSON_BODY, 'content-length': length },
      });
    expect(await post('/api/seat/commands', us.token, 65_537)).toMatchObject({
      status: 413,
      json: { ok: false, code: 'too-large', message: expect.stringContaining('64 KB') },
    });
    expect(await post('/api/battles', host.token, 32 * 2 ** 20 + 1)).toMatchObject({
      status: 413,
      json: { message: expect.stringContaining('32,768 KB') },
    });
    for (const path of ['/api/battles', '/api/seat/commands'])
      expect((await post(path, 'wrong', 1000)).status).toBe(401);
  });

  it('that cannot be read get a refusal in JSON, as do bad addresses and headers', async () => {
    const { url, us } = await mill();
    const post = (body, headers = JSON_BODY) =>
      ask(url, '/api/seat/commands', {
        method: 'POST',
        body,
        headers: { ...bearer(us.token), ...headers },
      });
    const nested = `{"request":"a","stateNumber":1,"command":${'['.repeat(30_000)}${']'.repeat(30_000)}}`;
    const answers = [
      await post('{'),
      await post('{"__proto__":{}}'),
      await post('{"request":"a","stateNumber":"1","command":{}}'),
      await post('a=b', { 'content-type': 'application/x-www-form-urlencoded' }),
      await ask(url, '/%zz'),
      await ask(url, '/', { headers: { cookie: 'x'.repeat(20_000) } }),
      await post(nested),
    ];
    expect(answers.map(({ status, json }) => `${status} ${json.code}`)).toEqual([
      ...[400, 400, 400, 415, 400, 431].map((status) => `${status} bad-request`),
      '200 malformed',
    ]);
  });
});

describe('rates', () => {
  it('hold for each link and for the host, by HTTP and by socket', async () => {
    const { url, host, us, germany } = await mill({ requests: 3 });
    expect(await statuses(us, '/api/seat/room', 4)).toEqual([200, 200, 200, 429]);
    const { headers, json } = await ask(url, '/api/seat', { headers: bearer(us.token) });
    expect(json).toMatchObject({ ok: false, code: 'too-fast' });
    expect(Number(headers['retry-after'])).toBeGreaterThan(3000);
    const page = us.connect();
    await poll(() => page.busy?.code).toBe('too-fast');
    expect([page.refused, page.updates]).toEqual([undefined, []]);

    expect(await statuses(germany, '/api/seat/room', 1)).toEqual([200]);
    // Making the battle was its first.
    expect(await statuses(host, '/api/battles', 3)).toEqual([200, 200, 429]);
  });

  it('begin again after their time', async () => {
    const { us } = await mill({ requests: 1, rateTime: 1000 });
    const status = async () => (await us.call('GET', '/api/seat/room')).status;
    await poll(status).toBe(429);
    await poll(status).toBe(200);
  });

  it('count a long feed as several requests', async () => {
    const { us, germany } = await mill({ requests: 4, updatesInRequest: 1 });
    expect(await statuses(us, '/api/seat', 3)).toEqual([200, 200, 429]);
    expect(await statuses(germany, '/api/seat?since=1', 5)).toEqual([200, 200, 200, 200, 429]);
  });

  it('count the feeds that were asked for together while their battle was read', async () => {
    const { us, battles } = await mill({ requests: 4, updatesInRequest: 1 });
    const seated = battles.seated.bind(battles);
    const waiting = [];
    battles.seated = (token) =>
      new Promise((resolve) => waiting.push(resolve)).then(() => seated(token));
    const answers = Promise.all([1, 2, 3, 4].map(() => us.call('GET', '/api/seat')));
    await poll(() => waiting.length).toBe(4);
    for (const resolve of waiting) resolve();
    expect((await answers).map(({ status }) => status).sort()).toEqual([200, 429, 429, 429]);
  });

  it('let no stranger at the same address lock out a seat, the host or the page', async () => {
    const { url, as, host, us } = await mill({ strangersRequests: 2 });
    expect(await statuses(as('wrong'), '/api/seat', 3)).toEqual([401, 401, 429]);
    expect(await statuses(as('another'), '/api/battles', 1)).toEqual([429]);
    const stranger = as('a third').connect();
    await poll(() => stranger.busy?.code).toBe('too-fast');

    await connected(us);
    expect(await us.command(advance('C4'))).toEqual({ ok: true });
    expect(await statuses(host, '/api/battles', 1)).toEqual([200]);
    expect((await ask(url, '/')).status).toBe(200);
  });
});

describe('connections', () => {
  it('are limited at a player’s link, at the watchers’, and in all', async () => {
    const limits = { playerConnections: 1, watcherConnections: 2, connections: 3 };
    const { us, germany, watcher } = await mill(limits);
    const first = await connected(us);
    const second = us.connect();
    await poll(() => second.refused?.code).toBe('too-many-pages');
    const watchers = [watcher.connect(), watcher.connect(), watcher.connect()];
    const fates = () => watchers.map(({ room, refused }) => room?.own ?? refused?.code).sort();
    await poll(fates).toEqual(['too-many-pages', 'watch', 'watch']);
    const late = germany.connect();
    await poll(() => late.busy?.code).toBe('table-full');

    first.socket.close();
    await poll(async () => (await us.get('/api/seat/room')).seats[0].present).toBe(0);
    await connected(germany);
  });

  it('that show no token give way, oldest first, and never take a seat’s place', async () => {
    const { url, us, germany } = await mill({ strangersConnections: 3, headersTime: 100_000 });
    const page = await connected(us);
    const idle = [];
    while (idle.length < 5) idle.push((await dial(url)).resume());
    await poll(() => idle.map(({ closed }) => closed)).toEqual([true, true, false, false, false]);
    await connected(germany);
    expect(page.socket.connected).toBe(true);
  });

  it('are closed when a request or a greeting does not come, or a page sends more', async () => {
    const { url } = await hostedTable({ limits: { headersTime: 200, greetingTime: 200 } });
    const slow = await dial(url);
    slow.write('GET / HTTP/1.1\r\n');
    expect(await text(slow)).toMatch(/^HTTP\/1.1 408 .*"code":"bad-request"/s);
    const silent = new WebSocket(
      `${url.replace('http', 'ws')}/api/push/?EIO=4&transport=websocket`,
    );
    await once(silent, 'close');

    const { socket } = await connected((await mill()).us);
    socket.emit('anything');
    await poll(() => socket.connected).toBe(false);
  });

  it('are closed when their answers are not read', async () => {
    const { url, app, us } = await mill({ stalledTime: 300 });
    const accepted = once(app.server, 'connection');
    const deaf = await dial(url);
    const [socket] = await accepted;
    // Together they are far more than the system's buffers hold.
    const get = `GET /api/seat HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${us.token}\r\n\r\n`;
    deaf.write(get.repeat(200));
    await poll(() => socket.destroyed).toBe(true);
  });

  it('to /changes are limited too', async () => {
    const { url } = await hostedTable({ limits: { authorsPages: 1 } });
    const abort = new AbortController();
    onTestFinished(() => abort.abort());
    const first = await fetch(`${url}/changes`, abort);
    expect(await ask(url, '/changes')).toMatchObject({ status: 429, json: { ok: false } });
    await first.body.cancel();
    await poll(async () => (await fetch(`${url}/changes`, abort)).status).toBe(200);
  });
});

it('limits battles, and the commands in one, which can still be resigned', async () => {
  const { host, us } = await mill({ battles: 1, entries: 2 });
  expect(await host.call('POST', '/api/battles', { scenario: 'mill-crossing' })).toMatchObject({
    status: 409,
    body: { code: 'too-many-battles' },
  });
  const last = { request: 'last', stateNumber: 1, command: advance('C4') };
  expect(await us.post('/api/seat/commands', last)).toEqual({ ok: true });
  expect(await us.post('/api/seat/commands', last)).toEqual({ ok: true });
  expect(await us.command(advance('D4'))).toMatchObject({ code: 'too-long' });
  expect(await us.post('/api/seat/resign')).toEqual({ ok: true });
});

it('limits rematches in a row, so that one link cannot fill the table', async () => {
  const { host, as } = await hostedTable({
    limits: { rematches: 2 },
    opponent: () => new Promise(() => {}),
  });
  const wanted = { scenario: 'mill-crossing', computer: ['germany'] };
  let answer = { token: (await host.post('/api/battles', wanted)).seats.us };
  for (let battles = 0; battles < 3; battles++) {
    const player = as(answer.token);
    expect(await player.post('/api/seat/resign')).toEqual({ ok: true });
    answer = await player.post('/api/seat/rematch');
  }
  expect(answer).toMatchObject({ code: 'too-many-rematches' });
  expect((await host.get('/api/battles')).battles).toHaveLength(3);
});

describe('keys and tokens', () => {
  it('are asked for by a table whose folder another holds, which tells only the host its path', async () => {
    const { data, us } = await mill();
    const { as, host } = await hostedTable({ data });
    for (const token of ['', 'wrong'])
      expect(await statuses(as(token), '/api/seat', 1)).toEqual([401]);
    const answer = await as(us.token).call('GET', '/api/seat');
    expect(answer).toMatchObject({ status: 503, body: { code: 'not-hosting' } });
    expect(JSON.stringify(answer)).not.toContain(data);
    expect((await host.get('/api/battles')).message).toContain(data);
  });

  it('are asked for by every route under /api', async () => {
    const { url, app, us, host } = await mill();
    const routes = [];
    const above = [];
    for (const line of app.printRoutes({ commonPrefix: false }).trim().split('\n')) {
      const [, indent, step, methods] = /^(.*?)── (\S+) \((.+)\)$/.exec(line);
      above.splice((indent.length - 1) / 4, Infinity, step);
      for (const method of methods.split(', ')) routes.push([method, above.join('')]);
    }
    const guarded = routes.filter(([method, path]) => path.startsWith('/api') && method !== 'HEAD');
    expect(guarded.length).toBeGreaterThan(18);
    for (const [method, path] of guarded) {
      const other = path.startsWith('/api/seat') ? host : us;
      for (const headers of [{}, bearer(other.token)]) {
        const { status } = await ask(url, `${path}?token=${us.token}`, { method, headers });
        expect(status, `${method} ${path}`).toBe(401);
      }
    }
  });

  it('can be reissued, and none is ever in the data folder', async () => {
    const { as, host, us, links, data, stop } = await mill();
    const page = await connected(us);
    const { token } = await host.post(`/api/battles/${links.id}/links`, { seat: 'seat-1' });
    const { hostKey } = await host.post('/api/host/key');
    await poll(() => [page.refused?.code, page.socket.connected]).toEqual(['wrong-link', false]);
    for (const [caller, path, status] of [
      [us, '/api/seat', 401],
      [as(token), '/api/seat', 200],
      [host, '/api/battles', 401],
      [as(hostKey), '/api/battles', 200],
    ])
      expect(await statuses(caller, path, 1)).toEqual([status]);

    await stop();
    const stored = readdirSync(data, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join();
    expect(stored).toContain(links.id);
    for (const secret of [...Object.values(links.seats), links.watch, token, host.token, hostKey])
      expect(stored).not.toContain(secret);
  });
});
