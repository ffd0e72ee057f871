// Finds room for a menu on the map. All is in pixels of the frame.
import type { Box } from '../../hex/geometry.ts';
import { boxAround, centreOf, within } from '../map/boxes.ts';
import { overlaps } from '../pieces.ts';

export type Size = Pick<Box, 'width' | 'height'>;

/** What a menu belongs to, where it may lie, and what it must leave uncovered. */
export interface Room {
  anchor: Box;
  frame: Box;
  clickable: readonly Box[];
}

/** The sides of the anchor, best first. */
const WAYS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 0.5],
  [-1, 0.5],
  [1, -0.5],
  [-1, -0.5],
  [0.5, 1],
  [-0.5, 1],
  [0.5, -1],
  [-0.5, -1],
] as const;

function placesAt({ anchor, frame }: Room, { width, height }: Size, gap: number): Box[] {
  const { x, y } = centreOf(anchor);
  const [across, down] = [(anchor.width + width) / 2 + gap, (anchor.height + height) / 2 + gap];
  return WAYS.map(([dx, dy]) =>
    within(frame, boxAround({ x: x + dx * across, y: y + dy * down }, width, height)),
  );
}

/** The nearest place that covers nothing, between two distances from the anchor. */
export function clearPlace(room: Room, size: Size, least: number, most: number): Box | undefined {
  for (let gap = least; gap <= most; gap += Math.max(4, gap / 6)) {
    const place = placesAt(room, size, gap).find(
      (box) => !room.clickable.some((each) => overlaps(box, each)),
    );
    if (place) return place;
  }
  return undefined;
}

/** The place beside the anchor that covers least, and never the anchor if that can be helped. */
export function closePlace(room: Room, size: Size, gap: number): Box {
  const covered = (box: Box): number =>
    overlaps(box, room.anchor)
      ? Infinity
      : room.clickable.filter((each) => overlaps(box, each)).length;
  return placesAt(room, size, gap).reduce((best, box) =>
    covered(box) < covered(best) ? box : best,
  );
}
