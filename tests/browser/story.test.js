// The latest result, the sounds and the chat's cards. Foundry is a stand-in: see docs/stand-in.md.
/* global game */
import { expect, it } from 'vitest';
import { saveOf } from '../../src/engine/saves/save.ts';
import { builtInSetups, trial } from '../support/battles.js';
import { openTable, openWorld } from '../support/hosts.js';

const SKIRMISH = {
  map: '. . . . . .\n. . . . . .',
  forces: [
    'able | us | regular, regular, regular | A1',
    'baker | us | regular, regular | A2',
    'charlie | us | regular, regular | B2',
    'picket | germany | regular, regular | E1',
    'reserve | germany | regular | F2',
  ],
  more: '## Sides\n\n| Side |\n|-|\n| us |\n| germany |',
};

const ambush = () =>
  trial(SKIRMISH).order({ unit: 'able', action: 'concentrated-fire', target: 'picket' });

function countSounds() {
  const { start } = AudioScheduledSourceNode.prototype;
  globalThis.sounds = 0;
  AudioScheduledSourceNode.prototype.start = function (...times) {
    globalThis.sounds++;
    start.apply(this, times);
  };
}

it('the table tells of a loss after a reload, and plays it again with sound', async () => {
  const { battle } = ambush()
    .sixes(2)
    .order({ unit: 'baker', action: 'advance', hex: 'B1' })
    .order({ unit: 'charlie', action: 'advance', hex: 'C2' });
  battle.computer = ['us'];
  const warnings = [];
  const table = await openTable({
    preferences: { sound: true },
    prepare(page) {
      page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));
      return page.addInitScript(countSounds);
    },
  });
  const { page } = table;
  const latest = page.locator('[data-region="latest"]');
  await table.openFile(JSON.stringify(saveOf(battle)));
  await latest.waitFor();
  await table.kept();
  await page.reload();
  expect(await latest.innerText()).toMatch(
    /A1 → E1\s+able fires at picket.*Destroyed.*You lost picket\./s,
  );
  expect(await page.title()).toMatch(/^● Your turn · \w/);

  await latest.getByRole('button', { name: 'Watch again' }).click();
  await page.waitForFunction(() => globalThis.sounds > 0);
  await table.tab('view');
  await page.getByLabel('Sound').uncheck();
  const sounds = await page.evaluate(() => globalThis.sounds);
  // The first step is told within the click.
  await latest.getByRole('button', { name: 'Watch again' }).click();
  expect(await page.evaluate(() => globalThis.sounds)).toBe(sounds);

  await latest.getByRole('button', { name: 'Since you last looked' }).click();
  await latest.getByRole('dialog').getByText('charlie moves from B2 to C2.').waitFor();
  await page.keyboard.press('Escape');
  await table.button('Scenarios').click();
  await page.waitForFunction(() => !document.title.includes('Your turn'));
  expect(warnings).toEqual([]);
});

it('a chat card is short and opens to its dice, and a draw has none', async () => {
  const group = await openWorld(['Gina']);
  const [gm] = group.all;
  await gm.client.openSidebar('chat');
  await group.stage(ambush().battle, { Gina: 'us' });
  const card = gm.cards().first();
  expect(await card.innerText()).toMatch(/^A1 → E1\s+able fires at picket/);
  // Three lines, and the card's own edges.
  expect((await card.boundingBox()).height).toBeLessThanOrEqual(64);
  expect(await card.locator('.st-die:visible').count()).toBe(0);
  await card.locator('summary').click();
  expect(await card.locator('.st-die:visible').count()).toBe(3);

  // Chapel Road begins with each side's draws.
  await group.stage(
    builtInSetups.find(({ scenario }) => scenario.id === 'chapel-road'),
    {},
  );
  const draw = gm.cards().filter({ hasText: 'a strategy card' }).first();
  await draw.waitFor();
  expect(await draw.locator('.st-die, .st-small-dice').count()).toBe(0);
  const rolls = () => game.messages.contents.slice(1).flatMap((message) => message.rolls).length;
  expect(await group.run('Gina', rolls)).toBe(0);
});
