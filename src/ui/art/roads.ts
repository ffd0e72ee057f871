import { getOrCreate } from '../../engine/memo.ts';
import { curve, pointOn, spread, straightest, trace, type Pass } from './curves.ts';
import { SIDES, type HexCell, type Region } from './region.ts';
import { line, own, times, xy } from './svg.ts';

export interface Road {
  art: string;
  hexes: number[];
}

type RoadStroke = [colour: string, width: number, more?: string];

/** Verge, edge, surface and marks. Lesser roads come first, and pass under the greater. */
const ROADS: Record<string, RoadStroke[]> = {
  path: [
    ['#8a703d22', 12],
    ['#e6daa9', 7],
    ['#6b4a26', 2.4, 'stroke-dasharray="6 6.5" stroke-dashoffset="9.3"'],
  ],
  'dirt-road': [
    ['#8a703d33', 20],
    ['#8b6a3c', 13.5],
    ['#cba868', 11],
    ['#a5824b', 6.5],
    ['#cba868', 4],
  ],
  road: [
    ['#6b62382e', 23],
    ['#675c45', 16.5],
    ['#d6ccb0', 13.5],
    ['#e9e1c8', 8],
  ],
};

export const ROAD_NAMES = Object.keys(ROADS);

/** The passes of all roads through each hex. */
export class RoadNet {
  private readonly byHex = new Map<number, { art: string; pass: Pass }[]>();

  constructor(
    private readonly region: Region,
    roads: Road[],
  ) {
    for (const road of roads) {
      const art = own(ROADS, road.art) ? road.art : 'road';
      road.hexes.forEach((hex, index) => {
        if (!Number.isInteger(hex) || hex < 0) return;
        const [from, to] = [road.hexes[index - 1], road.hexes[index + 1]].flatMap((other) =>
          SIDES.filter((side) => (other ?? -1) >= 0 && region.grid.neighbour(hex, side) === other),
        );
        if (from === undefined) return;
        const passes = getOrCreate(this.byHex, hex, () => []);
        passes.push({ art, pass: [from, to === from ? undefined : to] });
      });
    }
  }

  /** A road that ends in the hex merges into another there, or else leaves the map if it can. */
  through(cell: HexCell): { art: string; pass: Pass }[] {
    const passes = this.byHex.get(cell.hex) ?? [];
    const used = passes.flatMap(({ pass }) => pass).filter((side) => side !== undefined);
    return passes.map(({ art, pass: [from, to] }) => {
      const onward = () => this.region.exits(cell).filter((side) => spread(from, side) > 1);
      return { art, pass: [from, to ?? straightest(from, used) ?? straightest(from, onward())] };
    });
  }

  draw(): string {
    const paths = new Map<string, string>();
    for (const cell of this.region.cells) {
      for (const { art, pass } of this.through(cell)) {
        paths.set(art, (paths.get(art) ?? '') + trace(this.region, cell, pass));
      }
    }
    // Layer by layer, so that no road's edge cuts across a junction.
    const layer = (from: number, to?: number) =>
      Object.entries(ROADS)
        .flatMap(([art, strokes]) =>
          strokes.slice(from, to).map((stroke) => line(paths.get(art) ?? '', ...stroke)),
        )
        .join('');
    return layer(0, 1) + layer(1, 2) + layer(2);
  }
}

/** A stone or timber deck that follows the road over the middle of the hex. */
export function bridge(region: Region, cell: HexCell, [from, to = (from + 3) % 6]: Pass): string {
  const way = curve(region, cell, [from, to]);
  const span = (start: number, end: number, dx = 0, dy = 0) =>
    `M${times(9, (step) => {
      const { x, y } = pointOn(way, start + ((end - start) * step) / 8);
      return `${xy({ x: x + dx, y: y + dy })} `;
    })}`;
  const deck = span(0.14, 0.86);
  const ends = span(0.12, 0.2) + span(0.8, 0.88);
  const shadow = line(span(0.16, 0.84, 3, 5), '#14202855', 27);
  const body =
    cell.terrain === 'wooden-bridge'
      ? line(ends, '#3d2a17', 29) +
        line(deck, '#3d2a17', 25) +
        line(deck, '#8a6235', 22) +
        line(span(0.11, 0.89), '#c0975c', 17) +
        line(deck, '#5c3f20', 17, 'stroke-dasharray="1 3.5"')
      : line(span(0.11, 0.21) + span(0.79, 0.89), '#3f3d38', 34) +
        line(deck, '#3f3d38', 29) +
        line(ends, '#c4c0b4', 31) +
        line(deck, '#b3afa4', 26) +
        line(deck, '#77736a', 26, 'stroke-dasharray="1 6"') +
        line(span(0.11, 0.89), '#4f4b42', 17.5) +
        line(span(0.1, 0.9), '#d9d2bd', 14);
  return `<g stroke-linecap="butt">${shadow}${body}</g>`;
}
