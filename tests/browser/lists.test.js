import { expect, it } from 'vitest';
import { setupFrom } from '../support/battles.js';
import { openWorld } from '../support/hosts.js';
import { field, RIFLES, section } from '../toi/shorthand.js';

const SETUP = setupFrom({
  map: field(6, 3),
  more:
    section(
      'Sides',
      'Side | Command | Hand',
      'us | 1 | at-the-double, fighter-bomber',
      'germany | 0 | ',
    ) +
    section('Zones', 'Id | Hexes', 'west | A1 A2', 'east | F1 F2') +
    section(
      'Pools',
      'Division | Side | Squads | Figures | Tokens | Zone',
      `able | us | 2 | mortar, mortar, ${RIFLES} | | west`,
      'first | germany | 1 | officer | | east',
    ),
});

it('prepares squads while the enemy sets up, places them, reads a sheet and plays a card', async () => {
  const group = await openWorld(['Gina', 'Pat']);
  await group.stage(SETUP, { Gina: 'germany', Pat: 'us' });
  const { Pat: pat } = group.pages;
  const decide = (name, answers) =>
    group.run(name, ({ battle }, given) => battle.decide(given), answers);

  const preparing = pat.page.locator('.st-preparing');
  for (const name of ['Mortar crew, 2', 'Regular infantry, 4', 'Regular infantry, 3'])
    await preparing.getByRole('button', { name: `Put on the base: ${name} left` }).click();
  await pat.button('Set this squad aside').click();
  await preparing.locator('.st-patterns button').click();
  await expect.poll(() => preparing.locator('.st-prepared button').count()).toBe(2);

  await decide('Gina', { play: 'default' });
  for (const hex of ['A1', 'A2']) {
    await expect.poll(() => pat.panel.locator('.st-squad-base button').count()).toBe(3);
    await pat.command(() => pat.clickHex(hex));
  }
  for (const [name, side] of [
    ['Pat', 'us'],
    ['Gina', 'germany'],
  ]) {
    const { waiting } = await group.run(name, ({ battle }) => battle.status());
    if (waiting.side === side && waiting.task === 'place-op-fire')
      await decide(name, { units: [] });
  }

  await pat.choose('unit', 'able-2');
  const weapons = pat.page.locator('.st-weapons');
  await expect.poll(() => weapons.innerText()).toMatch(/2 × Regular infantry\s+2\s+4\s+2\s+1/);
  expect(
    await weapons.evaluate((table) => table.offsetWidth <= table.parentElement.clientWidth),
  ).toBe(true);

  const card = (name) => pat.page.locator('.st-hand-cards').getByRole('button', { name });
  await card('Fighter-bomber').click({ force: true });
  await expect.poll(() => pat.text('.st-notice')).toMatch(/costs 4 command, and you have 1/);
  await card('At the double').click();
  await pat.command(() => pat.confirm());
  await expect.poll(() => card('At the double').getAttribute('data-in-play')).toBe('');
});
