import type { Grid } from './grid.ts';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** Drawings measure a hex as 100 units from flat side to flat side. */
export const HEX_SIZE = 100;
export const HEX_RADIUS = HEX_SIZE / Math.sqrt(3);

/** Where a grid's hexes lie in a drawing whose top left corner is the origin. */
export class Geometry {
  readonly width: number;
  readonly height: number;
  private readonly origin: Point;
  /** From a hex's centre to each corner, as steps of length 1. */
  private readonly spokes: Point[];

  constructor(readonly grid: Grid) {
    const { pointy, columns, rows, layout } = grid;
    const [perLine, lines] = pointy ? [columns, rows] : [rows, columns];
    const even = layout.startsWith('even');
    const along = HEX_SIZE * (perLine + (even || lines > 1 ? 0.5 : 0));
    const across = HEX_RADIUS * (1.5 * lines + 0.5);
    const first = even ? HEX_SIZE : HEX_SIZE / 2;
    [this.width, this.height] = pointy ? [along, across] : [across, along];
    this.origin = pointy ? { x: first, y: HEX_RADIUS } : { x: HEX_RADIUS, y: first };
    this.spokes = [0, 1, 2, 3, 4, 5].map((index) => this.spoke(index));
  }

  private spoke(index: number): Point {
    const angle = (Math.PI / 3) * (index - (this.grid.pointy ? 0.5 : 0));
    return { x: Math.cos(angle), y: Math.sin(angle) };
  }

  centre(hex: number): Point {
    return this.axialCentre(this.grid.q(hex), this.grid.r(hex));
  }

  /** It may lie off the map. */
  axialCentre(q: number, r: number): Point {
    const { grid, origin } = this;
    return grid.pointy
      ? { x: origin.x + HEX_SIZE * (q + r / 2), y: origin.y + 1.5 * HEX_RADIUS * r }
      : { x: origin.x + 1.5 * HEX_RADIUS * q, y: origin.y + HEX_SIZE * (r + q / 2) };
  }

  /** The side toward direction `d` runs from corner `d` to corner `d + 1`. */
  corner(hex: number, index: number, scale = 1): Point {
    const { x, y } = this.centre(hex);
    const [spoke, radius] = [this.spoke(index), HEX_RADIUS * scale];
    return { x: x + radius * spoke.x, y: y + radius * spoke.y };
  }

  corners(hex: number, scale = 1): Point[] {
    const { x, y } = this.centre(hex);
    const radius = HEX_RADIUS * scale;
    return this.spokes.map((spoke) => ({ x: x + radius * spoke.x, y: y + radius * spoke.y }));
  }

  hexAt(point: Point): number {
    const { grid, origin } = this;
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    const line = (grid.pointy ? y : x) / (1.5 * HEX_RADIUS);
    const place = (grid.pointy ? x : y) / HEX_SIZE - line / 2;
    const [q, r] = grid.pointy ? [place, line] : [line, place];
    const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
    const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)];
    if (offQ > offR && offQ > offS) return grid.atAxial(-nearR - nearS, nearR);
    return grid.atAxial(nearQ, offR > offS ? -nearQ - nearS : nearR);
  }
}
