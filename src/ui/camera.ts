import type { Box, Geometry, Point } from '../hex/geometry.ts';

const MARGIN = 12;
const HEX = 100;
const [FARTHEST, NEAREST] = [0.03, 3];

/** Which part of the map fills the frame. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  private frame = { width: 0, height: 0 };
  private untouched = true;

  constructor(private map: Geometry) {}

  /** For a map that has changed its shape. */
  follow(map: Geometry): void {
    this.map = map;
    if (this.untouched) this.fit();
  }

  /** Until the player has moved it, the map stays fitted to the frame. */
  resize(width: number, height: number): void {
    this.frame = { width, height };
    if (this.untouched) this.fit();
  }

  private get fitting(): number {
    const { frame, map } = this;
    const across = (frame.width - 2 * MARGIN) / map.width;
    return Math.max(FARTHEST, Math.min(across, (frame.height - 2 * MARGIN) / map.height));
  }

  fit(): void {
    const { frame, map } = this;
    this.scale = Math.min(1.3, this.fitting);
    this.x = Math.max(MARGIN, (frame.width - map.width * this.scale) / 2);
    this.y = Math.max(MARGIN, (frame.height - map.height * this.scale) / 2);
    this.untouched = true;
  }

  /** Some of the map always stays in the frame. */
  pan(dx: number, dy: number): void {
    const { frame, map, scale } = this;
    const within = (value: number, room: number, extent: number): number =>
      Math.min(room - 80, Math.max(80 - extent * scale, value));
    this.x = within(this.x + dx, frame.width, map.width);
    this.y = within(this.y + dy, frame.height, map.height);
    this.untouched = false;
  }

  zoom(factor: number, about: Point = { x: this.frame.width / 2, y: this.frame.height / 2 }): void {
    const fixed = this.toMap(about);
    this.scale = Math.min(NEAREST, Math.max(Math.min(0.12, this.fitting), this.scale * factor));
    this.pan(about.x - fixed.x * this.scale - this.x, about.y - fixed.y * this.scale - this.y);
  }

  /** Pans no further than it takes to have `margin` units of the map around a point in the frame. */
  show({ x, y }: Point, margin: number): void {
    const { visible, scale } = this;
    const lack = (at: number, from: number, extent: number): number =>
      Math.max(0, from + margin - at) - Math.max(0, at + margin - from - extent);
    const [dx, dy] = [lack(x, visible.x, visible.width), lack(y, visible.y, visible.height)];
    if (dx || dy) this.pan(dx * scale, dy * scale);
  }

  /** Brings a hex into the frame with its neighbours, if it is not wholly there. */
  reveal(centre: Point): void {
    const { x, y, width, height } = this.visible;
    const room = Math.min(centre.x - x, x + width - centre.x, centre.y - y, y + height - centre.y);
    if (room < HEX / 2) this.show(centre, Math.min(1.5 * HEX, width / 2, height / 2));
  }

  toMap({ x, y }: Point): Point {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: x * this.scale + this.x, y: y * this.scale + this.y };
  }

  get visible(): Box {
    const { frame, scale } = this;
    return {
      ...this.toMap({ x: 0, y: 0 }),
      width: frame.width / scale,
      height: frame.height / scale,
    };
  }
}
