/* global camera, clicks, drawn */
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { EditorPage } from '../support/editor.js';
import { openTable } from '../support/hosts.js';

/** A frame of 500 × 400 pixels on a bare map of 4000 × 3000, with a control in its corner. */
const BARE_FRAME = `
  import { html, render } from 'lit-html';
  import { ref } from 'lit-html/directives/ref.js';
  import { Camera } from './camera.ts';
  import { Gestures } from './gestures.ts';
  const [clicks, drawn] = [[], []];
  const gestures = new Gestures({ point() {}, click: (at, again) => clicks.push(again) });
  const map = { width: 4000, height: 3000 };
  const camera = new Camera(map, () => drawn.push(camera.x), () => gestures.isPressed);
  Object.assign(globalThis, { camera, clicks, drawn });
  render(html\`<div style="position: fixed; inset: 0; width: 500px; height: 400px"
    \${ref(camera.mount)} @pointerdown=\${gestures.down} @mousedown=\${gestures.count}
    @pointermove=\${gestures.move} @pointerup=\${gestures.up}>
    <button class="st-on-map" @click=\${() => clicks.push('control')}>Control</button>
  </div>\`, document.body);`;

it('tells a double click, leaves controls alone, and glides', async () => {
  const { page } = await openTable();
  await page.goto('about:blank');
  const stdin = { contents: BARE_FRAME, resolveDir: 'src/ui/map' };
  const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  await page.addScriptTag({ content: script.text });
  await page.waitForFunction(() => drawn.length > 0);
  const view = () => page.evaluate(() => [camera.x, camera.y, camera.scale]);
  const fitted = await view();
  expect(fitted[2]).toBeCloseTo((500 - 24) / 4000);

  await page.mouse.dblclick(250, 200);
  await page.mouse.down();
  await page.mouse.move(253, 200);
  await page.mouse.up();
  await page.getByText('Control').hover();
  await page.mouse.wheel(0, -300);
  await page.getByText('Control').click();
  expect(await page.evaluate(() => clicks)).toEqual([false, true, false, 'control']);
  expect(await view()).toEqual(fitted);

  await page.evaluate(() => {
    camera.zoom(1 / camera.scale);
    drawn.length = 0;
    camera.glideTo({ x: 1000, y: 700 });
  });
  await expect.poll(view).toEqual([250 - 1000, 200 - 700, 1].map((n) => expect.closeTo(n)));
  expect(await page.evaluate(() => drawn.length)).toBeGreaterThan(1);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  const shown = await page.evaluate(() => {
    const box = { x: 2000, y: 1500, width: 952, height: 100 };
    const before = camera.shows(box);
    camera.glideTo(box);
    return [before, camera.shows(box), camera.scale];
  });
  expect(shown).toEqual([false, true, 0.5]);
});

it('paints with one finger in the editor, and moves the map with two, the right button or the wheel', async () => {
  const { page } = await openTable({ hasTouch: true });
  const editor = new EditorPage(page, { grid: 'odd-r', columns: 5, rows: 3 });
  await page.getByRole('button', { name: 'New scenario' }).click();
  await editor.fill('Columns', '5');
  await editor.fill('Rows', '3');
  await editor.press('Start drawing');
  await editor.pick('woods');
  const world = () => editor.root.locator('.st-ed-world > svg').first().boundingBox();
  const session = await page.context().newCDPSession(page);
  async function swipe(...steps) {
    for (const [index, points] of [...steps, []].entries()) {
      const type = index === 0 ? 'touchStart' : points.length > 0 ? 'touchMove' : 'touchEnd';
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  // The map is five and a half hexes wide.
  const start = await world();
  const hex = start.width / 5.5;
  const [x, y] = [start.x + 1.5 * hex, start.y + hex / 2];
  await swipe([[x, y]], [[x + hex, y]]);
  expect(await world()).toEqual(start);

  const fingers = (gap) => [-gap, gap].map((dx) => [x + dx, y + hex]);
  await swipe(fingers(100), fingers(50));
  await expect.poll(async () => (await world()).width).toBeCloseTo(start.width / 2, 0);

  // For a moment after a touch, d3-zoom takes the mouse for its echo.
  const pinched = await world();
  const dragged = async () => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(x + 40, y);
    await page.mouse.up({ button: 'right' });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return (await world()).x - pinched.x;
  };
  await expect.poll(dragged).toBeCloseTo(40, 0);
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => (await world()).width).toBeGreaterThan(pinched.width);

  const [, map] = /```hexmap.*\n([^`]*)/.exec(await editor.markdown());
  const [a, b, c, ...rest] = map.trim().split(/\s+/);
  expect(b).not.toBe(a);
  expect([c, ...rest]).toEqual([b, ...Array(12).fill(a)]);
});
