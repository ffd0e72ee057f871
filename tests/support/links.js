// The built command hosting battles, and browsers that open its links. All closes with the test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Caller } from './hosted.js';
import { folderWith, openBrowser } from './hosts.js';
import { hold } from './scope.js';
import { TablePage } from './table.js';

export class HostingCommand {
  #data = folderWith()('data');
  #process;

  constructor() {
    hold(() => this.kill());
  }

  /** A second start has the port and the data folder of the first. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const command = ['dist/cli/sandtable.js', 'table', '--json'];
    this.#process = spawn(process.execPath, [...command, '--port', port, '--data', this.#data]);
    const { url, hostKey } = JSON.parse((await once(this.#process.stdout, 'data'))[0]);
    return Object.assign(this, { url, host: new Caller(url, hostKey) });
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
  }
}

/** Runs in the page. A browser keeps these from plain http, unless it comes from the same machine. */
function asFromAnotherMachine() {
  delete Crypto.prototype.randomUUID;
  delete Crypto.prototype.subtle;
  delete Navigator.prototype.clipboard;
  delete window.Notification;
}

export class SeatPage extends TablePage {
  notice(kind) {
    return this.page.locator(`[data-notice="${kind}"]`);
  }

  async openRoom() {
    await this.page.click('.st-room-button');
    return this.page.locator('.st-room');
  }

  /** Asks for a hint, and gives the command that it lays out. It does not wait for the answer. */
  async followHint() {
    await this.button('Ask the computer for a hint').click();
    await this.button('Follow the hint').click();
  }
}

/** Opens a seat's link in a browser profile of its own. `prepare` runs in the page before it loads. */
export async function openLink(url, token, { prepare = asFromAnotherMachine, ...options } = {}) {
  const viewport = { width: 1366, height: 768 };
  const browser = await openBrowser();
  const context = await browser.newContext({ viewport, deviceScaleFactor: 0.25, ...options });
  context.setDefaultTimeout(30_000);
  await context.addInitScript(() => {
    // A blank page has no storage.
    if (location.host) localStorage.setItem('sandtable.speed', 'instant');
  });
  await context.addInitScript(prepare);
  const errors = [];
  context.on('weberror', (thrown) => errors.push(thrown.error().message));
  // The browser itself reports each request that a dead server or a dead link fails.
  context.on('console', (line) => {
    const isOurs = !/^(Failed to load resource|WebSocket)/.test(line.text());
    if (isOurs && ['error', 'warning'].includes(line.type())) errors.push(line.text());
  });
  hold(
    () => context.close(),
    () => errors.splice(0),
  );
  await context.route('**/library.json', async (route) => {
    const served = await (await route.fetch()).json();
    const builtIn = served.builtIn.map((pack) => ({ ...pack, scenarios: [] }));
    await route.fulfill({ json: { ...served, builtIn } });
  });
  const seat = new SeatPage(await context.newPage());
  await seat.page.goto(`${url}#seat=${token}`);
  await seat.panel.waitFor();
  return seat;
}
