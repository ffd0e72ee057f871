import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { describe, expect, it } from 'vitest';
import { builtInSetups, scenarioText, setupFrom } from '../support/battles.js';
import { folderWith, openTable, serve, setUp } from '../support/hosts.js';

const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing').scenario;
const HOSTILE = '<img src=x onerror=alert(1)>';
const OWN = {
  map: '. . . . w',
  more: `## Forces\n\n| Id | Name | Side | Unit | Hex | State |\n|-|-|-|-|-|-|\n| scouts | \\${HOSTILE} | us | regular | A1 | |\n| nest | Secret guns | germany | machine-gun | E1 | concealed |`,
};
const TIMED = {
  ruleset: 'fft2',
  map: '. . . .',
  head: 'options:\n  turn-clock: yes',
  forces: ['tank | us | m1a1 | A1', 'foe | soviet | t-80u | D1'],
};
let url, source, table;

setUp(async () => {
  source = folderWith({ 'trial.md': scenarioText(OWN) })('trial.md');
  url = await serve(source);
});

const open = async (scenario) => (table = await openTable({ url, scenario }));

async function move(unit, hex) {
  await table.move(unit, hex);
  expect(await table.hexOf(unit)).toBe(hex);
}

async function fire(unit, target) {
  await table.clickUnit(unit);
  await table.clickUnit(target);
  await table.confirm();
  const casualty = table.panel.locator('[data-field="casualties"] [aria-pressed="false"]').last();
  while (await casualty.isVisible()) await table.click(casualty);
}

/** Germany passes, and nobody goes into op fire mode, until it is an American action turn. */
async function untilAmericanTurn() {
  for (;;) {
    const acting = await table.choice('play', 'pass').isVisible();
    if (
      (acting && (await table.panel.getAttribute('data-side')) === 'us') ||
      /Victory/.test(await table.text())
    )
      return;
    if (acting) await table.choose('play', 'pass');
    await table.confirm();
  }
}

async function endRound() {
  await table.choose('play', 'pass');
  await table.confirm();
  await untilAmericanTurn();
}

