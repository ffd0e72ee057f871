import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Referee } from '../../engine/battle/referee.ts';
import { Geometry } from '../../hex/geometry.ts';
import { Grid } from '../../hex/grid.ts';
import type { Translate } from '../../text/text.ts';
import { facingShapes } from '../map/guides.ts';
import { MapFrame } from '../map/map-frame.ts';
import { frames } from '../map/frames.ts';
import { symbolWidth } from '../map/counters.ts';
import { crosses, markShapes, weightAt } from '../playback/marks.ts';
import type { Shape } from '../shapes.ts';
import { countersView } from '../views/counters.ts';
import { shapesView } from '../views/shapes.ts';
import type { Scene } from './scene.ts';

/** Below the first scale a counter cannot be made out, and at the second it can. */
const [TOO_FAR, NEAR] = [0.22, 0.45];

/** The map of a replay, with a step's moves, shots and losses drawn on it. */
export class ReplayMap {
  readonly frame: MapFrame;
  private readonly geometry: Geometry;
  private followed = false;

  constructor(
    private readonly referee: Referee,
    private readonly t: Translate,
    changed: () => void,
    private readonly inspect: (unit?: string) => void,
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

  private layers(scene: Scene, symbol: number, weight: number): TemplateResult {
    const { geometry, referee, t, inspect } = this;
    const { view, changed, losses } = scene;
    const ground: Shape[] = [
      ...markShapes(geometry, { ...scene, losses: [] }, weight),
      facingShapes({ geometry, view }, referee.game),
    ];
    const air: Shape[] = [
      frames({ geometry, view }, 'selected', changed),
      crosses(
        losses.map((hex) => geometry.centre(hex)),
        weight,
      ),
    ];
    return html`${shapesView(geometry, ground)}
    ${countersView(referee, geometry, view, { t, symbol, click: inspect })}
    ${shapesView(geometry, air)}`;
  }

  view(scene: Scene): TemplateResult {
    const { scale } = this.frame.camera;
    const [symbol, weight] = [symbolWidth(scale), weightAt(scale)];
    const layers = guard([scene, symbol, weight], () => this.layers(scene, symbol, weight));
    return this.frame.view(scene.view, layers);
  }
}
