// The Foundry half is tested against a stand-in: see docs/foundry-api.md.
import { expect, it } from 'vitest';
import { builtInSetups } from '../support/battles.js';
import { openTable, openWorld } from '../support/hosts.js';

const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing').scenario;

async function followHints(host) {
  const { page } = host;
  const hint = () => page.locator('.st-advice p').textContent();
  const press = (name) => host.button(name).click();
  await expect.poll(hint).toContain('Click your Sherman');

  await host.clickUnit('sherman');
  await expect.poll(hint).toContain('Click the Mill guard');
  await press('Got it');
  await expect.poll(hint).toContain('The tank has three more dice');
  await press('Switch hints off');
  await expect.poll(hint).toBe('');
  await press('Switch hints on');
  await expect.poll(hint).toContain('Click the Mill guard');
}

// These two start as a new user does, from the whole library.
it('shows, dismisses and switches off hints on the table, and remembers that', async () => {
  const table = await openTable({ scenario: mill, listed: 'all' });
  await followHints(table);
  await table.button('Switch hints off').click();
  await table.page.reload();
  await table.button('Scenarios').click();
  await table.play(mill);
  await table.button('Switch hints on').waitFor();
});

it('shows, dismisses and switches off hints in the stand-in for Foundry', async () => {
  const [gm] = (await openWorld(['Gina'], { listed: 'all' })).all;
  await gm.play(mill);
  await followHints(gm);
});
