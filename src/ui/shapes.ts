import type { Geometry, Point } from '../hex/geometry.ts';

export type Role = keyof typeof PAINT;

/** Something to paint on the map, in its own units. The table uses SVG, and Foundry PIXI. */
export type Shape = (
  | { kind: 'area'; role: Role; outlines: Point[][] }
  | { kind: 'line'; role: Role; strokes: Point[][] }
  | { kind: 'label'; at: Point; text: string }
) & {
  /** Multiplies the width of its lines. */
  weight?: number;
  opacity?: number;
  /** Its outlines fit counters, so they grow where symbols take the counters' place. */
  framesCounters?: true;
};

/** Whole hexes, or with a `scale` a part of each. */
export function hexArea(
  geometry: Geometry,
  role: Role,
  hexes: readonly number[],
  scale?: number,
): Shape {
  return { kind: 'area', role, outlines: hexes.map((hex) => geometry.corners(hex, scale)) };
}

/** A line through the centres of the hexes. */
export function hexLine(geometry: Geometry, role: Role, hexes: readonly number[]): Shape {
  return { kind: 'line', role, strokes: [hexes.map((hex) => geometry.centre(hex))] };
}

/** The lengths of a dash and of the gap after it. */
export type Dash = readonly [number, number];

interface Paint {
  colour: string;
  fill: number;
  stroke: number;
  width: number;
  dash?: Dash;
  /** A colour beneath the line and a little wider, so that it stands out on any ground. */
  casing?: string;
  /** Strokes added to each outline of an area. */
  mark?: (outline: Point[]) => Point[][];
}

const [DARK, LIGHT, TRAIL, SHOT] = ['#14120d', '#fffbe6', '#e39bff', '#ff4a2e'];

export const along = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function corner(outline: Point[], index: number): Point {
  return outline[index % outline.length] ?? { x: 0, y: 0 };
}
const edge = (outline: Point[], index: number): Point =>
  along(corner(outline, index), corner(outline, index + 1), 0.5);
const centre = (outline: Point[]): Point =>
  along(corner(outline, 0), corner(outline, outline.length >> 1), 0.5);

/** Two strokes a hex, which join those of its neighbours. */
const hatch = (hex: Point[]): Point[][] => [
  [edge(hex, 0), edge(hex, 2)],
  [edge(hex, 5), edge(hex, 3)],
];
const ring = (hex: Point[]): Point[][] => [
  [...hex, corner(hex, 0)].map((point) => along(centre(hex), point, 0.2)),
];
const cross = (hex: Point[]): Point[][] =>
  [0, 1].map((index) => [corner(hex, index), corner(hex, index + 3)]);
const crosshairs = (outline: Point[]): Point[][] =>
  outline.flatMap((_, index) => {
    if (index % 2 === 1) return [];
    const [middle, at] = [centre(outline), edge(outline, index)];
    const reach = 10 / apart(middle, at);
    return [[along(middle, at, 1 - reach / 2), along(middle, at, 1 + reach)]];
  });

const line = (colour: string, width: number, casing = DARK): Paint => ({
  colour,
  fill: 0,
  stroke: 1,
  width,
  casing,
});

