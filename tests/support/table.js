import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Geometry } from '../../src/hex/geometry.ts';
import { Grid } from '../../src/hex/grid.ts';
import { Panel } from './panel.js';

/** Runs the built `sandtable table` on a free port. */
export async function serveTable(...path) {
  const server = spawn(process.execPath, [
    'dist/cli/sandtable.js',
    'table',
    ...path,
    '--port',
    '0',
    '--json',
  ]);
  const [line] = await once(server.stdout, 'data');
  return { url: JSON.parse(line).url, stop: () => server.kill() };
}

/** The table in a browser, driven with the mouse. */
export class TablePage extends Panel {
  errors = [];

  static async open(browser, url, scenario, seed = 1) {
    const table = new TablePage(await browser.newPage({ viewport: { width: 1440, height: 900 } }));
    const { page } = table;
    page.on('pageerror', (error) => table.errors.push(error.message));
    page.on('console', (line) => line.type() === 'error' && table.errors.push(line.text()));
    await page.goto(`${url}?seed=${seed}`);
    if (scenario) await table.play(scenario);
    return table;
  }

  async play({ id, map }) {
    this.geometry = new Geometry(new Grid(map));
    await this.page.click(`[data-scenario="${id}"] button`);
    await this.page.waitForSelector('.table-world img');
  }

  /** A command is shown once the browser has stored it. */
  async settle() {
    await this.page.waitForFunction(() => !document.querySelector('.table-battle[aria-busy=true]'));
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
    await this.settle();
  }

  counter(id) {
    return this.page.locator(`[data-unit="${id}"]`);
  }

  async clickUnit(id) {
    await this.counter(id).click();
    await this.settle();
  }

  hexOf(id) {
    return this.counter(id).getAttribute('data-hex');
  }

  /** The log of this tab's battle, as the browser keeps it. */
  async log() {
    const entries = await this.page.evaluate(async () => {
      const { indexedDB, IDBKeyRange } = globalThis;
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('sandtable-battle'));
      const store = database.transaction('battle').objectStore('battle');
      const id = Number(new URLSearchParams(location.search).get('battle'));
      return result(store.getAll(IDBKeyRange.bound([id, 0], [id, Infinity])));
    });
    return entries.map((entry) => JSON.parse(entry));
  }

  /** Newest first. */
  cards() {
    return this.page.locator('.st-log .st-card');
  }
}
