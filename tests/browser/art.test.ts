import { expect, it } from 'vitest';
import { markerSvg, pieceSvg } from '../../src/ui/art/counter.ts';
import { commandSvg, featureSvg, objectiveSvg } from '../../src/ui/art/features.ts';
import { mapSvg } from '../../src/ui/art/map.ts';
import { openBrowser } from '../support/hosts.js';
import { board, counter, FEATURES, jumble, LAYOUTS } from '../ui/art-samples.ts';
import { MARKERS, NATIONS, OLIVE, PIECES } from '../ui/art-samples.ts';

it('every drawing is well-formed and self-contained, and crops match the whole map', async () => {
  const drawings = [
    ...LAYOUTS.flatMap((layout) => [mapSvg(jumble(layout, 12)), mapSvg(board(layout, 1))]),
    ...[...FEATURES, 'home-made'].map((id) => featureSvg(id, 2)),
    ...MARKERS.map(markerSvg),
    ...PIECES.flatMap((art) => [0, 4].map((pegs) => counter({ pegs, pieces: [{ art, pegs: 1 }] }))),
    ...PIECES.map((id) => pieceSvg(id, 1, OLIVE)),
    ...NATIONS.map((nation) => counter({ nation, markers: MARKERS, pieces: [], values: [] })),
    ...[undefined, OLIVE].flatMap((colour) => [objectiveSvg(colour), commandSvg(3, colour)]),
  ];
  for (const svg of drawings) {
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" width="[\d.]+" height=/);
    expect(svg).not.toMatch(/NaN|undefined|<filter|href="[^#]|url\([^#]/);
    for (const id of new Set(svg.match(/(?<=href="#|url\(#)\w+/g)))
      expect(svg).toContain(`id="${id}"`);
  }
  const crop = { x: 330, y: 0, width: 400, height: 450 };
  const pairs = LAYOUTS.map((layout) => {
    const art = jumble(layout, 12);
    const view = 'width="400" height="450" viewBox="330 0 400 450"';
    return [mapSvg(art).replace(/width=.*?viewBox="[^"]*"/, view), mapSvg(art, crop)];
  });

  const page = await (await openBrowser()).newPage();
  const complaints: string[] = [];
  page.on('console', (message) => complaints.push(message.text()));
  const differing = await page.evaluate(
    async ({ drawings, pairs }) => {
      for (const svg of drawings) {
        const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
        if (parsed.querySelector('parsererror')) throw new Error(`Malformed: ${svg}`);
        // Bad path data is reported on the console, once it is in a page.
        document.body.innerHTML = svg;
      }
      const pixels = async (svg = '') => {
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        await image.decode();
        const context = new OffscreenCanvas(400, 450).getContext('2d')!;
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, 400, 450).data;
      };
      return Promise.all(
        pairs.map(async ([whole, part]) => {
          const [a, b] = [await pixels(whole), await pixels(part)];
          return a.filter((value, at) => Math.abs(value - b[at]!) > 48).length;
        }),
      );
    },
    { drawings, pairs },
  );
  expect(complaints).toEqual([]);
  expect(Math.max(...differing)).toBeLessThan(20);
});
