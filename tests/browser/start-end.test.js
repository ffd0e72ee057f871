// The Foundry test is against a stand-in: see docs/foundry-api.md.
import { expect, it } from 'vitest';
import { builtInSetups } from '../support/battles.js';
import { openTable, openWorld } from '../support/hosts.js';

const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing').scenario;

async function endFor(host, side) {
  await host.tool('End the battle');
  await host.choose('side', side);
  await host.confirm();
}

it('a link starts one battle, which is played to its end and then again', async () => {
  const table = await openTable({ listed: [mill.id], viewport: { width: 1366, height: 768 } });
  const { page } = table;
  const link = (query) => page.goto(new URL(`?seed=1&${query}`, page.url()).href);
  await link('scenario=mill-crossing&side=japan');
  expect(await page.innerText('.table-problems')).toMatch(/“japan”.*us, germany/);
  await table.button('Close this message').click();
  expect([await page.locator('.table-problems').count(), await table.kept()]).toEqual([0, []]);

  await link('scenario=mill-crossing&side=us&opponent=computer');
  await table.panel.waitFor();
  await page.reload();
  await page.waitForSelector('.st-decision[data-side="us"]');
  expect(await table.kept()).toMatchObject([{ scenario: mill.id, computer: ['germany'] }]);

  await endFor(table, 'germany');
  expect(await page.innerText('[data-outcome="lost"]')).toMatch(/control H4.*\s+0 of 1/i);
  for (const button of await page.locator('[data-ending]').all()) {
    const { y, height } = await button.boundingBox();
    expect(y + height).toBeLessThanOrEqual(768);
  }
  const save = JSON.parse(await table.download(page.locator('[data-ending="save"]')));
  expect(save.log).toEqual(await table.log());
  await table.button('Play again').click();
  await page.waitForSelector('.st-decision[data-state="1"]');
  expect((await table.kept()).map(({ computer }) => computer)).toEqual([['germany'], ['germany']]);
  await page.goBack();
  await page.waitForSelector('.st-ending');
});

it('Back and Forward go between the library, a battle, its replay and the editor', async () => {
  const table = await openTable({ scenario: mill });
  const { page } = table;
  await table.move('able', 'B3');
  await (await table.tab('more')).getByRole('button', { name: 'Replay' }).click();
  await page.getByRole('button', { name: 'On a step' }).click();
  const step = await page.inputValue('.table-replay [type="range"]');
  await page.goBack();
  await page.waitForSelector('.table-replay', { state: 'detached' });
  await page.goForward();
  expect(await page.inputValue('.table-replay [type="range"]')).toBe(step);
  await page.goBack();
  await page.waitForSelector('.table-replay', { state: 'detached' });
  // The screen passes to the Germans, who must not be shown the Americans' replay.
  await table.move('baker', 'D3');
  await page.goForward();
  await page.waitForFunction(() => history.state.replay === undefined);
  expect(await page.locator('.table-replay').count()).toBe(0);
  await page.goBack();

  await table.button('Save as scenario').click();
  await page.waitForSelector('.st-editor');
  await page.selectOption('[data-language="choose"]', 'it');
  await page.goBack();
  expect([await table.hexOf('able'), new URL(page.url()).searchParams.get('lang')]).toEqual([
    'B3',
    'it',
  ]);
  await page.setViewportSize({ width: 768, height: 1024 });
  await table.button('Scenari').waitFor();
  const bar = await page.$eval('.table-bar', (each) => [each.offsetHeight <= 40, each.scrollWidth]);
  expect(bar).toEqual([true, 768]);
  await page.goBack();
  await page.waitForSelector('.st-library');
  await page.goForward();
  await table.panel.waitFor();
  await page.goForward();
  await page.waitForSelector('.st-ed-bench');
  expect(await table.kept()).toHaveLength(1);
});

it('in Foundry, Play seats a user as the opponent, and so does Play again', async () => {
  const group = await openWorld(['Gina', 'Pat'], { listed: [mill.id] });
  const [gm, pat] = group.all;
  const seats = () =>
    group.run('Gina', () =>
      globalThis.game.journal.contents.map((entry) =>
        JSON.parse(entry.getFlag('sandtable', 'seats')).map(([user, side]) => [
          globalThis.game.users.get(user).name,
          side,
        ]),
      ),
    );
  await gm.play(mill, { side: 'us', 'few-interruptions': true });
  await gm.atRest(2);
  expect(await seats()).toEqual([[['Pat', 'germany']]]);
  expect((await gm.log())[1].command).toMatchObject({ side: 'us', aside: 'standing-orders' });

  await endFor(gm, 'germany');
  await pat.page.waitForSelector('[data-outcome="won"]');
  expect(await pat.page.locator('[data-ending]').allInnerTexts()).toEqual(['Replay', 'Save']);
  await gm.button('Play again').dblclick();
  await pat.page.waitForSelector('.st-decision[data-side="us"][data-state="2"]');
  expect(await seats()).toEqual([[['Pat', 'germany']], [['Pat', 'germany']]]);
});
