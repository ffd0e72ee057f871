import { hexName, parseHexName } from './names.ts';

export type Layout = 'odd-r' | 'even-r' | 'odd-q' | 'even-q';

export interface GridShape {
  grid: Layout;
  columns: number;
  rows: number;
}

/** A hex is its index, row after row. This one is off the map. */
export const NO_HEX = -1;

/** Axial steps, clockwise: from east on pointy-topped grids, from south-east on flat-topped. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

export const STEP_Q = Int8Array.from(DIRECTIONS, ([dq]) => dq);
export const STEP_R = Int8Array.from(DIRECTIONS, ([, dr]) => dr);

/** A rectangular map of hexes in one of the four offset layouts. */
export class Grid {
  readonly layout: Layout;
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  readonly pointy: boolean;
  /** 1 where the even lines are the shifted ones. */
  private readonly even: number;
  /** The hexes by axial place, with a border of `NO_HEX`. Here a step is one addition. */
  readonly cells: Int32Array;
  /** What a step in each direction adds to a cell. */
  readonly strides: Int32Array;
  private readonly width: number;
  private readonly origin: number;
  private readonly cellOf: Int32Array;
  private all?: readonly number[];
  private readonly qs: Int32Array;
  private readonly rs: Int32Array;

  constructor({ grid, columns, rows }: GridShape) {
    this.layout = grid;
    this.columns = columns;
    this.rows = rows;
    this.size = columns * rows;
    this.pointy = grid.endsWith('r');
    this.even = grid.startsWith('even') ? 1 : 0;
    this.qs = new Int32Array(this.size);
    this.rs = new Int32Array(this.size);
    for (let hex = 0; hex < this.size; hex++) {
      const [column, row] = [this.column(hex), this.row(hex)];
      this.qs[hex] = column - (this.pointy ? (row + this.even) >> 1 : 0);
      this.rs[hex] = row - (this.pointy ? 0 : (column + this.even) >> 1);
    }
    const lowQ = Math.min(0, this.q(this.size - columns)) - 1;
    const lowR = Math.min(0, this.r(columns - 1)) - 1;
    this.width = columns + 1 - lowQ;
    this.origin = -lowR * this.width - lowQ;
    this.strides = Int32Array.from(DIRECTIONS, ([dq, dr]) => dr * this.width + dq);
    this.cells = new Int32Array(this.width * (rows + 1 - lowR)).fill(NO_HEX);
    this.cellOf = new Int32Array(this.size);
    for (let hex = 0; hex < this.size; hex++) {
      this.cellOf[hex] = this.cell(hex);
      this.cells[this.cell(hex)] = hex;
    }
  }

  get hexes(): readonly number[] {
    return (this.all ??= Array.from({ length: this.size }, (_, hex) => hex));
  }

  cell(hex: number): number {
    return this.origin + this.r(hex) * this.width + this.q(hex);
  }

  column(hex: number): number {
    return hex % this.columns;
  }

  row(hex: number): number {
    return (hex / this.columns) | 0;
  }

  q(hex: number): number {
    return this.qs[hex] ?? -1;
  }

  r(hex: number): number {
    return this.rs[hex] ?? 0;
  }

  at(column: number, row: number): number {
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? row * this.columns + column : NO_HEX;
  }

  atAxial(q: number, r: number): number {
    return this.pointy
      ? this.at(q + ((r + this.even) >> 1), r)
      : this.at(q, r + ((q + this.even) >> 1));
  }

  name(hex: number): string {
    return hexName(this.column(hex), this.row(hex));
  }

  names(hexes: Iterable<number>): string[] {
    return Array.from(hexes, (hex) => this.name(hex));
  }

  /** Whether the hexes with these names are neighbours. */
  touch(one: string, other: string): boolean {
    return this.distance(this.find(one), this.find(other)) === 1;
  }

  find(name: string): number {
    const place = parseHexName(name);
    return place ? this.at(place.column, place.row) : NO_HEX;
  }

  neighbour(hex: number, direction: number): number {
    const cell = this.cellOf[hex];
    const stride = this.strides[direction];
    if (cell === undefined || stride === undefined) return NO_HEX;
    return this.cells[cell + stride] ?? NO_HEX;
  }

  neighbours(hex: number): number[] {
    const hexes: number[] = [];
    for (let direction = 0; direction < 6; direction++) {
      const other = this.neighbour(hex, direction);
      if (other !== NO_HEX) hexes.push(other);
    }
    return hexes;
  }

  /** The hexes no farther than `radius` from a hex, itself included. */
  within(hex: number, radius: number): number[] {
    const hexes: number[] = [];
    const [q, r] = [this.q(hex), this.r(hex)];
    const far = Math.min(Math.floor(radius), this.columns + this.rows);
    for (let dr = -far; dr <= far; dr++) {
      for (let dq = Math.max(-far, -far - dr); dq <= Math.min(far, far - dr); dq++) {
        const other = this.atAxial(q + dq, r + dr);
        if (other !== NO_HEX) hexes.push(other);
      }
    }
    return hexes;
  }

  distance(from: number, to: number): number {
    const dq = this.q(to) - this.q(from);
    const dr = this.r(to) - this.r(from);
    return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
  }
}
