import type { Point } from '../../hex/geometry.ts';
import { apart } from '../shapes.ts';
import { isOnControl } from './camera.ts';

/** A pointer that strays fewer pixels than this has clicked. A finger is less steady. */
const SLOP = { mouse: 5, finger: 12 };
/** A finger that rests this many milliseconds points, as a mouse does by hovering. */
const HOLD = 500;
/** Two taps within this many milliseconds are a double tap. */
const DOUBLE_TAP = 350;

/** What gestures do, at points of the frame. */
export interface Surface {
  point(at?: Point): void;
  click(at: Point, again: boolean, unit?: string): void;
  /** Says whether the counter can be dragged. */
  lift(unit: string): boolean;
  drop(unit: string, at: Point): void;
}

interface Press {
  doing: 'click' | 'drag' | 'point';
  start: Point;
  again: boolean;
  unit?: string;
}

export function inFrame({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Reads what a mouse or a finger does to a battle's map, apart from moving it, which is the camera's. */
export class Gestures {
  private press?: Press;
  private hold?: ReturnType<typeof setTimeout>;
  private tapped?: { at: Point; time: number };

  constructor(private readonly surface: Surface) {}

  get isPressed(): boolean {
    return this.press !== undefined;
  }

  readonly down = (event: PointerEvent): void => {
    const { pointerId, pointerType, isPrimary, button, timeStamp } = event;
    this.cancel();
    // A second finger turns whatever the first began into a pinch.
    if (button !== 0 || !isPrimary || isOnControl(event)) return;
    const [start, { tapped }] = [inFrame(event), this];
    const { unit } = (event.target as Element).closest<HTMLElement>('[data-unit]')?.dataset ?? {};
    const again =
      tapped !== undefined &&
      timeStamp - tapped.time < DOUBLE_TAP &&
      apart(start, tapped.at) < 2 * SLOP.finger;
    const press: Press = { doing: 'click', start, again, unit };
    this.press = press;
    (event.currentTarget as Element).setPointerCapture(pointerId);
    if (pointerType !== 'touch') return;
    this.hold = setTimeout(() => {
      if (press.doing !== 'click') return;
      // A finger often rests on a counter before it drags it.
      if (unit === undefined) press.doing = 'point';
      this.surface.point(start);
    }, HOLD);
  };

  /** The system counts a mouse's clicks, at the user's own speed. d3-zoom lets this event go no further. */
  readonly count = {
    capture: true,
    handleEvent: ({ detail }: MouseEvent): void => {
      if (this.press) this.press.again = detail > 1;
    },
  };

  readonly move = (event: PointerEvent): void => {
    const { press, surface } = this;
    const at = inFrame(event);
    if (!press) {
      if (event.buttons === 0) surface.point(isOnControl(event) ? undefined : at);
      return;
    }
    if (press.doing === 'click') {
      if (apart(at, press.start) <= SLOP[event.pointerType === 'touch' ? 'finger' : 'mouse'])
        return;
      if (press.unit === undefined || !surface.lift(press.unit)) {
        this.cancel();
        return;
      }
      press.doing = 'drag';
    }
    surface.point(at);
  };

  readonly up = (event: PointerEvent): void => {
    const { press, surface } = this;
    const at = inFrame(event);
    this.cancel();
    if (press?.doing === 'drag' && press.unit !== undefined) surface.drop(press.unit, at);
    if (press?.doing !== 'click') return;
    if (event.pointerType === 'touch') this.tapped = { at, time: event.timeStamp };
    surface.point(at);
    surface.click(at, press.again, press.unit);
  };

  readonly cancel = (): void => {
    clearTimeout(this.hold);
    this.press = undefined;
  };

  /** A finger leaves whenever it lifts, and what it pointed at stays on show. */
  readonly leave = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'touch') this.surface.point();
  };
}
