// Keeps what playback shows within the screen.
import type { Box, Point } from '../../hex/geometry.ts';
import { contains } from '../map/boxes.ts';
import { overlaps } from '../pieces.ts';

/** In the map's units: most of a counter. */
const MARGIN = 40;

function boundsOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

/** The box that the view should move to: around as many of the points as fit, the earlier first. Nothing, if it is in view. */
export function focusOn(points: readonly Point[], visible: Box): Box | undefined {
  if (points.length === 0) return undefined;
  const kept = points.slice(0, 1);
  for (const point of points.slice(1)) {
    const { width, height } = boundsOf([...kept, point]);
    if (width <= visible.width && height <= visible.height) kept.push(point);
  }
  const box = boundsOf(kept);
  return contains(visible, box) ? undefined : box;
}

/**
 * A place for a label `gap` away from a point: above it, or below if that is `wanted`, or wherever
 * else it stays in the `room` and off the boxes that are `taken`.
 */
export function placeLabel(
  { x, y, width, height }: Box,
  { gap, wanted }: { gap: number; wanted: 'above' | 'below' },
  room: Box,
  taken: readonly Box[],
): Box {
  const [above, below] = [y - gap - height, y + gap];
  const [near, far] = wanted === 'above' ? [above, below] : [below, above];
  const left = Math.max(room.x, Math.min(x - width / 2, room.x + room.width - width));
  const first = { x: left, y: near, width, height };
  const places = [
    first,
    { ...first, y: far },
    ...[x + gap, x - gap - width].map((side) => ({ ...first, x: side, y: y - height / 2 })),
    ...[above - height, below + height].map((further) => ({ ...first, y: further })),
  ].filter((box) => contains(room, box));
  return places.find((box) => !taken.some((other) => overlaps(box, other))) ?? places[0] ?? first;
}
