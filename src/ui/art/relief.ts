import { NO_HEX } from '../../hex/grid.ts';
import type { Defs } from './defs.ts';
import { borders, rounded, type Edge } from './outline.ts';
import type { HexCell, Region } from './region.ts';
import { box, fill, hash, line, mix, oval, place, shape, times } from './svg.ts';

const TEMPERATE = ['#bdc78a', '#d2c484', '#c9a468', '#b3854f', '#9b6c43'];
const ARID = ['#e2d3a2', '#d8b97e', '#c59b62', '#ad7d4c', '#96663f'];

export const tintOf = (arid: boolean, level: number): string =>
  (arid ? ARID : TEMPERATE)[level] ?? mix('#9b6c43', '#e6dccd', (level - 4) / 6);

/** Slope lines round one corner of a hex; the hill drawn over them hides their uphill half. */
const HACHURES = line(
  'M50 0Q50 28.9 25 43.3',
  '#5d452266',
  19,
  'stroke-dasharray="1 4.25" stroke-dashoffset="3" stroke-linecap="butt"',
);

/** A dark lip along the hexside, and buttresses of rock that fall away from it. */
const CLIFF =
  fill('M48-29l13-3 6 14-2 12 4 12-4 13 1 12-18-2z', '#2a1f1240') +
  shape('M46-28l11-5 2 8 6 5-5 6 6 8-6 5 5 9-5 5 3 8-5 3-1 8-11-4z', '#6a5d50', '#33281e', 1) +
  fill(
    times(6, (i) => `M48 ${i * 9.3 - 28}l${10 + 5 * hash(i)} ${i * 1.2}L48 ${i * 9.3 - 21}z`),
    '#b9ab96',
  ) +
  line('M47-28l-2 9 2 8-2 11 2 9-2 10 2 9', '#2a2018', 3);

/** Soft light and dark patches, so that open ground is not one flat colour. */
function mottle(area: string, arid: boolean): string {
  const glow = (id: string, colour: string, strength: number) =>
    `<radialGradient id="${id}"><stop stop-color="${colour}" stop-opacity="${strength}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`;
  const patches = times(46, (index) => {
    const [rx, ry] = [45 + 75 * hash(index, 1), 35 + 50 * hash(index, 2)];
    const [x, y] = [700 * hash(index, 3), 700 * hash(index, 4)];
    // A patch over the tile's border comes back on the far side.
    return times(9, (copy) => {
      const [cx, cy] = [x + 700 * ((copy % 3) - 1), y + 700 * (Math.floor(copy / 3) - 1)];
      const shows = Math.abs(cx - 350) < 350 + rx && Math.abs(cy - 350) < 350 + ry;
      return shows ? fill(oval(cx, cy, rx, ry), `url(#${index % 2 ? 'lit' : 'dim'})`) : '';
    });
  });
  return `<defs>${glow('lit', '#fbf0b9', 0.26)}${glow('dim', arid ? '#9a6f38' : '#5b7434', 0.14)}<pattern id="mottle" width="700" height="700" patternUnits="userSpaceOnUse">${patches}</pattern></defs>${fill(area, 'url(#mottle)')}`;
}

function terraceOf(region: Region, level: number): Edge[][] {
  const high = region.cells.filter((cell) => cell.level >= level);
  return borders(region, high);
}

function outline(region: Region, defs: Defs, level: number, at = { x: 0, y: 0 }): string {
  const draw = () => `<path d="${rounded(region, terraceOf(region, level), 2.5)}"/>`;
  return defs.use(`level ${level}`, draw, at);
}

/** The bare land: one terrace a level, lit from the north-west. */
export function relief(region: Region, defs: Defs): string {
  const { x, y, width, height } = region.view;
  const area = box(x - 1, y - 1, width + 2, height + 2);
  const { arid } = region;

  let land = fill(area, tintOf(arid, 0));
  for (let level = 1; ; level++) {
    const loops = terraceOf(region, level);
    if (!loops.length) return land + mottle(area, arid);
    const terrace = (dx: number, dy: number, paint: string) =>
      `<g ${paint}>${outline(region, defs, level, { x: dx, y: dy })}</g>`;
    land += terrace(3, 4, 'fill="#3a2d1226" stroke="#3a2d1214" stroke-width="22"');
    land += terrace(2, 3, 'fill="none" stroke="#3a2d1226" stroke-width="9"');
    for (const { cell, side } of loops.flat()) {
      // At an inward corner the bend belongs to the lower hex.
      const inward = region.next(cell, side + 1).level >= level;
      const [centre, turn] = inward ? [region.next(cell, side), (side + 2) % 6] : [cell, side];
      const draw = () => place(HACHURES, 0, 0, 1, region.bearing(turn));
      land += defs.use(`slope ${turn}`, draw, centre);
    }
    land += terrace(0, 0, `fill="${tintOf(arid, level)}" stroke="#fff6d055" stroke-width="6"`);
  }
}

/** Each terrace's edge. It goes over the trees, since sight turns on where a wooded hill ends. */
export function contours(region: Region, defs: Defs): string {
  const top = region.cells.reduce((most, { level }) => Math.max(most, level), 0);
  return times(top, (below) => {
    const edge = outline(region, defs, below + 1);
    return `<g fill="none"><g stroke="#f3e2a6" stroke-opacity=".6" stroke-width="4.5">${edge}</g><g stroke="#6e4f26" stroke-width="1.5">${edge}</g></g>`;
  });
}

export function cliffFace(region: Region, defs: Defs, top: HexCell, side: number): string {
  return defs.use(`cliff ${side}`, () => place(CLIFF, 0, 0, 1, region.bearing(side)), top);
}

/** A rock face on each hexside that drops two levels or more. */
export function cliffs(region: Region, defs: Defs): string {
  const faces = region.cells.map((cell) => {
    if (cell.level < 2 || cell.hex === NO_HEX) return '';
    return times(6, (side) => {
      const below = region.next(cell, side);
      if (cell.level - below.level < 2 || below.hex === NO_HEX) return '';
      return cliffFace(region, defs, cell, side);
    });
  });
  return faces.join('');
}
