import { NO_HEX } from '../../hex/grid.ts';
import { SIDES, type HexCell, type Region } from './region.ts';
import { line, xy } from './svg.ts';

const isAirfield = ({ terrain, hex }: HexCell): boolean => hex !== NO_HEX && terrain === 'airfield';

/** Straight paving through each line of airfield hexes, whichever way it runs. */
export function runways(region: Region): string {
  const strip = (cell: HexCell, side: number, length: number): string =>
    `M${xy(cell)}L${xy(region.toward(cell, side, length))}`;
  let paving = '';
  let dashes = '';
  for (const cell of region.cells.filter(isAirfield)) {
    const joined = SIDES.filter((side) => isAirfield(region.next(cell, side)));
    const [axis = joined[0] ?? 0] = joined.filter((side) => joined.includes((side + 3) % 6));
    for (const side of new Set([axis, (axis + 3) % 6, ...joined])) {
      paving += strip(cell, side, joined.includes(side) ? 50 : 8);
    }
    dashes += strip(cell, axis, 37) + strip(cell, axis + 3, 37);
  }
  const square = 'stroke-linecap="square"';
  const dashed = 'stroke-dasharray="16 17.3" stroke-dashoffset="8" stroke-linecap="butt"';
  const paved = line(paving, '#e2ddc8', 63, square) + line(paving, '#9d9b8d', 58, square);
  return paved + line(dashes, '#f4f0de', 3, dashed);
}
