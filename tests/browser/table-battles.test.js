// The battles that the table keeps in the browser, and the ways in which play could be lost.
import { describe, expect, it } from 'vitest';
import { scenarioText, setupFrom } from '../support/battles.js';
import { folderWith, openTable, serve, setUp } from '../support/hosts.js';
import { startBattle } from '../support/start.js';

const FIELD = {
  map: '. . . . . . .\n. . . . . . .\n. . . . . . w',
  head: 'title: Field\nrounds: 3',
  forces: [
    'able | us | regular | A1',
    'baker | us | regular | A2',
    'charlie | us | regular | A3',
    'nest | germany | machine-gun | G3 | concealed',
  ],
  more: '## Sides\n\n| Side | Actions |\n|-|-|\n| us | 3 |\n| germany | 3 |',
};
const { scenario } = setupFrom(FIELD);
let url;

setUp(async () => (url = await serve(folderWith({ 'field.md': scenarioText(FIELD) })())));

const start = (options) => openTable({ url, scenario, ...options });
const rowsOf = ({ page }) => page.locator('.table-battles li');
const action = (row, name) => row.getByRole('button', { name, exact: true });
const noticeOf = ({ page }) => page.locator('.table-problems');
const showList = (table) => table.button('Scenarios').click();
const movesIn = (log) => log.flatMap(({ command }) => command.answers?.hex ?? []);

/** A table that is served a folder opens at its library. */
async function toBattle(table) {
  await table.button('Back to the battle').click();
  return table;
}
const secondTab = async (table) => toBattle(await table.newTab());
const reload = (table) => table.page.reload().then(() => table.panel.waitFor());

async function startAnother(table) {
  await showList(table);
  await table.play(scenario);
}

describe('the list', () => {
  it('gives each battle’s scenario, round, turn and date, and resumes or exports any', async () => {
    const table = await start({
      timezoneId: 'UTC',
      prepare: (page) => page.clock.setFixedTime('2031-03-04T09:15Z'),
    });
    for (const [unit, hex] of Object.entries({ able: 'B1', baker: 'B2', charlie: 'B3' }))
      await table.move(unit, hex);
    await table.page.clock.setFixedTime('2031-03-06T18:40Z');
    await startAnother(table);
    await showList(table);
    await table.page.reload();
    await table.button('Back to the battle').waitFor();
    const rows = rowsOf(table);
    expect(await rows.allInnerTexts()).toEqual([
      expect.stringMatching(/^Field\s+Round 1\b.* United States to decide\s+Mar 6, 2031, 6:40\sPM/),
      expect.stringMatching(/^Field\s+Round 1\b.* Germany to decide\s+Mar 4, 2031, 9:15\sAM/),
    ]);

    const { log } = JSON.parse(await table.download(action(rows.last(), 'Export')));
    expect(movesIn(log)).toEqual(['B1', 'B2', 'B3']);
    await action(rows.last(), 'Resume').click();
    expect([await table.hexOf('charlie'), await table.log()]).toEqual(['B3', log]);
  });

  it('deletes a battle at the second click, and no other', async () => {
    const table = await start();
    await table.move('able', 'B1');
    const [first] = await table.kept();
    await startAnother(table);
    await showList(table);
    const rows = rowsOf(table);
    await rows.nth(1).waitFor();
    await action(rows.first(), 'Delete').click();
    expect(await rows.getByRole('alert').innerText()).toBe('Delete this battle for good?');
    await action(rows.first(), 'Keep it').click();
    await action(rows.first(), 'Delete').click();
    expect(await table.kept()).toHaveLength(2);
    await action(rows.first(), 'Delete').click();
    await rows.nth(1).waitFor({ state: 'detached' });
    expect(await table.kept()).toEqual([first]);
    expect(await table.button('Back to the battle').count()).toBe(0);
  });
});

