// Tiles that have a direction: which sides of its hex a road leaves by, or an obstacle lies on.
import type { Grid } from '../../../src/hex/grid.ts';
import { say, type Report } from '../problems.ts';
import type { MapBuilder } from './map-builder.ts';
import type { Meaning } from './meanings.ts';
import type { TiledTile } from './tilesets.ts';

const [FLIP_ACROSS, FLIP_DOWN, TURN_60, TURN_120] = [8, 4, 2, 1];

/** Tiled flips a tile first, and then turns it clockwise. */
function carried(side: number, flags: number, { pointy }: Grid): number {
  // Side 0 faces east on a pointy-topped grid, and 30° south of it on a flat-topped one.
  const lean = pointy ? 0 : 1;
  let to = side;
  if (flags & FLIP_ACROSS) to = 3 - lean - to;
  if (flags & FLIP_DOWN) to = -lean - to;
  if (flags & TURN_60) to += 1;
  if (flags & TURN_120) to += 2;
  return (to + 12) % 6;
}

/** Reads tiles' `sides` properties, and warns once of each tile whose direction is lost. */
export class Sides {
  private readonly written = new Map<TiledTile, number[] | undefined>();
  private readonly warned = new Set<TiledTile>();

  constructor(
    private readonly grid: Grid,
    private readonly builder: MapBuilder,
    private readonly report: Report,
  ) {}

  private get compass(): string[] {
    return (this.grid.pointy ? 'e se sw w nw ne' : 'se s sw nw n ne').split(' ');
  }

  private warn(tile: TiledTile, why: 'badSide' | 'noSides' | 'turned', found = ''): void {
    if (this.warned.has(tile)) return;
    this.warned.add(tile);
    const reason = say(`tiled.${why}`, { key: tile.key, found, sides: this.compass.join(' ') });
    this.report.add((tile.node ?? tile.tileset.reference).place, 'left-out', { reason });
  }

  private read(tile: TiledTile): number[] | undefined {
    const { compass } = this;
    const text = tile.node?.properties().get('sides') ?? '';
    const names = text.toLowerCase().match(/[^\s,;]+/g) ?? undefined;
    const strange = names?.find((name) => !compass.includes(name));
    if (strange === undefined) return names?.map((name) => compass.indexOf(name));
    this.warn(tile, 'badSide', strange);
    return undefined;
  }

  /** Those of a tile as it is laid. `flags` are the top four bits of its id. */
  of(tile: TiledTile, { features, hexsides }: Meaning, flags: number): number[] | undefined {
    if (hexsides.length === 0 && !features.some((each) => this.builder.isRoad(each))) return;
    if (!this.written.has(tile)) this.written.set(tile, this.read(tile));
    const sides = this.written.get(tile);
    if (!sides && hexsides.length > 0) this.warn(tile, 'noSides');
    else if (!sides && flags) this.warn(tile, 'turned');
    return sides?.map((side) => carried(side, flags, this.grid));
  }
}
