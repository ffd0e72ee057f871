import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Referee } from '../engine/battle/referee.ts';
import type { State, UnitState } from '../engine/battle/state.ts';
import type { Box, Geometry, Point } from '../hex/geometry.ts';
import { NO_HEX } from '../hex/grid.ts';
import type { MapImage } from '../schema/scenario.ts';
import { msg, type Translate } from '../text/text.ts';
import { Camera } from './camera.ts';
import { Gestures } from './gestures.ts';
import {
  boxStyle,
  countersOf,
  mapArtOf,
  overlaps,
  placeStyle,
  propsOf,
  svgUrl,
  tilesOf,
  type Prop,
} from './pieces.ts';
import { tileSvg } from './tracing.ts';
import { button } from './views/parts.ts';

export const propView = (prop: Prop): TemplateResult =>
  html`<img alt="" style="${placeStyle(prop)};rotate:${prop.angle}deg" src=${svgUrl(prop.svg)} />`;

const TILE = 2000;
/** Chromium takes a quick drag for a fling, though nothing scrolls, and swallows the next tap. */
const NO_FLING = { handleEvent: (event: Event) => event.preventDefault(), passive: false };

/** What the pointer does on the map. A replay has no `drag`: a drag from a counter then pans like any other. */
export interface MapInput {
  clickUnit(unit: string): void;
  clickHex(hex: number): void;
  point?(hex: number): void;
  /** A counter's full name, where a map cursor leads to it and Tab need not. */
  label?(unit: UnitState): string;
  drag?: { begin(unit: string): void; end(unit: string, hex: number): void };
}

/** A battle's map in the page, for the table and for replays. It pans and zooms, and tells of clicks and drags. */
export class MapFrame {
  readonly camera: Camera;
  private frame?: Element;
  private pictureFailed = false;
  private readonly gestures = new Gestures({
    pan: (dx, dy) => this.move(() => this.camera.pan(dx, dy)),
    zoom: (factor, about) => this.move(() => this.camera.zoom(factor, about)),
    point: (at) => this.input.point?.(at ? this.hexAt(at) : NO_HEX),
    click: (at, unit) =>
      unit === undefined ? this.input.clickHex(this.hexAt(at)) : this.input.clickUnit(unit),
    lift: (unit) => {
      this.input.drag?.begin(unit);
      return this.input.drag !== undefined;
    },
    drop: (unit, at) => this.input.drag?.end(unit, this.hexAt(at)),
  });

  constructor(
    private readonly referee: Pick<Referee, 'setup' | 'game'>,
    private readonly geometry: Geometry,
    private readonly t: Translate,
    private readonly changed: () => void,
    private readonly input: MapInput,
  ) {
    this.camera = new Camera(geometry);
  }

  private readonly mount = (frame?: Element): void => {
    this.frame = frame;
    if (!frame) return;
    new ResizeObserver(() =>
      this.move(() => this.camera.resize(frame.clientWidth, frame.clientHeight)),
    ).observe(frame);
  };

  private move(change: () => void): void {
    change();
    this.changed();
  }

  private inFrame({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.frame?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  private hexAt(at: Point): number {
    return this.geometry.hexAt(this.camera.toMap(at));
  }

  private readonly down = (event: PointerEvent): void => {
    const target = event.target as HTMLElement;
    if (target.closest('.table-zoom, .st-on-map')) return;
    this.gestures.down(event, this.inFrame(event), target.dataset.unit);
    this.frame?.setPointerCapture(event.pointerId);
  };

  private readonly wheel = (event: WheelEvent): void => {
    event.preventDefault();
    this.move(() => this.camera.zoom(Math.exp(-event.deltaY / 700), this.inFrame(event)));
  };

  private terrainView({ terrain }: State): unknown {
    const { setup } = this.referee;
    const { visible } = this.camera;
    const tiles = tilesOf(this.geometry, TILE).filter((tile) => overlaps(tile, visible));
    const image = this.pictureFailed ? undefined : setup.scenario.image;
    // Tiles overlap by a hair, or seams would show between them.
    const tileView = (tile: Box): TemplateResult => {
      const crop = { ...tile, width: tile.width + 1, height: tile.height + 1 };
      const src = guard([terrain, image], () =>
        svgUrl(tileSvg(mapArtOf(setup, terrain), crop, !!image)),
      );
      return html`<img alt="" style=${boxStyle(crop)} src=${src} />`;
    };
    return [image && this.pictureView(image), repeat(tiles, ({ x, y }) => `${x} ${y}`, tileView)];
  }

  private pictureView(image: MapImage): TemplateResult {
    const { width, height } = this.geometry;
    return html`<div class="st-picture" style=${boxStyle({ x: 0, y: 0, width, height })}>
      <img
        alt=""
        referrerpolicy="no-referrer"
        style=${boxStyle(image)}
        src=${image.src}
        @error=${() => this.move(() => (this.pictureFailed = true))}
      />
    </div>`;
  }

  countersView(view: State): unknown {
    const { geometry, t, input } = this;
    const { game } = this.referee;
    // A click that no pointer made comes from a key or a screen reader.
    return repeat(
      countersOf(this.referee, geometry, view),
      ({ unit }) => unit.id,
      ({ unit, svg, ...place }) =>
        html`<button
          type="button"
          class="table-counter"
          data-unit=${unit.id}
          data-hex=${geometry.grid.name(unit.hex)}
          style=${placeStyle(place)}
          title=${t(game.name(view, unit))}
          tabindex=${input.label ? -1 : nothing}
          @click=${({ detail }: MouseEvent) => detail === 0 && input.clickUnit(unit.id)}
        >
          <img alt=${input.label?.(unit) ?? t(game.name(view, unit))} src=${svgUrl(svg)} />
        </button>`,
    );
  }

  /** The ground and what stands on it, beneath the `layers`. What is `above` them does not pan or zoom. */
  view(view: State, layers: unknown, above: unknown = nothing): TemplateResult {
    const { camera, geometry, gestures, t } = this;
    const props = () => propsOf(this.referee.setup, geometry, view).map(propView);
    const zoom = (label: string, sign: string, factor: number) =>
      button(sign, () => this.move(() => camera.zoom(factor)), { label });
    return html`<div
      class="table-map"
      data-region=${this.input.drag ? 'map' : nothing}
      ${ref(this.mount)}
      @pointerdown=${this.down}
      @pointermove=${(event: PointerEvent) => gestures.move(event, this.inFrame(event))}
      @pointerup=${(event: PointerEvent) => gestures.up(event, this.inFrame(event))}
      @pointercancel=${(event: PointerEvent) => gestures.cancel(event)}
      @pointerleave=${(event: PointerEvent) => gestures.leave(event)}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @touchmove=${NO_FLING}
      @wheel=${{ handleEvent: this.wheel, passive: false }}
    >
      <div
        class="table-world"
        style="transform: translate(${camera.x}px, ${camera.y}px) scale(${camera.scale})"
      >
        ${this.terrainView(view)} ${guard([view], props)} ${layers}
      </div>
      ${above}
      <div class="table-zoom">
        ${zoom(t(msg('table.zoom-in')), '+', 1.3)} ${zoom(t(msg('table.zoom-out')), '−', 1 / 1.3)}
        ${button(t(msg('table.fit')), () => this.move(() => camera.fit()))}
      </div>
    </div>`;
  }
}
