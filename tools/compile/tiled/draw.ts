import type { RulesData } from '../../../src/engine/setup/rules-data.ts';
import { NO_HEX } from '../../../src/hex/grid.ts';
import { LIMITS } from '../limits.ts';
import { say, type Report } from '../problems.ts';
import { distance, Lattice, MapArea, moved } from './lattice.ts';
import { cellsIn, layersIn, type Layer, type Painted } from './layers.ts';
import { MapBuilder } from './map-builder.ts';
import { levelIn, type Meanings } from './meanings.ts';
import { damaged, type TiledNode } from './node.ts';
import { layObjects, type Importing } from './objects.ts';
import { Sides } from './sides.ts';
import { classOf, type LinkedFiles, type TiledTile } from './tilesets.ts';

const isTiles = ({ node }: Layer): boolean => node.text('type') === 'tilelayer';

/** A layer's offset moves its tiles if it is of whole hexes. Any other is only visual. */
function shifted(cells: Painted[], { offset }: Layer, lattice: Lattice): Painted[] {
  const landing = moved(lattice.centre({ column: 0, row: 0 }), offset);
  const isWhole = distance(lattice.centre(lattice.nearest(landing)), landing) <= 1;
  if (!isWhole || !(offset.x || offset.y)) return cells;
  return cells.map((cell) => ({
    ...cell,
    ...lattice.nearest(moved(lattice.centre(cell), offset)),
  }));
}

/** An infinite map is cut down to the cells that it uses. */
function frameAround(cells: Painted[], lattice: Lattice, map: TiledNode): MapArea {
  if (!cells.length) throw damaged(map.place, say('tiled.empty'));
  const bound = (axis: 'column' | 'row', pick: (a: number, b: number) => number) =>
    cells.map((cell) => cell[axis]).reduce((a, b) => pick(a, b));
  const origin = { column: bound('column', Math.min), row: bound('row', Math.min) };
  const columns = bound('column', Math.max) - origin.column + 1;
  const rows = bound('row', Math.max) - origin.row + 1;
  return new MapArea(lattice, origin, { columns, rows }, map);
}

function layTiles({ node, properties }: Layer, cells: Painted[], importing: Importing): void {
  const { area, builder, tileOf, meaningOf, sides, report } = importing;
  const [name, height] = [node.text('name'), levelIn(properties) ?? ''];
  const level = /^\d+$/.test(height) ? Number(height) : undefined;
  let outside = 0;
  for (const cell of cells) {
    const [tile, hex] = [tileOf(cell.gid), area.hexOf(cell)];
    if (!tile) throw damaged(node.place, say('tiled.noTile', { name, gid: String(cell.gid) }));
    const meaning = meaningOf(tile);
    if (hex === NO_HEX) outside++;
    else if (!meaning.words.includes('ignore'))
      builder.paint(hex, { level, ...meaning }, sides.of(tile, meaning, cell.flags));
  }
  if (outside) report.add(node.place, 'left-out', { reason: say('tiled.outside', { name }) });
}

/** Lays every visible layer of a map on a canvas. Throws `Stopped`. */
export function drawMap(
  map: TiledNode,
  rules: RulesData,
  shared: { linked: LinkedFiles; meanings: Meanings; report: Report },
): MapBuilder {
  const { linked, meanings, report } = shared;
  const lattice = new Lattice(map);
  const size = () => ({ columns: map.whole('width', 1), rows: map.whole('height', 1) });
  const origin = { column: 0, row: 0 };
  const finite = map.flag('infinite') ? undefined : new MapArea(lattice, origin, size(), map);
  let work = 0;
  function spend(more: number): void {
    if ((work += more) <= LIMITS.tiledCells) return;
    throw damaged(map.place, say('tiled.tooMuch', { limit: LIMITS.tiledCells }));
  }

  // The lowest tile layer is the ground, wherever it is drawn.
  const drawn = layersIn(map, report);
  const { x = 0, y = 0 } = drawn.find(isTiles)?.offset ?? {};
  const layers = drawn.map((layer) => ({
    ...layer,
    offset: moved(layer.offset, { x: -x, y: -y }),
  }));
  const cells = layers.map((layer) =>
    isTiles(layer) ? shifted(cellsIn(layer.node, map, spend), layer, lattice) : [],
  );
  const area = finite ?? frameAround(cells.flat(), lattice, map);
  const builder = new MapBuilder(area.grid, rules);
  const meaningOf = (tile: TiledTile) => {
    const { key, node, tileset } = tile;
    const describe = () => ({
      ...tile,
      className: classOf(node),
      properties: node?.properties() ?? new Map<string, string>(),
      place: (node ?? tileset.reference).place,
    });
    return meanings.of(key, describe, !tileset.node);
  };
  const tileOf = linked.tilesOf(map);
  const sides = new Sides(area.grid, builder, report);
  const importing = { ...shared, area, builder, tileOf, meaningOf, sides, spend };
  for (const [index, layer] of layers.entries()) {
    if (isTiles(layer)) layTiles(layer, cells[index] ?? [], importing);
    else layObjects(layer, importing);
  }
  return builder;
}