describe('two tabs', () => {
  it('on one battle follow each other', async () => {
    const a = await start();
    await a.move('able', 'B1');
    const b = await secondTab(a);
    await b.move('baker', 'B2');
    await a.atRest(3);
    expect(await a.hexOf('baker')).toBe('B2');
    await a.move('charlie', 'B3');
    await b.atRest(4);
    expect([await b.hexOf('charlie'), movesIn(await b.log())]).toEqual(['B3', ['B1', 'B2', 'B3']]);
  });

  it('refuse, with a word, an order given before the other’s play has been heard of', async () => {
    const a = await start();
    const b = await secondTab(a);
    await b.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
    await b.move('baker', 'B2');
    await a.clickUnit('able');
    await a.clickHex('B1');
    expect([await a.hexOf('able'), await a.hexOf('baker')]).toEqual(['A1', 'B2']);
    // The news comes at last, and must not take the notice away.
    await a.page.evaluate(() => new BroadcastChannel('sandtable-battles').postMessage(null));
    await a.kept();
    expect(await a.text('.st-notice')).toMatch(/^The battle has moved on/);
    await a.move('able', 'B1');
    expect(movesIn(await b.log())).toEqual(['B2', 'B1']);
  });

  it('take a side back from the computer for both, after it has played in both', async () => {
    const a = await start();
    const b = await secondTab(a);
    await a.seatComputer('us');
    for (const tab of [a, b]) await tab.page.waitForSelector('.st-decision[data-side="germany"]');
    for (const tab of [a, b]) await tab.tab('more');
    await a.page.click('.st-computer [data-side="us"]');
    await b.page.waitForSelector('.st-computer [data-side="us"][aria-pressed="false"]');
    expect([await a.computerSides(), await noticeOf(b).count()]).toEqual([[], 0]);
    expect(await a.kept()).toHaveLength(1);
  });

  it('on two battles each keep their own computer’s side, and its secrets', async () => {
    const a = await start();
    await a.seatComputer('germany');
    const b = await secondTab(a);
    await startAnother(b);
    expect(await b.computerSides()).toEqual([]);
    await b.seatComputer('us');
    await a.move('able', 'B1');
    await reload(a);
    expect([await a.computerSides(), movesIn(await a.log())]).toEqual([['germany'], ['B1']]);
    expect(await a.page.locator('.table-counter[data-hex="G3"]').getAttribute('title')).toBe(
      'Concealed squad',
    );
  });
});

it('a battle that is saved and opened has the computer on the same side', async () => {
  const table = await start();
  await table.seatComputer('germany');
  await table.move('able', 'B1');
  const save = await table.download();
  await startAnother(table);
  await table.openFile(save);
  await table.atRest(2);
  expect([await table.computerSides(), (await table.kept()).length]).toEqual([['germany'], 3]);
});

it('a battle is kept before its first order, and after its end', async () => {
  const table = await start();
  await reload(table);
  expect(await table.log()).toHaveLength(1);
  await table.tool('End the battle');
  await table.choose('side', 'germany');
  await table.confirm();
  const [result, [finished]] = [await table.text(), await table.kept()];
  expect(result).toMatch(/win for Germany/);
  await startAnother(table);
  await table.move('able', 'B1');
  await showList(table);
  await rowsOf(table).filter({ hasText: result }).waitFor();
  expect(await table.kept()).toContainEqual(finished);
});

describe('a browser that refuses storage', () => {
  const NOT_KEPT = /^This browser will not keep the battle/;

  it('lets play go on, with a notice, and saves to a file', async () => {
    const forbid = () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
    };
    const table = await start({ prepare: (page) => page.addInitScript(forbid) });
    expect(await noticeOf(table).innerText()).toMatch(NOT_KEPT);
    await table.move('able', 'B1');
    await table.move('baker', 'B2');
    expect(await noticeOf(table).innerText()).toMatch(NOT_KEPT);
    expect(movesIn(JSON.parse(await table.download()).log)).toEqual(['B1', 'B2']);
    await showList(table);
    const asked = table.page.waitForEvent('dialog').then(async (dialog) => {
      await dialog.dismiss();
      return dialog.message();
    });
    await table.page.click(`[data-scenario="${scenario.id}"] button`);
    await startBattle(table.page);
    expect(await asked).toMatch(/it will be lost/);
    expect(await (await toBattle(table)).hexOf('baker')).toBe('B2');
  });

  it('keeps the whole battle as soon as it has room again', async () => {
    let setQuota;
    const table = await start({
      async prepare(page) {
        const browser = await page.context().newCDPSession(page);
        const { origin } = new URL(url);
        setQuota = (quotaSize) =>
          browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
        // Room for empty databases, and not for a battle with its rules.
        await setQuota(5000);
      },
    });
    await table.move('able', 'B1');
    expect(await noticeOf(table).innerText()).toMatch(NOT_KEPT);
    await setQuota(undefined);
    await table.move('baker', 'B2');
    expect([await noticeOf(table).count(), movesIn(await table.log())]).toEqual([0, ['B1', 'B2']]);
  });
});

it('a kept battle that is damaged is listed, refused, exported as it is, and left alone', async () => {
  const table = await start();
  await table.move('able', 'B1');
  const [{ id }] = await table.kept();
  await table.page.evaluate(
    async (key) => {
      const opening = indexedDB.open('sandtable-battle');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('battle', 'readwrite');
      transaction.objectStore('battle').put('{"command":', key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [id, 1],
  );
  const [damaged] = await table.kept();

  await table.page.reload();
  const DAMAGED = /^This saved battle is damaged/;
  expect(await noticeOf(table).innerText()).toMatch(DAMAGED);
  const exported = await table.download(action(rowsOf(table), 'Export'));
  for (const piece of damaged.pieces) expect(exported).toContain(piece);

  await table.play(scenario);
  await table.move('baker', 'B2');
  expect(await noticeOf(table).count()).toBe(0);
  await showList(table);
  await action(rowsOf(table).nth(1), 'Resume').click();
  expect(await noticeOf(table).innerText()).toMatch(DAMAGED);
  expect(await table.kept()).toContainEqual(damaged);
});
