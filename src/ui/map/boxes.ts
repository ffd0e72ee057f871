import type { Box, Point } from '../../hex/geometry.ts';

export const boxAround = ({ x, y }: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** The point of a box that is nearest to another. */
export const nearestIn = ({ x, y, width, height }: Box, to: Point): Point => ({
  x: Math.max(x, Math.min(x + width, to.x)),
  y: Math.max(y, Math.min(y + height, to.y)),
});

/** The box, moved no further than it takes to lie in the frame. */
export function within(frame: Box, box: Box): Box {
  const corners = { ...frame, width: frame.width - box.width, height: frame.height - box.height };
  return { ...box, ...nearestIn(corners, box) };
}

export const contains = (outer: Box, { x, y, width, height }: Box): boolean =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;
