import { expect, it } from 'vitest';
import { PIECE_NAMES } from '../../src/ui/art/counter.ts';
import { kindOf, redSide, symbolSize, symbolSvg } from '../../src/ui/art/symbol.ts';

const face = (arts, markers = [], pegs = 0) => ({
  pieces: arts.split(' ').map((art) => ({ art, pegs: 0 })),
  pegs,
  markers,
});

it('has a sign for every piece that a counter can show', () => {
  expect(PIECE_NAMES.filter((art) => kindOf(face(art)) === 'other')).toEqual([]);
});

it.each([
  ['infantry', face('regular officer')],
  ['infantry', face('home-made', [], 4)],
  ['machine-gun', face('regular machine-gun')],
  ['tank', face('tankette')],
  ['gun', face('self-propelled-gun')],
  ['missile', face('missile-carrier')],
  ['carrier', face('armored-half-track')],
  ['recon', face('ifv', ['recon'])],
  ['unknown', face('unknown', ['recon'])],
  ['other', face('home-made')],
])('tells %s', (kind, each) => {
  expect(kindOf(each)).toBe(kind);
});

it('tells sides, kinds and states apart without colour', () => {
  const faces = [
    ...['regular', 'mortar', 'tank', 'apc', 'gun', 'truck', 'unknown'].map((art) => face(art)),
    ...['pinned', 'disrupted', 'op-fire', 'moved'].map((marker) => face('regular', [marker])),
  ];
  const shapes = [true, false].flatMap((red) =>
    faces.map((each) => symbolSvg(each, red).replace(/#\w+/g, '')),
  );
  expect(new Set(shapes).size).toBe(2 * faces.length);
  expect(symbolSvg(face('tank', ['fatigued']), true)).not.toBe(symbolSvg(face('tank'), true));
});

it('draws one side in red, whichever is listed first', () => {
  expect(redSide(['soviet', 'us'])).toBe('soviet');
  expect(redSide(['us', 'germany'])).toBe('germany');
  expect(redSide(['germany', 'soviet'])).toBe('soviet');
  expect(redSide(['france', 'britain'])).toBe('britain');
});

it('is never under 16 pixels', () => {
  for (const scale of [0.03, 0.14, 0.3]) expect(symbolSize(scale) * scale).toBeGreaterThan(15.99);
});
