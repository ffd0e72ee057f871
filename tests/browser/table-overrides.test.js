import { beforeEach, describe, expect, it } from 'vitest';
import { builtInSetups } from '../support/battles.js';
import { openTable } from '../support/hosts.js';

const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing').scenario;

describe('the GM’s tools on the table', () => {
  let table;

  beforeEach(async () => {
    table = await openTable({ scenario: mill });
  });

  const lines = async () => (await table.tab('log')).locator('.st-log > li').allInnerTexts();

  it('add, lay, give, count, skip and end, each with a line in the log', async () => {
    await table.tool('Add a unit');
    await table.choose('pieces', 'sherman');
    await table.clickHex('B8');
    await table.tool('Fortifications and smoke');
    await table.choose('feature', 'smoke');
    await table.clickHex('C8');
    await table.tool('Give a hex to a side');
    await table.choose('side', 'us');
    await table.clickHex('C8');
    await table.tool('Change points');
    await table.choose('side', 'germany');
    await table.click(table.panel.locator('[data-field="tally"] button').first());
    await table.choose('by', '2');
    await table.tool('Skip the decision');
    await table.confirm();
    await table.tool('End the battle');
    await table.choose('side', 'germany');
    await table.confirm();
    expect((await lines()).filter((line) => line.startsWith('The GM')).toReversed()).toEqual(
      [/adds .*Sherman/, /C8: Smoke/, /C8/, /Germany.*\+2/, /skips/, /win for Germany/].map(
        (line) => expect.stringMatching(line),
      ),
    );
  });

  it('attack outside the rules, and take the roll back, once asked for', async () => {
    await table.clickUnit('able');
    await table.clickUnit('reserve');
    expect(await table.text('.st-notice')).toMatch(/^(Range|Line of sight)/);
    expect(await table.button('Attack anyway').count()).toBe(0);
    await (await table.tab('view')).locator('[name="overrides"]').check();
    await table.clickUnit('able');
    await table.clickUnit('reserve');
    await table.press('Attack anyway');
    await table.confirm();
    await table.tab('log');
    expect(await table.cards().count()).toBe(1);
    // Forced, since a barred button takes clicks too, to say why.
    await table.panel.getByRole('button', { name: 'Undo' }).click({ force: true });
    await table.press('Take it back anyway');
    expect(await table.cards().count()).toBe(0);
    expect((await lines())[0]).toBe('The GM takes back a command, and its roll.');
  });
});
