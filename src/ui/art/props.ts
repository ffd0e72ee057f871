import { hash, num, oval, times, xy } from './svg.ts';

/** Where one thing stands in its hex. `seed` is an integer that varies its shape. */
export interface PropSite {
  x: number;
  y: number;
  size: number;
  turn: number;
  seed: number;
}

/** Path data by paint, bottom first. A hex merges its props into one element a paint. */
export type PropDrawing = (spot: PropSite) => [paint: string, d: string][];

const solid = (colour: string) => `fill="${colour}"`;
const pen = (colour: string, width: number) =>
  `fill="none" stroke="${colour}" stroke-width="${width}"`;
const edged = (colour: string, edge: string) => `fill="${colour}" stroke="${edge}"`;
const SHADOW = solid('#1c24104d');

/** A line through x, y pairs given in the spot's own size and turn. */
function through({ x, y, size, turn }: PropSite, ...pairs: number[]): string {
  const [cos, sin] = [size * Math.cos(turn), size * Math.sin(turn)];
  return `M${times(pairs.length / 2, (index) => {
    const [u = 0, v = 0] = pairs.slice(2 * index);
    return `${xy({ x: x + u * cos - v * sin, y: y + u * sin + v * cos })} `;
  })}`;
}

function moved(spot: PropSite, by: number, scale = 1): PropSite {
  const { x, y, size } = spot;
  return { ...spot, x: x + by * size, y: y + by * size * 1.15, size: size * scale };
}

/** An uneven ring of points, joined by arcs for foliage or by lines for rock. */
function ring({ x, y, size, turn, seed }: PropSite, points: number, bulge = 0, waist = 1): string {
  const at = (index: number) => {
    const angle = turn + (2 * Math.PI * (index + 0.4 * hash(seed, index, 1))) / points;
    const reach = size * (0.8 + 0.25 * hash(seed, index)) * (index % 2 ? waist : 1);
    return xy({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) });
  };
  const join = bulge ? `A${num(size * bulge)} ${num(size * bulge)} 0 0 1 ` : 'L';
  return `M${at(0)}${times(points, (index) => join + at((index + 1) % points))}z`;
}

/** Crowns in three tones from dark to light. Without a bulge they are spiky, as firs or palms. */
export const tree =
  ([dark, body, light]: [string, string, string], bulge = 0.4, waist = 1): PropDrawing =>
  (spot) => {
    const crown = (by: number, scale: number, lobes: number) =>
      ring(moved(spot, by, scale), bulge ? lobes : 16, bulge && 3.3 / lobes, waist);
    return [
      [SHADOW, crown(0.28, 1, 8)],
      [edged(dark, '#22351c'), crown(0, 1, 9)],
      [solid(body), crown(-0.11, 0.74, 8)],
      [solid(light), crown(-0.25, 0.38, 5)],
    ];
  };

export const rock: PropDrawing = (spot) => [
  [SHADOW, ring(moved(spot, 0.3), 6)],
  [edged('#918a78', '#544e40'), ring(spot, 6)],
  [solid('#c9c2ad'), ring(moved(spot, -0.2, 0.58), 6)],
];

/** A ridged roof from above, its half toward the north-west in the light. */
export const house =
  (lit: string, shaded: string): PropDrawing =>
  (spot) => {
    const wide = 0.54 + 0.12 * hash(spot.seed);
    const eave = Math.sin(spot.turn) > Math.cos(spot.turn) ? wide : -wide;
    const walls = (at: PropSite) => `${through(at, -1, -wide, 1, -wide, 1, wide, -1, wide)}z`;
    const courses = [-0.66, -0.33, 0.33, 0.66].map((v) => through(spot, -1, v * wide, 1, v * wide));
    return [
      [SHADOW, walls(moved(spot, 0.11)) + walls(moved(spot, 0.22))],
      [solid(shaded), walls(spot)],
      [solid(lit), `${through(spot, -1, 0, 1, 0, 1, eave, -1, eave)}z`],
      [pen('#2b1a1230', 0.7), courses.join('')],
      [pen('#35251c', 1.1), walls(spot) + through(spot, -1, 0, 1, 0)],
      [edged('#d9d0bd', '#35251c'), `${through(spot, 0.5, -0.2, 0.7, -0.2, 0.7, 0.1, 0.5, 0.1)}z`],
    ];
  };

/** A flat roof inside a parapet, with the head of a stair. */
export const flatHouse: PropDrawing = (spot) => {
  const walls = (at: PropSite) => `${through(at, -1, -0.65, 1, -0.65, 1, 0.65, -1, 0.65)}z`;
  return [
    [SHADOW, walls(moved(spot, 0.11)) + walls(moved(spot, 0.22))],
    [edged('#f6efdc', '#5c4628'), walls(spot)],
    [edged('#d9c49a', '#a88c5c'), walls(moved(spot, 0, 0.8))],
    [edged('#fbf6e8', '#5c4628'), `${through(spot, 0.3, -0.4, 0.7, -0.4, 0.7, 0, 0.3, 0)}z`],
  ];
};

export const hut: PropDrawing = (spot) => [
  [SHADOW, ring(moved(spot, 0.25), 12)],
  [edged('#b8954e', '#523d1c'), ring(spot, 12)],
  [solid('#dcc078'), ring(moved(spot, -0.15, 0.62), 12)],
  [
    pen('#6b502699', 0.8),
    times(6, (index) => through({ ...spot, turn: (index * Math.PI) / 6 }, -0.8, 0, 0.8, 0)),
  ],
];

export const stump: PropDrawing = (spot) => {
  const log = spot.seed % 2 ? through(spot, -1.6, 0, 1.6, 0) : '';
  return [
    [pen('#4a351f', 5), log],
    [pen('#8d6a3e', 3), log],
    [edged('#dcc08a', '#4a351f'), log ? '' : oval(spot.x, spot.y, spot.size * 0.6)],
  ];
};

export const pool: PropDrawing = ({ x, y, size }) => [
  [solid('#7fb0b4'), oval(x, y, size * 1.3, size * 0.45) + oval(x + 5, y + 4, size, size * 0.4)],
  [pen('#3d5a33', 1.1), `M${xy({ x: x - 9, y: y - 1 })}h12m-6 0v-9m-2 9l-3-7m7 7l3-7`],
];

export const dune: PropDrawing = ({ x, y }) => [
  [solid('#b98f4f99'), `M${xy({ x: x - 19, y })}q10-12 20-7t18 5q-9 8-19 2t-19 0z`],
  [pen('#f8ecc4', 1.5), `M${xy({ x: x - 19, y })}q10-12 20-7t18 5`],
];

export const paddy: PropDrawing = ({ x, y }) => [
  [
    `${edged('#93bba5', '#85794a')} stroke-width="2"`,
    `M${xy({ x: x - 13, y: y - 11 })}h26v22h-26z`,
  ],
  [
    pen('#42753a', 1.2),
    times(6, (i) => `M${xy({ x: x - 9 + 7 * (i % 3), y: y + (i < 3 ? -6 : 3) })}l2 4 2-4`),
  ],
];

/** A small pen mark: grass, a wave, grains of sand. `d` is relative. */
export const mark =
  (d: string, colour: string, width = 1): PropDrawing =>
  (spot) => [[pen(colour, width), `M${xy(spot)}${d}`]];
