import { describe, expect, it } from 'vitest';
import { Geometry } from '../../src/hex/geometry.ts';
import { Grid, NO_HEX } from '../../src/hex/grid.ts';
import { markerSvg, pieceSvg } from '../../src/ui/art/counter.ts';
import { MARKER_NAMES, PIECE_NAMES } from '../../src/ui/art/counter.ts';
import { commandSvg, FEATURE_NAMES, featureSvg, objectiveSvg } from '../../src/ui/art/features.ts';
import { mapSvg, TERRAIN_NAMES } from '../../src/ui/art/map.ts';
import { ROAD_NAMES } from '../../src/ui/art/roads.ts';
import { HEXSIDE_NAMES } from '../../src/ui/art/hexsides.ts';
import { hash } from '../../src/ui/art/svg.ts';
import { ART } from '../../tools/compile/pack/art.ts';
import { board, counter, FEATURES, HEXSIDES, LAYOUTS } from './art-samples.ts';
import { MARKERS, NATIONS, OLIVE, PIECES, TERRAIN } from './art-samples.ts';

/** The start and end of each curve drawn with this stroke. */
function curveEnds(svg: string, stroke: string): { x: number; y: number }[] {
  const d = new RegExp(`d="([^"]*)" fill="none" stroke="${stroke}"`).exec(svg)?.[1] ?? '';
  return [...d.matchAll(/M([^A-Z ]+) ([^A-Z ]+)C(?:\S+ ){4}(\S+) ([^A-Z ]+)/g)].flatMap((found) =>
    [1, 3].map((at) => ({ x: Number(found[at]), y: Number(found[at + 1]) })),
  );
}

/** Where each straight line drawn with this stroke ends. */
function lineEnds(svg: string, stroke: string): { x: number; y: number }[] {
  const d = new RegExp(`d="([^"]*)" fill="none" stroke="${stroke}"`).exec(svg)?.[1] ?? '';
  return [...d.matchAll(/L([^A-Z ]+) ([^A-Z ]+)/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
  }));
}

describe('each id', () => {
  it.each<[string, string[], string[], (id: string) => string]>([
    ['terrain', TERRAIN, TERRAIN_NAMES, (id) => mapSvg(board('odd-r', 2, () => id))],
    ['feature', FEATURES, FEATURE_NAMES, (id) => featureSvg(id, 1)],
    [
      'hexside',
      HEXSIDES,
      HEXSIDE_NAMES,
      (art) => mapSvg({ ...board('odd-r', 2), hexsides: [{ art, hexes: [0, 1] }] }),
    ],
    ['marker', MARKERS, MARKER_NAMES, markerSvg],
    ['marker on a counter', MARKERS, MARKER_NAMES, (id) => counter({ markers: [id] })],
    ['nation', NATIONS, NATIONS, (nation) => counter({ nation })],
  ])('of a %s has its own drawing', (_, ids, known, draw) => {
    expect(known.toSorted()).toEqual(ids.toSorted());
    expect(new Set([...ids, 'home-made'].map(draw)).size).toBe(ids.length + 1);
  });

  it('of a piece has its own drawing, and any other is drawn as unknown', () => {
    expect(PIECE_NAMES.toSorted()).toEqual(PIECES.toSorted());
    expect(new Set(PIECES.map((id) => pieceSvg(id, 2, OLIVE))).size).toBe(PIECES.length);
    expect(pieceSvg('home-made', 0, OLIVE)).toBe(pieceSvg('unknown', 0, OLIVE));
  });

  it('is one that the compiler accepts as Art', () => {
    const sorted = (...lists: string[][]) => lists.flat().toSorted();
    expect(Object.entries(ART).map(([table, names]) => [table, sorted(names)])).toEqual([
      ['terrain', sorted(TERRAIN_NAMES)],
      ['features', sorted(FEATURE_NAMES, ROAD_NAMES)],
      ['hexsides', sorted(HEXSIDE_NAMES)],
      ['units', sorted(PIECE_NAMES)],
      ['markers', sorted(MARKER_NAMES)],
      ['specializations', sorted(MARKER_NAMES)],
    ]);
  });

  it('of a road has its own drawing', () => {
    const draw = (art: string) => mapSvg({ ...board('odd-r', 2), roads: [{ art, hexes: [0, 1] }] });
    expect(new Set(['road', 'dirt-road', 'path'].map(draw)).size).toBe(3);
  });
});

