import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { keepFocus } from '../ui/access/focus.ts';
import { LiveRegion } from '../ui/access/live-region.ts';
import { followTurn } from '../ui/attention.ts';
import type { Controller } from '../ui/controller.ts';
import { playbackOf } from '../ui/playback/playback.ts';
import { Column, type HostParts } from '../ui/views/column.ts';
import { handView } from '../ui/views/hand.ts';
import { hexView, scoresView } from '../ui/views/situation.ts';
import { MapView } from './map-view.ts';

/** The button that opened the battle is gone, so the keyboard goes on from the panel's heading. */
function takeFocus(root?: Element): void {
  keepFocus(root);
  queueMicrotask(() => {
    if (document.activeElement === document.body)
      root?.querySelector<HTMLElement>('.st-decision h3')?.focus({ preventScroll: true });
  });
}

export interface PageParts extends Omit<HostParts, 'hasCards'> {
  /** At the end of the strip under the map. */
  inStrip?: unknown;
  overMap?: unknown;
}

/** The page around a battle's map. It is the same at one screen and online. */
export class BattlePage {
  private readonly map: MapView;
  private readonly column: Column;
  private readonly live: LiveRegion;

  constructor(private readonly controller: Controller) {
    this.map = new MapView(controller);
    this.column = new Column(controller);
    this.live = new LiveRegion(controller);
  }

  /** Stops all that would go on by itself. */
  close(): void {
    followTurn(undefined);
    playbackOf(this.controller).detach();
    this.controller.timer.follow(undefined);
  }

  render({ inStrip, overMap, ...parts }: PageParts): TemplateResult {
    const { controller } = this;
    this.live.follow();
    followTurn(controller);
    return html`<main
      class="table-battle"
      aria-busy=${controller.isSending}
      ${ref(takeFocus)}
      ${ref(controller.repeats.watch)}
    >
      ${this.map.render()} ${this.column.view({ ...parts, hasCards: true })}
      <div class="table-strip">
        ${guard([controller.view], () => scoresView(controller))} ${handView(controller)} ${inStrip}
      </div>
      <div class="table-hex">${hexView(controller)}</div>
      ${overMap} ${this.live.element}
    </main>`;
  }
}
