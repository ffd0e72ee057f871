import { HEX_RADIUS, type Point } from '../../hex/geometry.ts';
import { SIDES, type HexCell, type Region } from './region.ts';
import { hash, xy } from './svg.ts';

/** A hexside of `cell` on a region's border, which then turns at that side's clockwise corner. */
export interface Edge {
  cell: HexCell;
  side: number;
}

/** The closed borders of a set of cells; holes wind the other way. */
export function borders(region: Region, cells: HexCell[]): Edge[][] {
  const inside = new Set(cells);
  const walked = new Map<HexCell, number>();
  const loops: Edge[][] = [];
  for (const first of cells) {
    for (const start of SIDES) {
      if (inside.has(region.next(first, start))) continue;
      const loop: Edge[] = [];
      let [cell, side] = [first, start];
      while (!((walked.get(cell) ?? 0) & (1 << side))) {
        walked.set(cell, (walked.get(cell) ?? 0) | (1 << side));
        loop.push({ cell, side });
        const ahead = region.next(cell, side + 1);
        [cell, side] = inside.has(ahead) ? [ahead, (side + 5) % 6] : [cell, (side + 1) % 6];
      }
      if (loop.length) loops.push(loop);
    }
  }
  return loops;
}

/** Borders exactly along the hexsides. */
export function sharp(region: Region, loops: Edge[][]): string {
  const corner = ({ cell, side }: Edge) => xy(region.toward(cell, side + 0.5, HEX_RADIUS));
  return loops.map((loop) => `M${loop.map(corner).join(' ')}z`).join('');
}

/** Rounded borders. A corner strays by a hash of its place, so separate crops agree on it. */
export function rounded(region: Region, loops: Edge[][], stray: number): string {
  const corner = ({ cell, side }: Edge): Point => {
    const { x, y } = region.toward(cell, side + 0.5, HEX_RADIUS);
    const off = (axis: number) => (hash(Math.round(x), Math.round(y), axis) - 0.5) * 2 * stray;
    return { x: x + off(1), y: y + off(2) };
  };
  return loops
    .map((loop) => {
      const corners = loop.map(corner);
      let middle = '';
      const curves = corners.map((point, index) => {
        const after = corners[(index + 1) % corners.length] ?? point;
        middle = xy({ x: (point.x + after.x) / 2, y: (point.y + after.y) / 2 });
        return `${xy(point)} ${middle}`;
      });
      return `M${middle}Q${curves.join(' ')}z`;
    })
    .join('');
}
