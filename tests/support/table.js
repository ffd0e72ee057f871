import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Geometry } from '../../src/hex/geometry.ts';
import { Grid } from '../../src/hex/grid.ts';
import { Panel } from './panel.js';
import { startBattle } from './start.js';

/** Runs the built `sandtable table` on a free port, with a data folder of its own. */
export async function serveTable(...path) {
  const data = mkdtempSync(join(tmpdir(), 'sandtable-data-'));
  const options = ['--port', '0', '--data', data, '--json'];
  const server = spawn(process.execPath, ['dist/cli/sandtable.js', 'table', ...path, ...options]);
  const [line] = await once(server.stdout, 'data');
  const stop = () => {
    server.kill('SIGKILL');
    rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  };
  return { url: JSON.parse(line).url, stop };
}

/** Runs in the page. */
async function readBattles() {
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('sandtable-battle'));
  const transaction = database.transaction(['summaries', 'battle']);
  const pieces = transaction.objectStore('battle');
  const requests = [
    transaction.objectStore('summaries').getAll(),
    pieces.getAllKeys(),
    pieces.getAll(),
  ];
  const [summaries, keys, texts] = await Promise.all(requests.map(result));
  database.close();
  return summaries.map((summary) => ({
    ...summary,
    pieces: texts.filter((_, index) => keys[index][0] === summary.id),
  }));
}

/** The table in a browser, driven with the mouse. */
export class TablePage extends Panel {
  /** Another tab of the same browser, which opens the battle last played. */
  async newTab() {
    const tab = new TablePage(await this.page.context().newPage());
    tab.geometry = this.geometry;
    await tab.page.goto(new URL('?seed=1', this.page.url()).href);
    return tab;
  }

  /** With no `choices`, both sides are played at this screen. */
  async play({ id, map }, choices) {
    this.geometry = new Geometry(new Grid(map));
    await this.page.click(`[data-scenario="${id}"] button`);
    await startBattle(this.page, choices);
    await this.page.waitForSelector('.table-world img');
  }

  /** Gives a file to the Open button. */
  async openFile(content, name = 'battle.json') {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.button('Open').click(),
    ]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  }

  /** The text of the file that a click on `button` makes the browser save. */
  async download(button = this.button('Save')) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return readFile(await file.path(), 'utf8');
  }

  /** A change of seats raises no state number, so this waits for the browser to have it. */
  async seatComputer(side) {
    await super.seatComputer(side);
    // A read waits for the write that is under way.
    await this.kept();
  }

  /** Off centre by default, where no counter lies. */
  async pointOf(name, offset = { x: 41, y: 0 }) {
    const { x, y } = this.geometry.centre(this.geometry.grid.find(name));
    const box = await this.page.locator('.table-world > svg').first().boundingBox();
    const scale = box.width / this.geometry.width;
    return [box.x + (x + offset.x) * scale, box.y + (y + offset.y) * scale];
  }

  async clickHex(name) {
    await this.page.mouse.click(...(await this.pointOf(name)));
    await this.atRest();
  }

  counter(id) {
    return this.page.locator(`.table-counter[data-unit="${id}"]`);
  }

  clickUnit(id) {
    return this.click(this.counter(id));
  }

  async move(id, hex) {
    await this.clickUnit(id);
    await this.command(() => this.clickHex(hex));
  }

  hexOf(id) {
    return this.counter(id).getAttribute('data-hex');
  }

  /** The battles that the browser keeps. Each has its save's text in `pieces`: a head, then the entries. */
  kept() {
    return this.page.evaluate(readBattles);
  }

  /** The log of this tab's battle, as the browser keeps it. */
  async log() {
    const address = new URL(await this.page.evaluate(() => location.href));
    const own = (await this.kept()).find(
      ({ id }) => `${id}` === address.searchParams.get('battle'),
    );
    return own?.pieces.slice(1).map((entry) => JSON.parse(entry)) ?? [];
  }

  /** Newest first. */
  cards() {
    return this.page.locator('.st-log .st-card');
  }
}
