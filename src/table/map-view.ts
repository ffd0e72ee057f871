import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { NO_HEX } from '../hex/grid.ts';
import { unitLabel } from '../ui/access/names.ts';
import type { Controller } from '../ui/controller.ts';
import { MapFrame } from '../ui/map-frame.ts';
import { shapesOverCounters, shapesUnderCounters } from '../ui/overlays.ts';
import { preferences } from '../ui/preferences.ts';
import { shapesView } from '../ui/views/shapes.ts';
import { unitOrdersView } from '../ui/views/unit-orders.ts';

/** The map on the table, which turns clicks and drags into the controller's calls. */
export class MapView {
  private readonly frame: MapFrame;
  private followed = 0;

  constructor(private readonly controller: Controller) {
    const { host, geometry } = controller;
    this.frame = new MapFrame(controller.referee, geometry, host.t, () => host.changed(), {
      clickUnit: (unit) => controller.clickUnit(unit),
      clickHex: (hex) => controller.clickHex(hex),
      point: (hex) => controller.point(hex),
      label: (unit) => host.t(unitLabel(controller, unit)),
      drag: {
        begin: (unit) => controller.select(unit),
        end(unit, hex) {
          if (hex !== controller.selected?.hex) controller.drag(unit, hex);
        },
      },
    });
  }

  private followCursor(): void {
    const { cursor, geometry } = this.controller;
    if (cursor.moves !== this.followed && cursor.hex !== NO_HEX)
      this.frame.camera.reveal(geometry.centre(cursor.hex));
    this.followed = cursor.moves;
  }

  render(): TemplateResult {
    const { controller, frame } = this;
    const { geometry, view, offers, selected } = controller;
    this.followCursor();
    const ground = () => shapesView(geometry, shapesUnderCounters(controller));
    return frame.view(
      view,
      html`${guard([view, offers, selected, preferences()], ground)}
      ${guard([view], () => frame.countersView(view))}
      ${shapesView(geometry, shapesOverCounters(controller))}`,
      unitOrdersView(controller, (at) => frame.camera.toScreen(at)),
    );
  }
}
