import { beforeEach, describe, expect, it } from 'vitest';
import { builtInSetups } from '../support/battles.js';
import { openTable } from '../support/hosts.js';

const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing').scenario;

describe('the GM’s tools on the table', () => {
  let table;

  beforeEach(async () => {
    table = await openTable({ scenario: mill });
    await table.panel.locator('.st-more summary').click();
  });

  const lines = () => table.page.locator('.st-log > li').allInnerTexts();

  it('add, lay, give, count, skip and end, each with a line in the log', async () => {
    await table.press('Add a unit');
    await table.choose('pieces', 'sherman');
    await table.clickHex('B8');
    await table.press('Fortifications and smoke');
    await table.choose('feature', 'smoke');
    await table.clickHex('C8');
    await table.press('Give a hex to a side');
    await table.choose('side', 'us');
    await table.clickHex('C8');
    await table.press('Change points');
    await table.choose('side', 'germany');
    await table.click(table.panel.locator('[data-field="tally"] button').first());
    await table.choose('by', '2');
    await table.press('Skip the decision');
    await table.confirm();
    await table.press('End the battle');
    await table.choose('side', 'germany');
    await table.confirm();
    expect((await lines()).filter((line) => line.startsWith('The GM')).toReversed()).toEqual(
      [/adds .*Sherman/, /C8: Smoke/, /C8/, /Germany.*\+2/, /skips/, /win for Germany/].map(
        (line) => expect.stringMatching(line),
      ),
    );
  });

  it('attack outside the rules, and take the roll back', async () => {
    await table.clickUnit('able');
    await table.clickUnit('reserve');
    await table.press('Attack anyway');
    await table.confirm();
    expect(await table.cards().count()).toBe(1);
    // Forced, since a barred button takes clicks too, to say why.
    await table.panel.getByRole('button', { name: 'Undo' }).click({ force: true });
    await table.press('Take it back anyway');
    expect(await table.cards().count()).toBe(0);
    expect((await lines())[0]).toBe('The GM takes back a command, and its roll.');
  });
});
