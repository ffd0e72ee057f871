import type { Point } from '../../hex/geometry.ts';
import { dune, flatHouse, house, hut, mark, paddy, pool, rock, stump, tree } from './props.ts';
import type { PropDrawing, PropSite } from './props.ts';
import { hash } from './svg.ts';

/** `fits` is given when a road runs through the hex. */
type Arrangement = (seed: number, fits?: (spot: PropSite) => boolean) => PropSite[];

interface TerrainStyle {
  /** Paints for the patch under it and that patch's edge. Ground lets a hill's colour through. */
  ground?: [colour: string, edge: string];
  /** Water is drawn over ground, and keeps a bank. */
  water?: true;
  /** Terrain that the patch runs on under, so that a coast has no gaps. */
  under?: string[];
  props: [PropDrawing, Arrangement][];
}

/** Rings of things, as counts and distances from the centre. */
const rings =
  (size: number, stray: number, ...counts: [count: number, distance: number][]): Arrangement =>
  (seed) =>
    counts.flatMap(([count, distance], ring) =>
      Array.from({ length: count }, (_, index) => {
        const roll = (salt: number) => hash(seed, ring, index, salt, size);
        const angle = 2 * Math.PI * (index / count + hash(seed, ring, size));
        return {
          x: distance * Math.cos(angle) + (roll(1) - 0.5) * stray,
          y: distance * Math.sin(angle) + (roll(2) - 0.5) * stray,
          size: size * (0.8 + 0.4 * roll(3)),
          turn: angle + Math.PI / 2,
          seed: Math.floor(roll(4) * 1e6),
        };
      }),
    );

/** Every other house of a row that takes whatever room the road leaves. */
const roadside =
  (parity: number): Arrangement =>
  (seed, fits = () => true) => {
    const built: PropSite[] = [];
    for (const site of rings(13, 2, [30, 33])(seed)) {
      const apart = (other: PropSite) =>
        Math.hypot(site.x - other.x, site.y - other.y) > site.size + other.size + 4;
      if (fits(site) && built.every(apart)) built.push(site);
    }
    return built.filter((_, index) => index % 2 === parity);
  };

/** Houses as x, y, size and quarter turns, unless a road calls for the `beside` layout. */
const plan =
  (beside: Arrangement, ...houses: [number, number, number, number][]): Arrangement =>
  (seed, fits) => {
    if (fits) return beside(seed, fits);
    const turn = hash(seed, 9) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return houses.map(([x, y, size, quarters], index) => ({
      x: x * cos - y * sin,
      y: x * sin + y * cos,
      size,
      turn: turn + (quarters * Math.PI) / 2,
      seed: seed + index,
    }));
  };

const plots: Arrangement = () =>
  [-26, 0, 26].flatMap((x) =>
    (x ? [-11, 11] : [-22, 0, 22]).map((y) => ({
      x: x * 1.2,
      y: y * 1.35,
      size: 12,
      turn: 0,
      seed: 0,
    })),
  );

const tuft = (colour: string) => mark('l-2-3m4 3v-4.5m2 4.5l2-3', colour);
const wave = (colour: string) => mark('m-8 0q2.5 2.5 5-1 3 3.5 6 0 2.5 3.5 5 1', colour, 1.1);
const grains = (colour: string) => mark('h.1m6 3h.1m-9 4h.1m8-12h.1', colour, 1.5);
const oak = tree(['#3f6132', '#587f3e', '#7ba050']);
const bush = tree(['#66773c', '#83934c', '#a3ae63']);
const palm = tree(['#35702f', '#58993c', '#94c25a'], 0, 0.42);
const tiles = house('#cf7d55', '#9a4d36');
const slates = house('#9a9fa3', '#646a72');
const SPARSE = rings(3, 22, [4, 28]);
const WAVES = rings(6, 10, [3, 26]);
const THICK = rings(14, 6, [1, 0], [5, 21], [11, 39]);

const scree = (scrub: PropDrawing): TerrainStyle['props'] => [
  [grains('#64573888'), rings(4, 18, [7, 30])],
  [tuft('#5a5a2c'), rings(3, 16, [6, 32])],
  [scrub, rings(6, 16, [5, 36])],
  [rock, rings(3.5, 26, [9, 30])],
  [rock, rings(7.5, 18, [2, 12], [5, 35])],
];

