import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import { unitOf, type State } from '../../engine/battle/state.ts';
import { msg } from '../../text/messages.ts';
import { cardView } from '../views/dice.ts';
import { sheetView } from '../views/sheet.ts';
import { valuesView } from '../views/values.ts';
import { controlsView, moveFor, viewersView } from './controls.ts';
import { luckView } from './luck-view.ts';
import { luckOf } from './luck.ts';
import { ReplayMap } from './map.ts';
import { Playhead } from './playhead.ts';
import type { Scene } from './scene.ts';
import type { ReplaySource } from './source.ts';
import type { Told } from './viewer.ts';

/** Pixels that Shift and an arrow move the map by. */
const PAN = 80;
const PANS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [PAN, 0],
  ArrowRight: [-PAN, 0],
  ArrowUp: [0, PAN],
  ArrowDown: [0, -PAN],
};

/** A battle's replay, for either host. It calls `changed` when its view should be drawn again. */
export class Replay {
  private readonly head: Playhead;
  private readonly map: ReplayMap;
  private followed?: Scene;
  private inspected?: string;
  private showsLuck = false;

  constructor(
    private readonly source: ReplaySource,
    private readonly changed: () => void,
  ) {
    this.head = new Playhead(source, changed);
    this.map = new ReplayMap(source.battle, source.t, changed, (unit) => {
      this.inspected = unit;
      changed();
    });
  }

  close(): void {
    this.head.pause();
  }

  /** Once it is in the page. */
  private readonly takeFocus = (root?: Element): void => {
    if (root) setTimeout(() => root.querySelector<HTMLElement>('.st-replay-play')?.focus());
  };

  /** The host must not take these too: Foundry's arrows move the chosen token, and its space bar pauses the game. */
  private readonly key = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const target = event.target as HTMLElement;
    if (key === 'Tab' || key === 'Escape') return;
    event.stopPropagation();
    if (ctrlKey || metaKey || altKey || target.closest('select')) return;
    const [pan, move] = [PANS[key], moveFor(key)];
    const { camera } = this.map.frame;
    if (shiftKey && pan) camera.pan(...pan);
    else if (move) move(this.head);
    else if (key === '+' || key === '-') camera.zoom(key === '+' ? 1.3 : 1 / 1.3);
    else if (key === ' ' && !target.closest('button, summary')) this.head.playOrPause();
    else return;
    event.preventDefault();
    this.changed();
  };

  private storyView({ told, changed, view }: Scene): TemplateResult {
    const { t, battle } = this.source;
    const line = (event: Told): unknown => {
      if (event.type === 'rolled') return cardView(event.card, t);
      return event.type === 'ended' ? html`<b>${t(event.result.text)}</b>` : t(event.text ?? '');
    };
    const units = changed.map((unit) => battle.game.name(view, unit));
    const untold = msg('replay.untold', { count: units.length, units });
    return html`<h3>${t(battle.game.headline(view))}</h3>
      <ol class="st-log">
        ${told.map((event) => html`<li>${line(event)}</li>`)}
        ${told.length === 0 ? html`<li class="st-hint">${t(untold)}</li>` : nothing}
      </ol>`;
  }

  private sidesView(view: State): TemplateResult[] {
    const { t, battle } = this.source;
    const { setup, game } = battle;
    return game.status(view).map(
      ({ side, values }) =>
        html`<section class="st-side" style="--st-side: ${colourOf(setup, side)}">
          <h4>${t(sideName(setup, side))}</h4>
          ${valuesView(values, t)}
        </section>`,
    );
  }

  private luckView(): TemplateResult {
    const { source, head } = this;
    const { setup } = source.battle;
    const toggle = (open: boolean): void => {
      this.showsLuck = open;
      this.changed();
    };
    return luckView(setup, source.t, this.showsLuck, toggle, () =>
      luckOf(setup, head.timeline.eventsTo(head.stops[head.place] ?? 0), head.viewer),
    );
  }

  view(): TemplateResult {
    const { head, map, source } = this;
    const { t, battle } = source;
    head.follow();
    const { scene } = head;
    const { view } = scene;
    if (this.followed && this.followed !== scene) map.follow(scene);
    this.followed = scene;
    const unit = unitOf(view, this.inspected);
    const sheet = () => (unit ? sheetView(battle.game.sheet(view, unit), t) : nothing);
    return html`<div
      class="sandtable st-replay"
      tabindex="-1"
      ${ref(this.takeFocus)}
      @keydown=${this.key}
    >
      ${controlsView(head)}
      <aside>
        ${viewersView(head)}
        <div class="st-replay-story" aria-live=${head.playing ? 'off' : 'polite'}>
          ${guard([scene], () => this.storyView(scene))}
        </div>
        ${guard([unit], sheet)} ${guard([scene], () => this.sidesView(view))}
        ${guard([scene, this.showsLuck], () => this.luckView())}
        <p class="st-replay-keys"><small>${t(msg('replay.keys'))}</small></p>
      </aside>
      ${map.view(scene)}
    </div>`;
  }
}
