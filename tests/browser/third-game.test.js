import { expect, it } from 'vitest';
import { bundle, loadDuel } from '../third-game/bundle.js';
import { openTable } from '../support/hosts.js';

/** The built table, but with a script and a library that have Duel. */
async function tableWithDuel(library) {
  const { outputFiles } = await bundle('src/table/main.ts', { format: 'esm', write: false });
  const script = { body: outputFiles[0].text, contentType: 'text/javascript' };
  async function prepare(page) {
    await page.route('**/library.json', (route) => route.fulfill({ json: library }));
    await page.route('**/table.js', (route) => route.fulfill(script));
  }
  // Unlike the built script, this one compiles its validators in the page.
  return openTable({ scenario: library.builtIn[0].scenarios[0], prepare, bypassCSP: true });
}

it('a third game is played to its end by clicking on the table', async () => {
  const table = await tableWithDuel((await loadDuel()).library);
  const { page } = table;

  await table.clickUnit('rose');
  await table.choose('action', 'move');
  await table.clickHex('B1');
  expect(await table.hexOf('rose')).toBe('B1');

  // Each tank takes two hits, so the battle ends after three shots at the soonest.
  let [firer, target, shots] = ['iris', 'rose', 0];
  for (; (await page.locator('[data-unit]').count()) > 1 && shots < 40; shots++) {
    await table.clickUnit(firer);
    await table.choose('action', 'shoot');
    await table.clickUnit(target);
    expect(await table.cards().count()).toBe(shots + 1);
    expect(await table.cards().first().innerText()).toContain(`${firer} fires at ${target}`);
    [firer, target] = [target, firer];
  }
  expect(shots).toBeGreaterThanOrEqual(3);
  const winner = { rose: 'Red', iris: 'Blue' }[target];
  expect(await table.panel.innerText()).toContain(`Victory for ${winner}.`);
});