/** In drawing order. Streams, bridges and runways are drawn elsewhere. */
export const TERRAIN: Record<string, TerrainStyle> = {
  clear: { props: [[tuft('#5d6e3555'), SPARSE]] },
  rough: { ground: ['#a08c5055', '#a08c5026'], props: scree(bush) },
  sand: {
    ground: ['#ecdba6c8', '#d9c58a66'],
    props: [[grains('#9d8248'), rings(4, 14, [2, 10], [7, 33])]],
  },
  dunes: { ground: ['#e6c987c8', '#d3b26c66'], props: [[dune, rings(14, 5, [1, 0], [5, 31])]] },
  beach: {
    ground: ['#f0e2b4', '#e2d6a088'],
    under: ['shoreline', 'ocean'],
    props: [[grains('#b39a62'), rings(4, 18, [5, 28])]],
  },
  swamp: { ground: ['#6f957699', '#5d805c44'], props: [[pool, rings(9, 8, [1, 0], [6, 32])]] },
  'rice-paddies': { ground: ['#86a85caa', '#6d8b4855'], props: [[paddy, plots]] },
  airfield: { ground: ['#d5cda6aa', '#d5cda655'], props: [] },
  'cleared-woods': {
    ground: ['#8c844c77', '#6d6a3833'],
    props: [[stump, rings(6, 12, [3, 14], [9, 36])]],
  },
  'light-woods': {
    ground: ['#7c9c5066', '#67853f33'],
    props: [[tree(['#55793a', '#729a49', '#99ba62']), rings(10.5, 11, [1, 0], [7, 34])]],
  },
  woods: { ground: ['#587a3c99', '#4b6a3344'], props: [[oak, rings(14, 8, [3, 15], [9, 37])]] },
  'heavy-woods': {
    ground: ['#47663599', '#3c582e44'],
    props: [[tree(['#34552e', '#4a7239', '#6b9349']), THICK]],
  },
  forest: {
    ground: ['#34503399', '#2c452c44'],
    props: [
      [tree(['#27493a', '#3a6749', '#5f8d62'], 0, 0.66), rings(15, 6, [1, 0], [6, 21], [12, 39])],
    ],
  },
  'light-jungle': {
    ground: ['#74a34c88', '#5c8a3c44'],
    props: [
      [tuft('#35682c'), rings(3, 16, [7, 28])],
      [palm, rings(15, 9, [1, 0], [6, 33])],
    ],
  },
  'dense-jungle': {
    ground: ['#2f6136bb', '#2a552f55'],
    props: [
      [tree(['#23502f', '#326b3a', '#4a8746']), THICK],
      [palm, rings(14, 14, [5, 31])],
    ],
  },
  huts: { ground: ['#d2bb84cc', '#a8905a55'], props: [[hut, rings(12, 5, [5, 32])]] },
  building: {
    ground: ['#d9cda6bb', '#d0c49555'],
    props: [
      [tiles, plan(roadside(0), [-3, -22, 27, 0], [-25, 18, 17, 1])],
      [slates, plan(roadside(1), [23, 21, 16, 0])],
      [oak, plan(() => [], [37, -6, 7, 0], [-3, 39, 6, 0])],
    ],
  },
  town: {
    ground: ['#c9c3b0ee', '#b5b09a77'],
    props: [
      [
        tiles,
        plan(roadside(0), [-15, -30, 14, 0], [33, -2, 13, 1], [-14, 31, 14, 0], [0, 0, 15, 1]),
      ],
      [slates, plan(roadside(1), [17, -29, 12, 0], [-33, 0, 15, 1], [18, 30, 12, 0])],
    ],
  },
  shoreline: {
    ground: ['#a4d2cf', '#f6fbf2'],
    water: true,
    under: ['ocean'],
    props: [[wave('#ffffffdd'), rings(6, 10, [5, 29])]],
  },
  ocean: { ground: ['#4a86ab', '#7db6c4'], water: true, props: [[wave('#b4dbe8aa'), WAVES]] },
  lake: { ground: ['#6ba5c2', '#94c4cf'], water: true, props: [[wave('#e3f2f5aa'), WAVES]] },
};

/** What looks different in a desert. */
export const ARID_TERRAIN: Record<string, TerrainStyle> = {
  clear: { props: [[grains('#8a703f77'), SPARSE]] },
  rough: { props: scree(tree(['#7d7446', '#9a8f58', '#b8ab72'])) },
  building: {
    props: [
      [flatHouse, plan(roadside(0), [-3, -22, 24, 0], [-25, 18, 17, 1])],
      [flatHouse, plan(roadside(1), [23, 21, 15, 0])],
      [palm, plan(() => [], [36, -8, 12, 0], [-1, 37, 10, 0])],
    ],
  },
};

/** The props of one hex about the origin, kept off the points of `road`. */
export function scenery({ props }: TerrainStyle, seed: number, road: Point[] = []): string {
  return props
    .map(([prop, layout]) => {
      const clear = ({ x, y, size }: PropSite) =>
        road.every((point) => Math.hypot(point.x - x, point.y - y) > 10 + size * 0.85);
      // Smaller ones line the road, or a hex of sparse trees would look like open ground.
      const fitted = (spot: PropSite): PropSite[] =>
        [1, 0.75, 0.55]
          .map((share) => ({ ...spot, size: spot.size * share }))
          .filter(clear)
          .slice(0, 1);
      const layers = new Map<string, string>();
      for (const [paint, d] of layout(seed, road.length ? clear : undefined)
        .flatMap(fitted)
        .flatMap(prop)) {
        layers.set(paint, (layers.get(paint) ?? '') + d);
      }
      return [...layers].map(([paint, d]) => d && `<path d="${d}" ${paint}/>`).join('');
    })
    .join('');
}