describe('the table', () => {
  it('plays the teaching scenario to a win', async () => {
    await open(mill);
    await move('sherman', 'F5');
    await move('able', 'F4');
    await fire('guard', 'able');
    await untilAmericanTurn();
    await move('baker', 'E5');
    await endRound();
    // Rounds 2 to 4: shoot the guard out of the mill, and walk in.
    for (let round = 2; round <= 4 && !/Victory/.test(await table.text()); round++) {
      for (const unit of ['sherman', 'baker', 'able']) {
        await untilAmericanTurn();
        if (await table.counter('guard').isVisible()) await fire(unit, 'guard');
        else if (unit === 'able') await move('able', 'H4');
      }
      await untilAmericanTurn();
      await endRound();
    }
    expect(await table.text()).toBe(
      'Victory for United States. The aim: control H4 when a round ends.',
    );
    expect(await table.cards().count()).toBeGreaterThan(1);
  });

  it('shows exact odds before a roll, and every die after it', async () => {
    await open(mill);
    await move('able', 'F4');
    await move('sherman', 'F5');
    await table.clickUnit('guard');
    await table.clickUnit('able');
    // Three dice on 5+ with no cover: all miss 8 times in 27.
    expect(await table.text('[data-outcome="unharmed"] b')).toBe('29.6%');
    await table.confirm();
    expect(await table.cards().first().locator('.st-die.st-black').count()).toBe(3);
    await table.panel.getByRole('button', { name: 'Undo' }).click({ force: true });
    expect(await table.text('.st-notice')).toMatch(/Undo stops at a roll/);
  });

  it('refuses with the rule, drags counters, and takes a move back', async () => {
    await open(mill);
    await table.clickUnit('sherman');
    await table.clickHex('C4');
    expect(await table.text('.st-notice')).toBe('Terrain: this unit cannot enter C4 (Building).');
    await table.clickUnit('able');
    await table.clickUnit('guard');
    expect(await table.text('.st-notice')).toBe('Line of sight: blocked by C4.');
    await table.counter('baker').hover();
    await table.page.mouse.down();
    await table.page.mouse.move(...(await table.pointOf('C1')), { steps: 3 });
    await table.command(() => table.page.mouse.up());
    expect(await table.hexOf('baker')).toBe('C1');
    await table.press('Undo');
    expect(await table.hexOf('baker')).toBe('C3');
  });

  it('pans and zooms, and clicks still land', async () => {
    await open(mill);
    const before = await table.pointOf('D3');
    await table.page.mouse.move(...before);
    await table.page.mouse.wheel(0, -300);
    await expect
      .poll(async () => (await table.pointOf('E3'))[0] - (await table.pointOf('D3'))[0])
      .toBeGreaterThan(100);
    await table.page.mouse.down();
    await table.page.mouse.move(before[0] + 120, before[1] + 40, { steps: 3 });
    await table.page.mouse.up();
    expect((await table.pointOf('D3'))[0]).toBeCloseTo(before[0] + 120, -1);
    await move('baker', 'D3');
  });

  it('keeps the battle through a reload and in a file, and refuses a newer one', async () => {
    await open(mill);
    await move('able', 'F4');
    const save = await table.download();
    await move('sherman', 'F5');
    await table.page.reload();
    expect(await table.hexOf('sherman')).toBe('F5');

    await table.openFile(save.replace(/"format":\d+/, '"format":99'));
    expect(await table.page.innerText('.table-problems')).toMatch(/^battle.json: .*format 99/);
    expect(await table.hexOf('sherman')).toBe('F5');
    await table.openFile(Buffer.from(`\ufeff${save}`, 'utf16le'));
    await expect.poll(() => table.hexOf('sherman')).toBe('A5');
    expect(await table.hexOf('able')).toBe('F4');
  });

  it('opens the position on screen in the editor', async () => {
    await open(mill);
    await move('able', 'F4');
    await table.page.click('text=Save as scenario');
    const download = table.page.getByRole('button', { name: 'Download' });
    expect(await table.download(download)).toMatch(/^\| able .*\| F4 /m);
  });

  it('lets the GM put figures on the pegs', async () => {
    await open(mill);
    await table.clickUnit('guard');
    await table.page.click('text=Edit as GM');
    const figure = (id) => table.page.locator(`[data-field="pieces"] [data-value="${id}"]`);
    await table.click(figure('mortar'));
    expect(await table.text('.st-notice')).toMatch(/take 5 pegs, and a base has 4/);
    await table.click(figure('elite'));
    expect(await table.page.locator('.st-peg').allInnerTexts()).toEqual([
      'Officer',
      'Regular infantry',
      'Regular infantry',
      'Elite infantry',
    ]);
    expect(await table.page.innerText('.st-log li')).toBe('The GM edits Mill guard.');
  });

  it("shows a user's words as text, and a concealed squad only to its side", async () => {
    await open(setupFrom(OWN).scenario);
    await table.page.click('.table-counter[data-hex="E1"]');
    expect(await table.page.innerText('.st-sheet h3')).toBe('Concealed squad');
    await move('scouts', 'B1');
    expect(await table.page.innerText('.st-log')).toContain(`${HOSTILE} moves`);
    expect(await table.page.content()).not.toMatch(/Secret guns|nest|Machine gun/);
    await table.press('Show our side');
    expect(await table.counter('nest').getAttribute('title')).toBe('Secret guns');
  });

  it('ends a timed Movement Phase when its five minutes are up', async () => {
    table = await openTable({
      url: await serve(folderWith({ 'timed.md': scenarioText(TIMED) })('timed.md')),
      scenario: setupFrom(TIMED).scenario,
      prepare: (page) => page.clock.install(),
    });
    await table.page.clock.runFor(240_000);
    expect(await table.page.innerText('.st-clock')).toMatch(/^(1:00|0:\d\d) left$/);
    expect(await table.text('header small')).toMatch(/Movement Phase/);
    await table.command(() => table.page.clock.runFor(61_000));
    expect(await table.text('header small')).toMatch(/Fire Phase/);
  });

  it('follows an author who saves, and shows their mistakes', async () => {
    await open(setupFrom(OWN).scenario);
    writeFileSync(source, scenarioText(OWN).replace('| A1 |', '| C1 |'));
    await expect.poll(() => table.hexOf('scouts')).toBe('C1');
    writeFileSync(source, scenarioText(OWN).replace('| regular |', '| regulr |'));
    // The server may first read the file while it is half written.
    await expect
      .poll(() => table.page.innerText('.table-problems'))
      .toMatch(/regulr.*Did you mean/);
  });

  it('serves its own files on loopback, and nothing else', async () => {
    const status = (path, headers) =>
      new Promise((resolve) =>
        get(url, { path, headers }, (reply) => resolve(reply.resume().statusCode)),
      );
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await status('/table.js')).toBe(200);
    expect(await status('/../../package.json')).toBe(404);
    expect(await status('/library.json', { host: 'elsewhere.example' })).toBe(403);
  });
});