/** Roles that can meet on the map differ in their dash or their mark, and never in colour alone. */
export const PAINT = {
  unseen: { colour: '#0d1320', fill: 0.38, stroke: 0, width: 0, mark: hatch },
  reach: { colour: '#fff6c2', fill: 0.26, stroke: 0.9, width: 2.5 },
  'reach-border': { colour: DARK, fill: 0, stroke: 0.8, width: 7 },
  'idle-reach': { colour: '#ffffff', fill: 0.1, stroke: 0.8, width: 2.5, dash: [4, 8] },
  aim: { ...line('#ff5a3c', 3.5), fill: 0.25, mark: crosshairs },
  path: line(LIGHT, 7),
  sight: line('#ffffff', 2.5),
  ready: { ...line('#ffffff', 2.5), dash: [8, 6] },
  selected: line('#ffd84f', 5),
  target: { ...line('#ff4a2e', 4.5), mark: crosshairs },
  arc: { colour: '#ffd84f', fill: 0.3, stroke: 0, width: 0, mark: ring },
  band: line('#c8281a', 5, LIGHT),
  link: { ...line('#39c6ff', 7), dash: [7, 7] },
  facing: { colour: DARK, fill: 0.95, stroke: 0, width: 0 },
  blocked: { ...line('#20242c', 4, LIGHT), fill: 0.3, dash: [14, 10], mark: cross },
  firer: line('#ff9d1c', 6),
  victim: { ...line('#ff2e2e', 6), mark: crosshairs },
  taught: { ...line('#35e0a1', 6), dash: [12, 7] },
  'taught-arrow': { ...line('#35e0a1', 2), fill: 1 },
  trail: line(TRAIL, 5),
  'trail-head': { ...line(TRAIL, 1), fill: 1 },
  shot: { ...line(SHOT, 4), dash: [16, 7] },
  'shot-head': { ...line(SHOT, 1), fill: 1 },
  burst: { colour: '#ffe27a', fill: 0.95, stroke: 1, width: 2, casing: SHOT },
  struck: { colour: SHOT, fill: 0.5, stroke: 1, width: 2.5 },
  shelled: { colour: '#ff8a1e', fill: 0.35, stroke: 1, width: 3, mark: hatch },
  'last-seen': { ...line(DARK, 3, LIGHT), fill: 0.4, dash: [9, 7] },
  objective: { ...line('#ffd84f', 2), fill: 0.9 },
  'held-blue': line('#1250d8', 6, LIGHT),
  'held-red': line('#d81616', 6, LIGHT),
  plotted: { ...line('#c8281a', 6, LIGHT), mark: crosshairs },
  sighted: line('#8ee8ff', 4),
  loss: line('#c8281a', 6, LIGHT),
  // A disc behind the cross of a loss that is the viewer's own.
  'own-loss': { ...line(LIGHT, 2), fill: 0.9 },
  cursor: line(DARK, 4, '#ffffff'),
} satisfies Record<string, Paint>;

/** A shape as it is drawn among symbols that are `scale` times as wide as counters. */
export function enlarged(shape: Shape, scale: number): Shape {
  if (shape.kind === 'label') return shape;
  const weight = (shape.weight ?? 1) * scale;
  if (shape.kind === 'line' || !shape.framesCounters) return { ...shape, weight };
  const outlines = shape.outlines.map((outline) =>
    outline.map((point) => along(centre(outline), point, scale)),
  );
  return { ...shape, weight, outlines };
}

/** One fill or stroke. A shape takes several, the lowest first. */
export interface PaintLayer extends Omit<Paint, 'casing' | 'mark'> {
  paths: Point[][];
  closed: boolean;
  /** On the shape itself, and not on its casing or its marks. */
  role?: Role;
}

export function paintLayersOf(shape: Exclude<Shape, { kind: 'label' }>): PaintLayer[] {
  const { casing, mark, ...paint }: Paint = PAINT[shape.role];
  const closed = shape.kind === 'area';
  const paths = closed ? shape.outlines : shape.strokes;
  const layers: PaintLayer[] = [{ ...paint, paths, closed, fill: closed ? paint.fill : 0 }];
  if (mark && closed) {
    const pen = paint.stroke > 0 ? paint : { colour: DARK, stroke: 0.45, width: 2.5 };
    layers.push({ ...pen, dash: undefined, fill: 0, closed: false, paths: paths.flatMap(mark) });
  }
  const casings = layers.flatMap((layer) =>
    casing ? { ...layer, colour: casing, fill: 0, stroke: 0.85, width: layer.width + 3.5 } : [],
  );
  const { weight = 1, opacity = 1 } = shape;
  return [
    ...casings,
    ...layers.map((layer, index) => (index ? layer : { ...layer, role: shape.role })),
  ].map(({ fill, stroke, width, dash, ...layer }) => ({
    ...layer,
    fill: fill * opacity,
    stroke: stroke * opacity,
    width: width * weight,
    dash: dash && [dash[0] * weight, dash[1] * weight],
  }));
}

/** A path cut into its dashes, for a painter that draws only whole lines. */
export function dashesOf(path: readonly Point[], [dash, gap]: Dash): Point[][] {
  const dashes: Point[][] = [];
  let start = 0;
  for (const [index, to] of path.slice(1).entries()) {
    const from = path[index] ?? to;
    const length = apart(from, to);
    for (; start < length; start += dash + gap) {
      const ends = [Math.max(0, start), Math.min(length, start + dash)];
      if (start + dash > 0) dashes.push(ends.map((end) => along(from, to, end / length)));
    }
    // A dash that turns the corner goes on in the next stretch.
    start -= length + dash + gap;
  }
  return dashes;
}
