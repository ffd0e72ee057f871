import type { Point } from '../../../src/hex/geometry.ts';
import { NO_HEX } from '../../../src/hex/grid.ts';
import { distance, moved, type MapArea } from './lattice.ts';
import type { TiledNode } from './node.ts';

/** An object's outline or its line, in the map's pixels. A tile or a point is one point. */
export interface ObjectShape {
  points: Point[];
  closed: boolean;
}

export type Spend = (work: number) => void;

/** `anchor` is the `objectalignment` of a tile object's tileset. */
export function shapeOf(object: TiledNode, offset: Point, anchor?: string): ObjectShape {
  const [width, height] = [object.number('width', 0), object.number('height', 0)];
  const listed = (name: string) =>
    object.list(name).map((point) => ({ x: point.number('x'), y: point.number('y') }));
  const [line, polygon] = [listed('polyline'), listed('polygon')];
  let points = line.length ? line : polygon;
  if (anchor !== undefined) {
    const side = (low: string, high: string) =>
      Number(anchor.includes(low)) - Number(anchor.includes(high));
    points = [{ x: (side('left', 'right') * width) / 2, y: (side('top', 'bottom') * height) / 2 }];
  } else if (object.flag('ellipse')) {
    points = Array.from({ length: 32 }, (_, n) => ({
      x: (width / 2) * (1 + Math.cos((n * Math.PI) / 16)),
      y: (height / 2) * (1 + Math.sin((n * Math.PI) / 16)),
    }));
  } else if (!points.length) {
    points = [0, 1, 3, 2].map((corner) => ({ x: width * (corner & 1), y: height * (corner >> 1) }));
  }
  const angle = (object.number('rotation', 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const origin = moved({ x: object.number('x', 0), y: object.number('y', 0) }, offset);
  return {
    points: points.map(({ x, y }) => moved({ x: x * cos - y * sin, y: x * sin + y * cos }, origin)),
    closed: !line.length,
  };
}

function sidesOf({ points, closed }: ObjectShape): [Point, Point][] {
  const sides = points.map((point, at): [Point, Point] => [points.at(at - 1) ?? point, point]);
  return closed ? sides : sides.slice(1);
}

function crosses([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  const isLeft = (from: Point, to: Point, point: Point) =>
    (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
  return isLeft(a, b, c) !== isLeft(a, b, d) && isLeft(c, d, a) !== isLeft(c, d, b);
}

/** The hexes under a line, in order, with `NO_HEX` wherever it is off the map. */
export function hexesAlong(shape: ObjectShape, area: MapArea, spend: Spend): number[] {
  const { grid, lattice } = area;
  const bends = new Set(shape.points.map((point) => area.hexAt(point)));
  const hexes: number[] = [];
  for (const [from, to] of sidesOf(shape)) {
    const steps = Math.ceil(distance(from, to) / lattice.stride) + 1;
    spend(steps);
    for (let step = 0; step <= steps; step++) {
      const by = { x: ((to.x - from.x) * step) / steps, y: ((to.y - from.y) * step) / steps };
      const hex = area.hexAt(moved(from, by));
      const [last = NO_HEX, before = NO_HEX] = [hexes.at(-1), hexes.at(-2)];
      if (hex === hexes.at(-1)) continue;
      // A hex whose corner it only clips is no part of it.
      const onMap = ![hex, last, before].includes(NO_HEX);
      if (onMap && !bends.has(last) && grid.distance(before, hex) <= 1) hexes.pop();
      if (hex !== hexes.at(-1)) hexes.push(hex);
    }
  }
  return hexes;
}

/** The hexes whose centres an outline holds or, if there are none, the one under its middle. */
export function hexesUnder(shape: ObjectShape, area: MapArea, spend: Spend): number[] {
  const { points, closed } = shape;
  if (!closed) return [...new Set(hexesAlong(shape, area, spend))].filter((hex) => hex !== NO_HEX);
  const range = (axis: 'x' | 'y') =>
    [Math.min, Math.max].map((pick) =>
      points.map((point) => point[axis]).reduce((a, b) => pick(a, b)),
    );
  const [[left = 0, right = 0], [top = 0, bottom = 0]] = [range('x'), range('y')];
  const { grid, lattice } = area;
  const sides = sidesOf(shape);
  const inside: number[] = [];
  const isSmall = Math.max(right - left, bottom - top) < lattice.stride;
  if (!isSmall) spend(grid.size / 50);
  for (let hex = 0; !isSmall && hex < grid.size; hex++) {
    const { x, y } = area.centre(hex);
    if (x < left || x > right || y < top || y > bottom) continue;
    spend(sides.length / 10);
    const passed = sides.filter(
      ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
    );
    if (passed.length % 2) inside.push(hex);
  }
  const middle = area.hexAt({ x: (left + right) / 2, y: (top + bottom) / 2 });
  return inside.length || middle === NO_HEX ? inside : [middle];
}

/** The pairs of neighbours that a line runs between. */
export function hexsidesAlong(shape: ObjectShape, area: MapArea, spend: Spend): [number, number][] {
  const { grid } = area;
  return sidesOf(shape).flatMap((side) => {
    const under = hexesUnder({ points: side, closed: false }, area, spend);
    const near = new Set(under.flatMap((hex) => [hex, ...grid.neighbours(hex)]));
    return [...near].flatMap((hex) =>
      grid
        .neighbours(hex)
        .filter((other) => hex < other && crosses(side, [area.centre(hex), area.centre(other)]))
        .map((other): [number, number] => [hex, other]),
    );
  });
}
