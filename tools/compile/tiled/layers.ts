import type { Point } from '../../../src/hex/geometry.ts';
import { LIMITS } from '../limits.ts';
import { say, stopAt, type Report } from '../problems.ts';
import { damaged, type TiledNode } from './node.ts';
import { isCompression, unpack } from './unpack.ts';

/** A layer that is drawn, with the offsets and the properties of the groups around it. */
export interface Layer {
  node: TiledNode;
  offset: Point;
  properties: Map<string, string>;
}

/** The visible layers, from the bottom up. */
export function layersIn(parent: TiledNode, report?: Report, around?: Layer, depth = 0): Layer[] {
  if (depth > LIMITS.nesting) {
    throw stopAt(parent.place, 'nested-too-deep', { limit: LIMITS.nesting });
  }
  return parent.list('layers').flatMap((node) => {
    if (!node.flag('visible', true)) {
      const reason = say('tiled.hidden', { name: node.text('name') });
      report?.add(node.place, 'left-out', { reason });
      return [];
    }
    const { x = 0, y = 0 } = around?.offset ?? {};
    const offset = { x: x + node.number('offsetx', 0), y: y + node.number('offsety', 0) };
    const properties = new Map([...(around?.properties ?? []), ...node.properties()]);
    const layer = { node, offset, properties };
    return node.text('type') === 'group' ? layersIn(node, report, layer, depth + 1) : layer;
  });
}

function fromBase64(text: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(text.replace(/\s/g, '')), (letter) => letter.charCodeAt(0));
  } catch {
    return undefined;
  }
}

/** The `count` ids in a layer or in one of its chunks. */
function gidsIn(part: TiledNode, layer: TiledNode, count: number): ArrayLike<number> {
  const [data, name] = [part.raw('data'), layer.text('name')];
  const [encoding, compression] = [layer.text('encoding'), layer.text('compression')];
  const wrong = () => damaged(part.place, say('tiled.data', { name, count }));
  const unknown = (found: string) => damaged(part.place, say('tiled.encoding', { name, found }));
  if (Array.isArray(data) || encoding === 'csv') {
    const items: unknown[] = Array.isArray(data)
      ? data
      : (part.text('data').match(/[^\s,]+/g) ?? []);
    const gids = items.map((item) => (typeof item === 'object' ? NaN : Number(item)));
    if (gids.length !== count || gids.some((gid) => gid !== gid >>> 0)) throw wrong();
    return gids;
  }
  if (encoding !== 'base64') throw encoding ? unknown(encoding) : wrong();
  if (compression && !isCompression(compression)) throw unknown(compression);
  const packed = fromBase64(part.text('data'));
  const bytes =
    packed && isCompression(compression) ? unpack(packed, compression, count * 4) : packed;
  if (bytes?.length !== count * 4) throw wrong();
  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true));
}

/** The top four bits flip and turn a tile. */
export const withoutFlags = (gid: number): number => gid & 0x0fffffff;

export interface Painted {
  column: number;
  row: number;
  gid: number;
  /** The bits that `gid` has lost. */
  flags: number;
}

/** The cells of a tile layer that are not empty. `spend` is told of each before it is unpacked. */
export function cellsIn(
  layer: TiledNode,
  map: TiledNode,
  spend: (cells: number) => void,
): Painted[] {
  const chunks = layer.list('chunks');
  const isBlank = !Array.isArray(layer.raw('data')) && !layer.text('data').trim();
  const parts = chunks.length || (map.flag('infinite') && isBlank) ? chunks : [layer];
  const cells: Painted[] = [];
  for (const part of parts) {
    const size = (name: string) => part.whole(name, 0, map.whole(name, 0, 0));
    const [width, height] = [size('width'), size('height')];
    const [x, y] = [part.whole('x', -Infinity, 0), part.whole('y', -Infinity, 0)];
    // Even the smallest chunk has a decoder set up for it.
    spend(Math.max(width * height, 256));
    const gids = gidsIn(part, layer, width * height);
    for (let at = 0; at < gids.length; at++) {
      const [gid, flags] = [withoutFlags(gids[at] ?? 0), (gids[at] ?? 0) >>> 28];
      if (gid)
        cells.push({ column: x + (at % width), row: y + Math.floor(at / width), gid, flags });
    }
  }
  return cells;
}
