import type { Box, Geometry } from '../../hex/geometry.ts';
import type { HexMap } from '../../schema/scenario.ts';
import { flatColourOf } from '../../ui/art/overview.ts';
import { tintOf } from '../../ui/art/relief.ts';

/** A hex in flat colour, which takes no time, until its tile has been drawn properly. */
export function sketch(
  tile: Box & { canvas: HTMLCanvasElement },
  geometry: Geometry,
  map: HexMap,
  hex: number,
): void {
  const context = tile.canvas.getContext('2d');
  if (!context) return;
  const cover = flatColourOf(map.terrain[hex] ?? '');
  const scale = tile.canvas.width / tile.width;
  context.beginPath();
  for (const { x, y } of geometry.corners(hex, 1.04))
    context.lineTo((x - tile.x) * scale, (y - tile.y) * scale);
  for (const colour of [tintOf(false, map.levels[hex] ?? 0), cover ?? 'transparent']) {
    context.fillStyle = colour;
    context.fill();
  }
}
