import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Referee } from '../../engine/battle/referee.ts';
import { Geometry, type Point } from '../../hex/geometry.ts';
import { Grid } from '../../hex/grid.ts';
import type { Translate } from '../../text/text.ts';
import { facingShapes } from '../guides.ts';
import { MapFrame } from '../map-frame.ts';
import { frames } from '../frames.ts';
import type { Shape } from '../shapes.ts';
import { shapesView } from '../views/shapes.ts';
import type { Scene } from './scene.ts';

const CROSS = 22;
/** An arrow stops this far short of its hex's centre, clear of a counter. */
const SHORT = 44;
const BARB = 20;
/** Below the first scale a counter cannot be made out, and at the second it can. */
const [TOO_FAR, NEAR] = [0.22, 0.45];

/** A line through the points, and its head. */
function arrow(points: Point[]): Point[][] {
  const [from, to] = points.slice(-2);
  if (!from || !to || (from.x === to.x && from.y === to.y)) return [];
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const back = ({ x, y }: Point, turn: number, length: number): Point => ({
    x: x + length * Math.cos(angle + turn),
    y: y + length * Math.sin(angle + turn),
  });
  const tip = back(to, 0, SHORT);
  return [
    [...points.slice(0, -1), tip],
    [back(tip, 0.5, BARB), tip, back(tip, -0.5, BARB)],
  ];
}

const cross = ({ x, y }: Point): Point[][] =>
  [CROSS, -CROSS].map((slope) => [
    { x: x - CROSS, y: y - slope },
    { x: x + CROSS, y: y + slope },
  ]);

/** The map of a replay, with a step's moves, shots and losses drawn on it. */
export class ReplayMap {
  readonly frame: MapFrame;
  private readonly geometry: Geometry;
  private followed = false;

  constructor(
    private readonly referee: Referee,
    t: Translate,
    changed: () => void,
    inspect: (unit?: string) => void,
  ) {
    this.geometry = new Geometry(new Grid(referee.setup.scenario.map));
    this.frame = new MapFrame(referee, this.geometry, t, changed, {
      clickUnit: inspect,
      clickHex: () => inspect(),
    });
  }

  /** Pans, if it must, to where something has happened. The first time, it closes in on a large map. */
  follow({ trails, shots, losses, changed }: Scene): void {
    const hex = losses[0] ?? shots[0]?.[1] ?? trails[0]?.at(-1) ?? changed[0]?.hex;
    if (hex === undefined) return;
    const { camera } = this.frame;
    if (!this.followed && camera.scale < TOO_FAR) camera.zoom(NEAR / camera.scale);
    this.followed = true;
    const { width, height } = camera.visible;
    const whole = width >= this.geometry.width && height >= this.geometry.height;
    if (!whole) camera.show(this.geometry.centre(hex), Math.min(width, height) / 4);
  }

  private layers({ view, trails, shots, changed, losses }: Scene): TemplateResult {
    const { geometry, referee, frame } = this;
    const centres = (hexes: number[]) => hexes.map((hex) => geometry.centre(hex));
    const ground: Shape[] = [
      { kind: 'line', role: 'path', strokes: trails.map(centres).flatMap(arrow) },
      { kind: 'line', role: 'target', strokes: shots.map(centres).flatMap(arrow) },
      facingShapes({ geometry, view }, referee.game),
    ];
    const air: Shape[] = [
      frames({ geometry, view }, 'selected', changed),
      { kind: 'line', role: 'band', strokes: centres(losses).flatMap(cross) },
    ];
    return html`${shapesView(geometry, ground)} ${frame.countersView(view)}
    ${shapesView(geometry, air)}`;
  }

  view(scene: Scene): TemplateResult {
    const layers = guard([scene], () => this.layers(scene));
    return this.frame.view(scene.view, layers);
  }
}
