import type { Point } from '../../../src/hex/geometry.ts';
import { Grid } from '../../../src/hex/grid.ts';
import { LIMITS } from '../limits.ts';
import { stopAt } from '../problems.ts';
import type { TiledNode } from './node.ts';

export interface TiledCell {
  column: number;
  row: number;
}

/** Where Tiled draws each cell of a hexagonal map, in pixels. It has no edges. */
export class Lattice {
  readonly pointy: boolean;
  /** 1 where the odd lines are the shifted ones. */
  readonly parity: number;
  /** From one line to the next, half a hex along a line, and the middle of the first line. */
  private readonly step: number;
  private readonly shift: number;
  private readonly middle: number;

  constructor(map: TiledNode) {
    const found = map.text('orientation');
    if (found !== 'hexagonal') throw stopAt(map.place, 'not-hexagonal', { found });
    this.pointy = map.text('staggeraxis') !== 'x';
    this.parity = map.text('staggerindex') === 'even' ? 0 : 1;
    const [width, height] = [map.whole('tilewidth', 2), map.whole('tileheight', 2)];
    const [along, across] = this.pointy ? [width, height] : [height, width];
    const side = map.whole('hexsidelength', 0, 0);
    this.step = Math.floor((across - side) / 2) + side;
    this.shift = Math.floor(along / 2);
    this.middle = across / 2;
  }

  /** A step that cannot pass over a hex. */
  get stride(): number {
    return Math.min(this.step, this.shift) / 2;
  }

  centre({ column, row }: TiledCell): Point {
    const [place, line] = this.pointy ? [column, row] : [row, column];
    const along = this.shift * (2 * place + ((line & 1) === this.parity ? 2 : 1));
    const across = this.middle + line * this.step;
    return this.pointy ? { x: along, y: across } : { x: across, y: along };
  }

  nearest(point: Point): TiledCell {
    const [along, across] = this.pointy ? [point.x, point.y] : [point.y, point.x];
    const first = Math.floor((across - this.middle) / this.step);
    const [one, other] = [first, first + 1].map((line) => {
      const place = Math.floor((along / this.shift - ((line & 1) === this.parity ? 1 : 0)) / 2);
      return this.pointy ? { column: place, row: line } : { column: line, row: place };
    }) as [TiledCell, TiledCell];
    return distance(this.centre(one), point) <= distance(this.centre(other), point) ? one : other;
  }
}

export const distance = (from: Point, to: Point): number =>
  Math.hypot(to.x - from.x, to.y - from.y);

export const moved = (point: Point, by: Point): Point => ({ x: point.x + by.x, y: point.y + by.y });

/** The part of a lattice that becomes the scenario's map. */
export class MapArea {
  readonly grid: Grid;

  constructor(
    readonly lattice: Lattice,
    private readonly origin: TiledCell,
    { columns, rows }: { columns: number; rows: number },
    map: TiledNode,
  ) {
    if (Math.max(columns, rows) > LIMITS.mapExtent) {
      throw stopAt(map.place, 'map-too-large', { columns, rows, limit: LIMITS.mapExtent });
    }
    // Beginning at an odd line swaps odd and even.
    const line = lattice.pointy ? origin.row : origin.column;
    const lines = (line & 1) === lattice.parity ? 'even' : 'odd';
    this.grid = new Grid({ grid: `${lines}-${lattice.pointy ? 'r' : 'q'}`, columns, rows });
  }

  hexOf({ column, row }: TiledCell): number {
    return this.grid.at(column - this.origin.column, row - this.origin.row);
  }

  hexAt(point: Point): number {
    return this.hexOf(this.lattice.nearest(point));
  }

  centre(hex: number): Point {
    const { grid, origin } = this;
    return this.lattice.centre({
      column: grid.column(hex) + origin.column,
      row: grid.row(hex) + origin.row,
    });
  }
}
