import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Box } from '../hex/geometry.ts';
import { NO_HEX } from '../hex/grid.ts';
import { unitLabel } from '../ui/access/names.ts';
import type { Controller } from '../ui/controller.ts';
import { MapFrame } from '../ui/map/map-frame.ts';
import { shapesOverCounters, shapesUnderCounters } from '../ui/overlays.ts';
import { symbolWidth } from '../ui/map/counters.ts';
import { placeStyle } from '../ui/pieces.ts';
import { svgUrl } from '../ui/art/url.ts';
import { Captions } from '../ui/playback/captions.ts';
import { playbackOf, type Painter, type Picture, type Viewport } from '../ui/playback/playback.ts';
import { preferences } from '../ui/preferences.ts';
import { countersView } from '../ui/views/counters.ts';
import { Redrawn } from '../ui/views/redrawn.ts';
import { shapesView } from '../ui/views/shapes.ts';
import { unitOrdersView } from '../ui/views/unit-orders.ts';

/** The map on the table, which turns clicks and drags into the controller's calls. */
export class MapView implements Painter {
  private readonly frame: MapFrame;
  private readonly captions: Captions;
  private followed = 0;
  private picture?: Picture;
  // A pan redraws only the map, and a frame of playback only its own two layers.
  private readonly whole = new Redrawn(() => this.mapView());
  private readonly beneath = new Redrawn(() =>
    shapesView(this.controller.geometry, this.picture?.lastTurn ?? []),
  );
  private readonly above = new Redrawn(() => this.pictureView());

  constructor(private readonly controller: Controller) {
    const { host, geometry } = controller;
    this.frame = new MapFrame(controller.referee, geometry, host.t, () => this.whole.redraw(), {
      clickUnit: (unit, again) => controller.clickUnit(unit, again),
      clickHex: (hex, again) => controller.clickHex(hex, again),
      point: (hex) => controller.point(hex),
      drag: {
        begin: (unit) => controller.select(unit),
        end(unit, hex) {
          if (hex !== controller.selected?.hex) controller.drag(unit, hex);
        },
      },
    });
    this.captions = new Captions(controller);
    playbackOf(controller).attach(controller, this);
  }

  viewport(): Viewport {
    const { visible, scale } = this.frame.camera;
    return { ...visible, scale, symbol: symbolWidth(scale) };
  }

  glideTo(box: Box, milliseconds: number): void {
    this.frame.camera.glideTo(box, milliseconds);
  }

  paint(picture: Picture): void {
    const before = this.picture;
    this.picture = picture;
    if (picture.lastTurn !== before?.lastTurn) this.beneath.redraw();
    if (picture.isPlaying || before?.isPlaying) this.above.redraw();
    this.captions.show(picture, this.viewport());
  }

  private pictureView(): TemplateResult {
    const { counters = [], shapes = [] } = this.picture ?? {};
    const images = repeat(
      counters,
      ({ unit }) => unit.id,
      ({ svg, opacity, ...place }) =>
        html`<img
          alt=""
          class="st-played"
          style="${placeStyle(place)};opacity:${opacity}"
          src=${guard([svg], () => svgUrl(svg))}
        />`,
    );
    return html`${images} ${shapesView(this.controller.geometry, shapes)}`;
  }

  private followCursor(): void {
    const { cursor, geometry } = this.controller;
    if (cursor.moves !== this.followed && cursor.hex !== NO_HEX)
      this.frame.camera.reveal(geometry.centre(cursor.hex));
    this.followed = cursor.moves;
  }

  private mapView(): TemplateResult {
    const { controller, frame } = this;
    const { host, referee, geometry, view, offers, selected } = controller;
    const playback = playbackOf(controller);
    playback.paint();
    const [{ hidden }, { symbol }] = [playback, this.viewport()];
    const { features } = playback.ground ?? view;
    const ground = () => shapesView(geometry, shapesUnderCounters(controller, symbol));
    const counters = () =>
      countersView(referee, geometry, view, {
        t: host.t,
        symbol,
        hidden,
        click: (unit) => controller.clickUnit(unit),
        label: (unit) => host.t(unitLabel(controller, unit)),
      });
    return frame.view(
      playback.ground ?? view,
      html`${guard([view, offers, selected, preferences(), hidden, symbol, features], ground)}
      ${guard([], () => this.beneath.view())} ${guard([view, symbol, hidden], counters)}
      ${guard([], () => this.above.view())}
      ${shapesView(geometry, shapesOverCounters(controller, symbol))}`,
      [
        this.captions.element,
        unitOrdersView(controller, (at) => frame.camera.toScreen(at), frame.camera.visible),
      ],
    );
  }

  render(): unknown {
    this.followCursor();
    // The views beside the map ask whether it is playing.
    playbackOf(this.controller).follow();
    // A battle that takes another's place on the page must not inherit its layers.
    return keyed(this, this.whole.view());
  }
}
