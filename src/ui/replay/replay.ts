import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Referee } from '../../engine/battle/referee.ts';
import { unitOf, type State } from '../../engine/battle/state.ts';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import { refereeOf, type Feeds } from '../../session/seat.ts';
import { msg, type Translate } from '../../text/text.ts';
import { toldView } from '../views/log.ts';
import { sheetView } from '../views/sheet.ts';
import { valuesView } from '../views/values.ts';
import { controlsView, moveFor, viewersView } from './controls.ts';
import { LuckPanel } from './luck-view.ts';
import { ReplayMap } from './map.ts';
import { Playhead } from './playhead.ts';
import type { Scene } from './scene.ts';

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
  private readonly luck: LuckPanel;

  constructor(
    feeds: Feeds,
    private readonly t: Translate,
    private readonly changed: () => void,
  ) {
    this.head = new Playhead(feeds, changed);
    this.luck = new LuckPanel(t, changed);
    this.map = new ReplayMap(this.referee, t, changed, (unit) => {
      this.inspected = unit;
      changed();
    });
  }

  get referee(): Referee {
    return refereeOf(this.head.feed);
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
    const { t } = this;
    const { game } = this.referee;
    const units = changed.map((unit) => game.name(view, unit));
    const untold = msg('replay.untold', { count: units.length, units });
    return html`<h3>${t(game.headline(view))}</h3>
      <ol class="st-log">
        ${told.map((happening) => toldView(happening, t))}
        ${told.length === 0 ? html`<li class="st-hint">${t(untold)}</li>` : nothing}
      </ol>`;
  }

  private sidesView(view: State): TemplateResult[] {
    const { t } = this;
    const { setup, game } = this.referee;
    return game.status(view).map(
      ({ side, values }) =>
        html`<section class="st-side" style="--st-side: ${colourOf(setup, side)}">
          <h4>${t(sideName(setup, side))}</h4>
          ${valuesView(values, t)}
        </section>`,
    );
  }

  view(): TemplateResult {
    const { head, map, luck, t } = this;
    head.follow();
    const { scene } = head;
    const { view } = scene;
    if (this.followed && this.followed !== scene) map.follow(scene);
    this.followed = scene;
    const unit = unitOf(view, this.inspected);
    const sheet = () => (unit ? sheetView(this.referee.game.sheet(view, unit), t) : nothing);
    const stepsSoFar = () => head.steps.slice(0, (head.stops[head.place] ?? 0) + 1);
    return html`<div
      class="sandtable st-replay"
      tabindex="-1"
      ${ref(this.takeFocus)}
      @keydown=${this.key}
    >
      ${controlsView(head, t)}
      <aside>
        ${viewersView(head, t)}
        <div class="st-replay-story" aria-live=${head.playing ? 'off' : 'polite'}>
          ${guard([scene], () => this.storyView(scene))}
        </div>
        ${guard([unit], sheet)} ${guard([scene], () => this.sidesView(view))}
        ${guard([scene, luck.open], () => luck.view(head.feed.setup, stepsSoFar))}
        <p class="st-replay-keys"><small>${t(msg('replay.keys'))}</small></p>
      </aside>
      ${map.view(scene)}
    </div>`;
  }
}
