import { describe, expect, it } from 'vitest';
import { IS_STAND_IN } from '../stand-in/index.js';
import { buildModule, folderWith, openTable, openWorld, serve, setUp } from '../support/hosts.js';
import { Keys } from '../support/keyboard.js';
import { facesOf, filesOf, playThrough, rehearse } from './drills.js';
import { FFT2_DRILLS } from './fft2-drills.js';

const [modern, assault] = [
  { ...Object.values(FFT2_DRILLS)[0], ruleset: 'fft2' },
  {
    map: '. . . . . .\n. . . r . .\n. . . . . .',
    head: 'rounds: 1',
    forces: ['storm | us | elite, elite, elite, elite | A2', 'picket | germany | regular | D2'],
    more: '## Sides\n\n| Side |\n|-|\n| us |\n| germany |\n\n## Victory\n\n| Side | Condition | Hexes |\n|-|-|-|\n| us | hold-at-end | D2 |\n| germany | hold-out | |',
    script: [
      { unit: 'storm', action: 'assault', hex: 'C2' },
      { step: 'assault', target: 'D2' },
      { units: ['storm'] },
    ],
    ends: ({ state }) => state.result?.winner === 'us',
  },
].map((drill, index) => rehearse([drill.ruleset ?? 'toi', drill], index));

let pack, url;
setUp(async () => {
  pack = folderWith(filesOf([modern, assault]))('drills');
  url = await serve(pack);
});

describe('by keyboard', () => {
  it('plays A Fistful of TOWs 2 to its end on the table, typing the hexes', async () => {
    const table = await openTable({ url, scenario: modern.scenario, seed: modern.seed });
    const keys = new Keys(table);
    keys.replaceMouse((hex) => keys.typeHex(hex));
    await keys.typeHex('Z9');
    expect(await table.text('.st-notice')).toBe(
      'There is no hex “z9”. The map runs from A1 to N3.',
    );
    await keys.press('Backspace', 'Backspace');
    await playThrough(table, modern);
    expect((await keys.heard()).at(-1)).toBe(await table.text());

    await keys.walkTo('A1');
    for (let times = 0; times < 5; times++) await table.page.getByLabel('Zoom in').click();
    await keys.field.focus();
    await keys.walkTo('N3');
    const [x] = await table.pointOf('N3');
    const frame = await table.page.locator('.table-map').boundingBox();
    expect(x).toBeLessThan(frame.x + frame.width);
  });

  it.runIf(IS_STAND_IN)(
    'plays Tide of Iron to its end in the stand-in, with the cursor, and keeps its keys from Foundry',
    async () => {
      const [gm] = (await openWorld(['Gina'], { modules: [buildModule(pack)] })).all;
      gm.world.rollNext(facesOf(assault));
      await gm.play(assault.scenario);
      const keys = new Keys(gm);
      await keys.press('b', 'k');
      await gm.page.evaluate(() => {
        const leaked = (globalThis.leaked = []);
        globalThis.addEventListener('keydown', ({ key }) => key === 'Shift' || leaked.push(key));
      });
      keys.replaceMouse(async (hex) => {
        await keys.walkTo(hex);
        await keys.press('Enter');
      });
      await playThrough(gm, assault);
      expect(await gm.page.evaluate(() => globalThis.leaked)).toEqual([]);
      const heard = await keys.heard();
      expect(heard.filter((line) => /moves from A2 to C2/.test(line))).toHaveLength(1);
      expect(heard.at(-1)).toBe(await gm.text());
    },
    180_000,
  );
});

describe('by touch', () => {
  it.each([
    { width: 1024, height: 768 },
    { width: 768, height: 1024 },
  ])('taps, holds, pans, pinches and drags at $width × $height', async (viewport) => {
    const table = await openTable({ url, scenario: assault.scenario, viewport, hasTouch: true });
    const { page } = table;
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    const swipe = async (from, to) => {
      await touch('touchStart', ...from);
      await touch('touchMove', ...to);
      await touch('touchEnd');
    };
    const centre = (hex) => table.pointOf(hex, { x: 0, y: 0 });
    const span = async () => (await centre('C1'))[0] - (await centre('B1'))[0];

    await table.counter('storm').tap();
    await touch('touchStart', await centre('C3'));
    await page.locator('[data-role="path"]').waitFor({ state: 'attached' });
    await touch('touchEnd');
    expect(await page.locator('.st-hex:visible').innerText()).toContain('C3');
    expect(await table.hexOf('storm')).toBe('A2');

    const small = await page.evaluate(() =>
      [...globalThis.document.querySelectorAll('button:not(.table-counter), summary, input')]
        .filter(({ offsetWidth: w, offsetHeight: h }) => w > 0 && Math.min(w, h) < 44)
        .map(({ outerHTML }) => outerHTML),
    );
    expect(small).toEqual([]);

    const [[x, y], before] = [await centre('C1'), await span()];
    await swipe([[x, y]], [[x + 30, y + 40]]);
    expect(await centre('C1')).toEqual([expect.closeTo(x + 30, 0), expect.closeTo(y + 40, 0)]);
    const fingers = (gap) => [-gap, gap].map((dx) => [x + 30 + dx, y + 40]);
    await swipe(fingers(100), fingers(80));
    expect((await span()) / before).toBeCloseTo(0.8);
    expect(await centre('C1')).toEqual([expect.closeTo(x + 30, 0), expect.closeTo(y + 40, 0)]);
    expect(await table.hexOf('storm')).toBe('A2');

    await table.command(async () => swipe([await centre('A2')], [await centre('B1')]));
    expect(await table.hexOf('storm')).toBe('B1');
    await table.tab('log');
    expect(await page.locator('.st-log').innerText()).toMatch(/^storm moves/);
    await table.command(() => table.button('Undo').tap());
    expect(await table.hexOf('storm')).toBe('A2');
    expect(await page.locator('.st-log').innerText()).toBe('Round 1 begins.');
    await table.counter('storm').tap();
    await table.command(async () => page.touchscreen.tap(...(await centre('B3'))));
    expect(await table.hexOf('storm')).toBe('B3');
  });
});
