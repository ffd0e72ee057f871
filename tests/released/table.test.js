// What the first release's table kept in a browser.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { EditorPage } from '../support/editor.js';
import { LibraryView } from '../support/library.js';
import { serveTable, TablePage } from '../support/table.js';
import { SavedBattle } from './engine.js';
import { read } from './fixtures.js';

const { storage, expected } = read('table.json.gz');
const errors = [];
let browser, server, page, table;

/** Runs in the page. */
async function restore({ local, databases }) {
  Object.assign(localStorage, local);
  for (const { name, version, stores } of databases) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, records } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  }
}

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serveTable()]);
  page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(20_000);
  // An empty page of the same origin, since the table must not run before its storage is there.
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(new URL('empty', server.url).href);
  await page.evaluate(restore, storage);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`${server.url}?seed=1`);
  table = new TablePage(page);
  await table.panel.waitFor();
});
afterEach(() => expect(errors).toEqual([]));
afterAll(async () => {
  await browser.close();
  server.stop();
});

const button = (name) => page.getByRole('button', { name, exact: true });

async function saved() {
  const [file] = await Promise.all([page.waitForEvent('download'), button('Save').click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

it('speaks the language that was chosen, with hints still off', async () => {
  expect(await page.getAttribute('html', 'lang')).toBe('it');
  await page.selectOption('[data-language="choose"]', 'en');
  await button('Save').waitFor();
  expect(await button('Switch hints on').count()).toBe(1);
});

it('opens the battle at the same position, with the computer on its side', async () => {
  expect(new SavedBattle(await saved()).position()).toEqual(expected.position);
  for (const [unit, hex] of Object.entries(expected.counters))
    expect(await table.hexOf(unit), unit).toBe(hex);
  const held = page.locator('.st-computer [data-side][aria-pressed="true"]');
  expect(await held.evaluateAll((all) => all.map(({ dataset }) => dataset.side))).toEqual([
    'germany',
  ]);
});

it('takes a further order, which the computer answers and a reload keeps', async () => {
  const before = await table.stateNumber();
  await table.choose('play', 'pass');
  await table.confirm();
  const sides = async () => (await saved()).log.slice(before).map(({ command }) => command.side);
  await expect.poll(sides, { timeout: 30_000, interval: 500 }).toContain('germany');
  await page.reload();
  await table.panel.waitFor();
  expect((await sides())[0]).toBe('us');
});

it('has the editor’s unsaved draft', async () => {
  await button('Scenarios').click();
  await button('New scenario').click();
  const editor = new EditorPage(page);
  await editor.press('Continue');
  const cells = (text) => text.split('\n').map((line) => line.replace(/[ -]+/g, ' '));
  expect(cells(await editor.markdown())).toEqual(
    expect.arrayContaining(cells(expected.draft.markdown)),
  );
});

it('has the imported pack and the scenario that was drawn, and plays the pack’s', async () => {
  await button('Scenarios').click();
  const library = new LibraryView(page);
  await expect.poll(() => library.packs()).toEqual(expected.packs);
  expect(await library.text('[data-scenario="copse"] h3')).toEqual(['Copse']);
  await library.press('Play The Patrol');
  expect(await table.hexOf('scout')).toBe('A2');
  expect(await table.counter('scout').getAttribute('title')).toBe('Scout tank');
});