describe('counters and features', () => {
  it('tell markers and nations apart without colour', () => {
    const plain = (svg: string) => svg.replace(/#[\da-f]+/g, '');
    expect(new Set(MARKERS.map(markerSvg).map(plain)).size).toBe(MARKERS.length);
    expect(new Set(NATIONS.map((nation) => plain(counter({ nation })))).size).toBe(NATIONS.length);
    expect(plain(objectiveSvg(OLIVE))).not.toBe(plain(objectiveSvg()));
  });

  it('show digits but no words', () => {
    const all = [...MARKERS.map(markerSvg), counter(), featureSvg('pillbox', 3), commandSvg(2)];
    for (const svg of all) expect(svg.replace(/<[^>]*>/g, '')).toMatch(/^\d*$/);
    expect(featureSvg('pillbox', 3)).toContain('>3<');
    expect(featureSvg('pillbox', 1)).not.toContain('<text');
  });

  it('leave facing to the table, and ignore the order of markers', () => {
    expect(counter({ markers: ['facing-ne', 'average'] })).toBe(counter());
    expect(counter({ markers: ['medic', 'pinned'] })).toBe(
      counter({ markers: ['pinned', 'medic'] }),
    );
  });
});

describe('hostile data', () => {
  it.each(['"><script>alert(1)</script>', '#123456" onload="alert(1)', 'constructor', '__proto__'])(
    'such as %s never reaches the markup',
    (text) => {
      const number = text as unknown as number;
      const art = board('odd-r', 2, () => text);
      art.map.levels[0] = number;
      const pieces = [{ art: text, pegs: number }];
      const values = [{ art: text as 'move', value: number }];
      const all = [
        mapSvg({ ...art, roads: [{ art: text, hexes: [0, 1, number, 99, -1] }] }),
        mapSvg({
          ...art,
          hexsides: [1, number, 99, -1].map((to) => ({ art: text, hexes: [0, to] })),
        }),
        mapSvg(art, { x: number, y: 0, width: number, height: 9 }),
        featureSvg(text, number),
        objectiveSvg(text),
        commandSvg(number, text),
        markerSvg(text),
        pieceSvg(text, number, text),
        ...[0, 4, 1e9].map((pegs) =>
          counter({ nation: text, colour: text, markers: [text], pieces, pegs, values }),
        ),
      ];
      for (const svg of all) expect(svg).not.toMatch(/alert|function|object |NaN|undefined/);
    },
  );
});

describe.each(LAYOUTS)('a map laid out %s', (layout) => {
  const grid = new Grid({ grid: layout, columns: 5, rows: 5 });
  const geometry = new Geometry(grid);
  const middle = grid.find('C3');
  const centre = geometry.centre(middle);
  const ROAD = '#e9e1c8';
  const roadEnds = (...roads: number[][]) =>
    curveEnds(
      mapSvg({ ...board(layout, 5), roads: roads.map((hexes) => ({ art: 'road', hexes })) }),
      ROAD,
    );
  const onSide = (ends: { x: number; y: number }[], hex: number, side: number, within = 0.2) => {
    const [a, b] = [geometry.corner(hex, side), geometry.corner(hex, side + 1)];
    return ends.filter(({ x, y }) => Math.hypot(x - (a.x + b.x) / 2, y - (a.y + b.y) / 2) < within);
  };

  it('has the size that Geometry gives it', () => {
    const view = /viewBox="0 0 (\S+) (\S+)"/.exec(mapSvg(board(layout, 5)));
    expect(Number(view?.[1])).toBeCloseTo(geometry.width);
    expect(Number(view?.[2])).toBeCloseTo(geometry.height);
  });

  it('joins roads at the middle of each hexside that they cross, and of no other', () => {
    for (let from = 0; from < 6; from++) {
      for (let to = from + 1; to < 6; to++) {
        const ends = roadEnds([grid.neighbour(middle, from), middle, grid.neighbour(middle, to)]);
        for (let side = 0; side < 6; side++) {
          expect(onSide(ends, middle, side)).toHaveLength(side === from || side === to ? 2 : 0);
        }
      }
    }
  });

  it('merges a road into the one that it ends on', () => {
    const beside = (side: number) => grid.neighbour(middle, side);
    const ends = roadEnds([beside(0), middle, beside(3)], [beside(1), middle]);
    expect(onSide(ends, middle, 3)).toHaveLength(3);
  });

  it('runs a road off the edge where it ends there', () => {
    const last = grid.find('E3');
    const ends = roadEnds([middle, grid.find('D3'), last]);
    const exits = [0, 1, 2, 3, 4, 5].filter((side) => grid.neighbour(last, side) === NO_HEX);
    expect(exits.flatMap((side) => onSide(ends, last, side))).toHaveLength(1);
  });

  it('carries a stream under a bridge', () => {
    const banks = [1, 4].map((side) => grid.neighbour(middle, side));
    const terrain = (hex: number) =>
      hex === middle ? 'bridge' : banks.includes(hex) ? 'stream-deep' : 'clear';
    const ends = curveEnds(mapSvg(board(layout, 5, terrain)), '#4f8db2');
    for (const side of [1, 4]) {
      const [one, other] = onSide(ends, middle, side, 12);
      expect(one).toBeDefined();
      expect(one).toEqual(other);
    }
  });

  it('runs a ridge along its hexsides, joined at their corner and under the road', () => {
    for (let side = 0; side < 6; side++) {
      const [one, next] = [side, (side + 1) % 6].map((each) => grid.neighbour(middle, each));
      const svg = mapSvg({
        ...board(layout, 5),
        roads: [{ art: 'road', hexes: [middle, one!] }],
        hexsides: [
          { art: 'ridge', hexes: [next!, middle] },
          { art: 'ridge', hexes: [middle, one!] },
        ],
      });
      const d = /d="([^"]*)" fill="none" stroke="#f0dfa4"/.exec(svg)?.[1] ?? '';
      const points = [...d.matchAll(/([\d.]+) ([\d.]+)/g)].map(([, x, y]) => ({
        x: Number(x),
        y: Number(y),
      }));
      // Two loose ends and one bend, which meet at the middles of the two sides.
      expect(d.replace(/[^LQ]/g, '').split('').sort()).toEqual(['L', 'L', 'Q']);
      for (const each of [side, (side + 1) % 6]) {
        const [from, to] = onSide(points, middle, each, 3);
        expect(from).toBeDefined();
        expect(from).toEqual(to);
      }
      expect(svg.indexOf(d)).toBeLessThan(svg.indexOf(ROAD));
    }
  });

  it('bridges a river for a road, and lets a path ford it', () => {
    const river = board(layout, 5, (hex) => (hex === middle ? 'river-fordable' : 'clear'));
    const hexes = [grid.neighbour(middle, 0), middle, grid.neighbour(middle, 3)];
    const hasDeck = (art: string) =>
      mapSvg({ ...river, roads: [{ art, hexes }] }).includes('#b3afa4');
    expect(['road', 'path'].map(hasDeck)).toEqual([true, false]);
  });

  it('lays a runway along its hexes, whichever way they run', () => {
    for (let side = 0; side < 3; side++) {
      const strip = [middle, grid.neighbour(middle, side), grid.neighbour(middle, side + 3)];
      const svg = mapSvg(board(layout, 5, (hex) => (strip.includes(hex) ? 'airfield' : 'clear')));
      const ends = lineEnds(svg, '#9d9b8d');
      const crossed = [0, 1, 2, 3, 4, 5].filter((each) => onSide(ends, middle, each).length > 0);
      expect(crossed).toEqual([side, side + 3]);
    }
  });

  it('carries a stream that ends at a river on into the water', () => {
    const river = board(layout, 5, (hex) => (hex === middle ? 'river-impassable' : 'clear'));
    const [one, next] = [0, 1].map((side) => grid.neighbour(middle, side));
    const reaches = (...pairs: [number, number][]) =>
      lineEnds(
        mapSvg({ ...river, hexsides: pairs.map((hexes) => ({ art: 'stream', hexes })) }),
        '#5c9cc0',
      ).some(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < 1);
    expect(reaches([one!, next!])).toBe(true);
    expect(reaches([one!, next!], [next!, middle])).toBe(false);
  });

  it('shows the edge of a hill over its trees', () => {
    const art = board(layout, 5, () => 'forest');
    art.map.levels[middle] = 1;
    const svg = mapSvg(art);
    const edge = svg.indexOf('<g stroke="#6e4f26"');
    // After the edge come only the grid of each hex and the one figure of height.
    expect(svg.slice(svg.indexOf('</g></g>', edge)).match(/<use/g)).toHaveLength(25 + 1);
  });

  it('draws a cliff only where the drop is two levels', () => {
    const faces = (level: number) => {
      const art = board(layout, 5);
      art.map.levels[middle] = level;
      return mapSvg(art).split('#6a5d50').length - 1;
    };
    expect([faces(1), faces(2)]).toEqual([0, 6]);
  });
});

describe('a 200 by 200 map', () => {
  it('stamps its scenery, and a crop draws only what is near', () => {
    const art = board('odd-r', 200, (hex) => (hash(hex) < 0.3 ? 'woods' : 'clear'));
    expect(mapSvg(art).length / 200 ** 2).toBeLessThan(200);
    const crop = mapSvg(art, { x: 10_000, y: 8000, width: 1000, height: 1000 });
    expect(crop).toContain('viewBox="10000 8000 1000 1000"');
    expect(crop).toContain('>DA98<');
    expect(crop.split('<text').length).toBeLessThan(200);
  });
});
