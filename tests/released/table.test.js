// What the first release's table kept in a browser.
import { expect, it } from 'vitest';
import { EditorPage } from '../support/editor.js';
import { openTable, setUp } from '../support/hosts.js';
import { LibraryView } from '../support/library.js';
import { startBattle } from '../support/start.js';
import { SavedBattle } from './engine.js';
import { read } from './fixtures.js';

const { storage, expected } = read('table.json.gz');
let page, table;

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

/** An empty page of the same origin does it, since the table must not run before its storage is there. */
async function prepare(blank, url) {
  await blank.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await blank.goto(new URL('empty', url).href);
  await blank.evaluate(restore, storage);
}

setUp(async () => {
  table = await openTable({ prepare });
  ({ page } = table);
  await table.panel.waitFor();
});

const button = (name) => table.button(name);
const saved = async () => JSON.parse(await table.download());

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
  expect(await table.computerSides()).toEqual(['germany']);
});

it('takes a further order, which the computer answers and a reload keeps', async () => {
  const before = await table.stateNumber();
  await table.choose('play', 'pass');
  await table.confirm();
  const sides = async () => (await saved()).log.slice(before).map(({ command }) => command.side);
  await expect.poll(sides, { interval: 500 }).toContain('germany');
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
  await startBattle(page);
  expect(await table.hexOf('scout')).toBe('A2');
  expect(await table.counter('scout').getAttribute('title')).toBe('Scout tank');
});
