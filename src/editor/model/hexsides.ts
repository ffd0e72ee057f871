import type { Geometry, Point } from '../../hex/geometry.ts';
import { NO_HEX } from '../../hex/grid.ts';
import type { Pair } from './ground.ts';

/** The direction of a point from a hex's centre, in sides: side `d` faces `d`. */
function bearing(geometry: Geometry, hex: number, { x, y }: Point): number {
  const centre = geometry.centre(hex);
  const turn = Math.atan2(y - centre.y, x - centre.x) / (Math.PI / 3);
  return turn - (geometry.grid.pointy ? 0 : 0.5) + 6;
}

/** The nearest hexside, unless that is the map's edge. */
export function sideAt(geometry: Geometry, point: Point): Pair | undefined {
  const hex = geometry.hexAt(point);
  if (hex === NO_HEX) return undefined;
  const other = geometry.grid.neighbour(hex, Math.round(bearing(geometry, hex, point)) % 6);
  return other === NO_HEX ? undefined : [hex, other];
}

/** The hexes that meet at the nearest corner. */
function cornerAt(geometry: Geometry, point: Point): number[] {
  const hex = geometry.hexAt(point);
  if (hex === NO_HEX) return [];
  const side = Math.floor(bearing(geometry, hex, point));
  const others = [side, side + 1].map((each) => geometry.grid.neighbour(hex, each % 6));
  return [hex, ...others].filter((each) => each !== NO_HEX);
}

/** Follows a pointer from corner to corner, so that a rough drag leaves an unbroken line of sides. */
export class SideTrail {
  readonly pairs: Pair[] = [];
  private corner: number[];

  constructor(
    private readonly geometry: Geometry,
    private at: Point,
  ) {
    this.corner = cornerAt(geometry, at);
  }

  moveTo(to: Point): void {
    const { x, y } = this.at;
    const steps = Math.ceil(Math.hypot(to.x - x, to.y - y));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      this.reach(cornerAt(this.geometry, { x: x + (to.x - x) * share, y: y + (to.y - y) * share }));
    }
    this.at = to;
  }

  /** Fills in the corners that a pointer skipped by crossing the centre of the hex `hub`. */
  private goRound(hub: number, corner: number[]): void {
    const around = (side: number) => this.geometry.grid.neighbour(hub, side % 6);
    const sideOf = (hexes: number[]) =>
      [0, 1, 2, 3, 4, 5].findIndex(
        (side) => hexes.includes(around(side)) && hexes.includes(around(side + 1)),
      );
    const [from, to] = [sideOf(this.corner), sideOf(corner)];
    const step = (to - from + 6) % 6 > 3 ? 5 : 1;
    for (let side = from; side % 6 !== to; side += step) {
      const next = side + step;
      this.reach([hub, around(next), around(next + 1)].filter((hex) => hex !== NO_HEX));
    }
  }

  private reach(corner: number[]): void {
    const shared = corner.filter((hex) => this.corner.includes(hex));
    const [hub] = shared;
    if (
      hub !== undefined &&
      shared.length === 1 &&
      corner.length === 3 &&
      this.corner.length === 3
    ) {
      this.goRound(hub, corner);
      return;
    }
    const same = shared.length === Math.max(corner.length, this.corner.length);
    this.corner = corner;
    const [a, b] = shared;
    if (same || a === undefined || b === undefined) return;
    const last = this.pairs.at(-1);
    if (last?.includes(a) && last.includes(b)) this.pairs.pop();
    else this.pairs.push([a, b]);
  }
}
