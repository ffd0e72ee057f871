import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { TablePage } from '../support/table.js';
import { bundle, loadDuel } from '../third-game/bundle.js';

/** The built table, but with a script and a library that have Duel. No request leaves the page. */
async function tableWithDuel(browser, library) {
  const { outputFiles } = await bundle('src/table/main.ts', { format: 'esm', write: false });
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  await context.route('**/*', (route) => {
    const name = basename(new URL(route.request().url()).pathname) || 'index.html';
    if (name === 'library.json') return route.fulfill({ json: library });
    if (name === 'table.js')
      return route.fulfill({ body: outputFiles[0].text, contentType: 'text/javascript' });
    const path = `dist/table/${name}`;
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  const opener = { newPage: () => context.newPage() };
  return TablePage.open(opener, 'http://localhost/', library.builtIn[0].scenarios[0]);
}

it('a third game is played to its end by clicking on the table', async () => {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const table = await tableWithDuel(browser, (await loadDuel()).library);
  const { page } = table;

  await table.clickUnit('rose');
  await table.choose('action', 'move');
  await table.clickHex('B1');
  await page.waitForSelector('[data-unit="rose"][data-hex="B1"]');

  // Each tank takes two hits, so the battle ends after three shots at the soonest.
  let [firer, target, shots] = ['iris', 'rose', 0];
  for (; (await page.locator('[data-unit]').count()) > 1 && shots < 40; shots++) {
    await table.clickUnit(firer);
    await table.choose('action', 'shoot');
    await table.clickUnit(target);
    await table.cards().nth(shots).waitFor({ state: 'attached' });
    expect(await table.cards().first().innerText()).toContain(`${firer} fires at ${target}`);
    [firer, target] = [target, firer];
  }
  expect(shots).toBeGreaterThanOrEqual(3);
  const winner = { rose: 'Red', iris: 'Blue' }[target];
  expect(await table.panel.innerText()).toContain(`Victory for ${winner}.`);
  expect(table.errors).toEqual([]);
});
