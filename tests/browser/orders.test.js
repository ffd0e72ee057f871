/* global canvas */
import { describe, expect, it } from 'vitest';
import { builtInSetups, setupFrom } from '../support/battles.js';
import { cellOf } from '../support/foundry.js';
import { openTable, openWorld } from '../support/hosts.js';

const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing').scenario;
const COLUMN = setupFrom({
  ruleset: 'fft2',
  map: '. . . . . . . .\n. . . . . . . .\n. . . . . . . .',
  forces: ['one | us | m1a1 | B2', 'foe | soviet | t-80u | H1'],
});

async function order({ page }, value) {
  const folded = page.locator('.st-orders[data-folded]');
  if (await folded.count()) await folded.click();
  return page.locator(`.st-orders [data-order="${value}"]`);
}

describe('orders on the table’s map', () => {
  it('are offered at the unit, clear of every hex that it can reach', async () => {
    const table = await openTable({ scenario: mill, viewport: { width: 1366, height: 768 } });
    await table.clickHex('D6');
    expect(await table.page.innerText('.st-refused')).toMatch(/^First click one of your counters/);
    await table.clickUnit('able');
    const box = await table.page.locator('.st-orders').boundingBox();
    const covers = ([x, y]) =>
      x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    for (const hex of ['B3', 'C3', 'A4', 'B4', 'C4', 'B5', 'C5'])
      expect(covers(await table.pointOf(hex, { x: 0, y: 0 })), hex).toBe(false);
    await table.command(async () => (await order(table, 'fatigue')).click());
    expect((await table.log()).at(-1).command.answers).toEqual({ unit: 'able', action: 'fatigue' });
  });

  it('take a double click, or a held key, as one answer', async () => {
    const table = await openTable({ scenario: mill });
    const { page } = table;
    const commands = async () =>
      (await table.log()).filter(({ command }) => command.answers).length;
    await table.choose('play', 'pass');
    await table.confirm();
    await table.choose('play', 'pass');
    // From here on, one prompt after another waits for the same button.
    const confirm = table.panel.locator('.st-confirm');
    await table.command(() => confirm.click());
    await confirm.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await table.atRest();
    expect(await commands()).toBe(2);

    await confirm.focus();
    await table.command(() => page.keyboard.down('Enter'));
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await table.atRest();
    expect(await commands()).toBe(3);
  });
});

describe('orders on Foundry’s canvas, in a stand-in', () => {
  it('follow the token, and take a double click as one', async () => {
    const group = await openWorld(['Gina', 'Pat']);
    const [, pat] = group.all;
    await group.stage(COLUMN, { Pat: 'us' });
    await pat.clickUnit('one');
    const left = async () => (await pat.page.locator('.st-orders').boundingBox()).x;
    const before = await left();
    await pat.page.evaluate(() => {
      const { pivot, scale } = canvas.stage;
      canvas.pan({ x: pivot.x - 30 / scale.x });
    });
    expect(await left()).toBeCloseTo(before + 30, 0);
    await (await order(pat, 'turn')).click();
    await pat.command(async () => (await order(pat, 'w')).click());

    await pat.clickUnit('one');
    await pat.command(() => pat.client.clickCanvas(cellOf('C2')));
    // The stand is now under the pointer, and a click of its own would select it.
    await pat.page.mouse.down({ clickCount: 2 });
    await pat.page.mouse.up({ clickCount: 2 });
    await group.world.settle();
    expect((await pat.token('one')).cell).toEqual(cellOf('C2'));
    expect(await pat.page.locator('.st-orders').count()).toBe(0);
  });
});
