// How the tour gets about in each host. Foundry is a stand-in: see docs/stand-in.md.
/* global canvas */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { USERS } from '../../support/group.js';
import { openTable, openWorld } from '../../support/hosts.js';
import { startBattle } from '../../support/start.js';
import { MAP } from './pack.js';
import { PSEUDO } from './pseudo.js';
import { press, unfold } from './tour.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** `module` is the folder of the translation's module, whose pack the table is given too. */
export async function onTable({ module, visit, pixels }) {
  const json = {
    builtIn: read('dist/table/library.json').builtIn.map((pack) => ({ ...pack, scenarios: [] })),
    own: [read(join(module, 'data', `sandtable-${PSEUDO}.json`))],
  };
  const player = await openTable({
    viewport: { width: 1280, height: 800 },
    pixels,
    prepare: (page) => page.route('**/library.json', (route) => route.fulfill({ json })),
  });
  const { page } = player;
  // axe-core cannot tell what colour lies behind a dialog's text while a page is under it.
  await page.addStyleTag({ content: 'body:has(> dialog[open]) > :not(dialog) { display: none }' });
  async function showLibrary() {
    await page.waitForSelector('.table-bar');
    if (!(await page.locator('.st-library').count())) await press(page, 'ui.scenarios');
  }
  return {
    player,
    showLibrary,
    panel: 'body',
    setTheme: (colorScheme) => page.emulateMedia({ colorScheme }),
    leave: () => page.keyboard.press('Escape'),
    play: (id) => showLibrary().then(() => player.play({ id, map: MAP })),
    async sheet(name, unit) {
      await player.clickUnit(unit);
      await player.tab('unit');
      await page.locator('.st-edit [aria-pressed="false"]').evaluateAll(([edit]) => edit?.click());
      await unfold(page, '.st-sheet details');
      await visit(name, `[data-page="unit"]:has([data-kind="${name}"] .st-spares)`);
    },
    async extras() {
      await showLibrary();
      await visit('battles', '.table-battles');
      await press(page, 'table.list.delete');
      await visit('deleting a battle', '.table-battles:has([role="alert"])');
      await press(page, 'table.list.keep');
    },
  };
}

export async function inFoundry({ module, visit, pixels }) {
  const options = { users: USERS, modules: [module], language: PSEUDO, pixels };
  const group = await openWorld(['Gina'], options);
  const [player] = group.all;
  const { page, client } = player;
  // axe-core takes all that is in a body of no height to be out of sight.
  await page.addStyleTag({ content: 'body { height: 100vh }' });
  const closeWindow = (content) =>
    page
      .locator(`.application:has(${content}):not(:has(.st-column)) [data-action="close"]`)
      .dispatchEvent('click');
  async function showLibrary() {
    if (await page.locator('.st-library').count()) return;
    await (await client.openSidebar('actors')).locator('.sandtable-scenarios').click();
  }
  return {
    player,
    showLibrary,
    panel: '.window-content:has(.st-decision)',
    setTheme: (theme) => client.setTheme(theme),
    leave: closeWindow,
    async play(id) {
      const before = await page.evaluate(() => canvas.scene?.id);
      await showLibrary();
      await page.click(`[data-scenario="${id}"] .st-confirm`);
      await visit(`start of ${id}`, '.st-start');
      await startBattle(page);
      await page.waitForFunction((old) => canvas.ready && canvas.scene.id !== old, before);
      await group.world.settle();
      await client.openSidebar('chat');
    },
    async sheet(name, unit) {
      await page.evaluate(async (id) => {
        const token = canvas.scene.tokens.find((each) => each.getFlag('sandtable', 'unit') === id);
        await token.actor.sheet.render({ force: true });
      }, unit);
      await unfold(page, '.st-sheet details');
      await visit(name, `.st-sheet[data-kind="${name}"]:not(.st-column *)`);
      await closeWindow('.st-sheet');
    },
    async extras() {
      await visit('card', '.sandtable-card:has(.st-die)');
      for (const [tool, content] of [
        ['tracker', '.st-tracker'],
        ['units', '.st-browser'],
      ]) {
        await client.clickSceneControl(`sandtable-${tool}`);
        await visit(tool, content);
        await closeWindow(content);
      }
      await client.openHUD((await player.token('tank')).name);
      await visit('orders', '.sandtable-orders');
      await client.pressSettingsMenu('sandtable.selfCheck');
      await page.click('.st-check .st-confirm');
      await page.waitForSelector('.st-check textarea', { timeout: 100_000 });
      await visit('self-check', '.st-check');
      await closeWindow('.st-check');
    },
  };
}
