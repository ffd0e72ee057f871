// The host's page and the lists, against the built command.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { Geometry } from '../../src/hex/geometry.ts';
import { Grid } from '../../src/hex/grid.ts';
import { builtInSetups, scenarioText } from '../support/battles.js';
import { Caller } from '../support/hosted.js';
import { openTable } from '../support/hosts.js';
import { LibraryView } from '../support/library.js';
import { HostingCommand, openLink } from '../support/links.js';
import { HostLobby, tokenOf } from '../support/lobby.js';
import { SKIRMISH } from '../support/skirmish.js';

const MILL = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing');
const PUBLIC = 'https://table.example.org/club';

const textOf = (locator) => expect.poll(() => locator.allInnerTexts(), { timeout: 30_000 });

/** Runs in the page, which is then as one that came by plain http. */
function withoutClipboard() {
  delete Navigator.prototype.clipboard;
  document.addEventListener('copy', () => (window.copied = String(getSelection())));
}

/** A server on loopback that keeps what is posted to it. */
async function webhook() {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push(await json(request));
    response.writeHead(204, { connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { posts, url: `http://127.0.0.1:${server.address().port}/` };
}

it('takes a host from the host link to a friend’s first move', async () => {
  const table = await new HostingCommand().start();
  const prepare = (page) => page.addInitScript(withoutClipboard);
  const host = await openTable({ url: table.url, listed: [MILL.scenario.id], prepare });
  const { page } = host;
  await textOf(page.locator('.table-no-key')).toEqual([
    expect.stringMatching(/open the host link/),
  ]);
  await textOf(page.locator('[data-scenario] button')).toEqual(['Play', 'Edit']);

  const lobby = await HostLobby.open(host, table);
  expect(page.url()).toBe(table.url);
  await page.reload();
  await lobby.press('Play online: The Mill Crossing');
  const [{ id: rule, other }] = MILL.rules.tables.options;
  const links = await lobby.makeLinks({ [`rule-${rule}`]: other, pace: 'turns' });
  expect(Object.keys(links)).toEqual(['us', 'germany', 'watch']);
  const { setup } = await new Caller(table.url, tokenOf(links.us)).get('/api/seat');
  expect([MILL.rules.options[rule] === other, setup.rules.options[rule]]).toEqual([false, other]);

  expect(await page.innerText('.st-loopback')).toMatch(/^Friends cannot open these links/);
  await page.getByLabel('Public address').fill(PUBLIC);
  await lobby.press('Use this address');
  await page.waitForSelector('.st-loopback', { state: 'detached' });
  await lobby.press('Copy the link: United States');
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => window.copied)).toBe(`${PUBLIC}/#seat=${tokenOf(links.us)}`);

  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.click('[data-seat="germany"] a'),
  ]);
  await tab.waitForSelector('.st-decision');
  await tab.close();
  await lobby.press('Done');
  const own = page.locator('.table-battles [data-seat]');
  await textOf(own).toEqual([expect.stringMatching(/Germany.*United States to decide/s)]);
  expect(await own.locator('mark').count()).toBe(0);

  const friend = await openLink(table.url, tokenOf(links.us));
  friend.geometry = new Geometry(new Grid(MILL.scenario.map));
  await friend.move('able', 'C4');
  expect(await friend.hexOf('able')).toBe('C4');
  while ((await friend.panel.getAttribute('data-side')) === 'us')
    await friend.command(() => friend.followHint());
  await textOf(own.locator('mark')).toEqual(['Your turn']);
  await textOf(lobby.hosted).toEqual([expect.stringMatching(/Germany to decide.*By turns/s)]);
  await lobby.press('Resume');
  await host.panel.waitFor();
  expect(await host.hexOf('able')).toBe('C4');
});

it('lets a host put an imported scenario online, and look after links, notices and the key', async () => {
  const table = await new HostingCommand().start();
  const first = await table.host.post('/api/battles', { scenario: MILL.scenario.id });
  const host = await openLink(table.url, first.seats.germany);
  const { page } = host;
  const lobby = await HostLobby.open(host, table);

  await lobby.press('Links');
  await page.click('[data-seat="germany"] button');
  await lobby.agree();
  const { germany } = await lobby.links();
  const statusAt = async (token) =>
    (await new Caller(table.url, token).call('GET', '/api/seat/listing')).status;
  expect([await statusAt(first.seats.germany), await statusAt(tokenOf(germany))]).toEqual([
    401, 200,
  ]);
  await lobby.press('Done');
  const own = page.locator('.table-battles [data-seat]');
  await textOf(own).toEqual([expect.stringMatching(/Mill Crossing.*does not lead to a seat/s)]);
  await lobby.press('Forget');
  await textOf(own).toEqual([]);

  await lobby.press('Delete');
  await lobby.press('Cancel');
  expect(await statusAt(first.watch)).toBe(200);
  await lobby.press('Delete');
  await lobby.agree();
  await textOf(lobby.hosted).toEqual([]);
  expect(await statusAt(first.watch)).toBe(401);

  const library = new LibraryView(page);
  await library.choose({ 'trial.md': scenarioText(SKIRMISH) });
  await library.confirm();
  await lobby.press('Play online: Skirmish');
  expect(Object.keys(await lobby.makeLinks({ 'player-germany': 'computer' }))).toEqual([
    'us',
    'watch',
  ]);
  await lobby.press('Done');

  await lobby.press('Host’s settings');
  const { posts, url } = await webhook();
  await page.getByLabel('Webhook for turn notices').fill(url);
  await page.keyboard.press('Enter');
  await lobby.press('Send a test');
  await page.getByText('The webhook took the test notice.').waitFor();
  expect(posts.map(({ content }) => content)).toContain(
    'Sandtable will post its turn notices here.',
  );
  await lobby.press('Make a new key');
  await lobby.agree();
  await page.getByLabel('Link: Host', { exact: true }).waitFor();
  expect((await table.host.call('GET', '/api/battles')).status).toBe(401);
  // The old link must not take the new key's place.
  await page.goto('about:blank');
  await HostLobby.open(host, table);
  await textOf(lobby.hosted).toEqual([expect.stringMatching(/Skirmish.*Computer/s)]);

  await table.kill();
  await table.start();
  await page.reload();
  await textOf(page.locator('.table-no-key')).toEqual([expect.stringMatching(/no longer works/)]);
  await HostLobby.open(host, table);
  await textOf(lobby.hosted).toHaveLength(1);
});
