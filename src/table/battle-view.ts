import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { isAlias } from '../engine/battle/state.ts';
import { WATCHABLE, type SessionHost } from '../session/host.ts';
import { LocalSeat } from '../session/local-seat.ts';
import { systemClock } from '../session/request.ts';
import { Session } from '../session/session.ts';
import { msg, type Translate } from '../text/text.ts';
import { keepFocus } from '../ui/access/focus.ts';
import { LiveRegion } from '../ui/access/live-region.ts';
import { followTurn } from '../ui/attention.ts';
import { Controller } from '../ui/controller.ts';
import type { Host } from '../ui/host.ts';
import { computerView } from '../ui/views/computer.ts';
import { cursorView } from '../ui/views/cursor.ts';
import { clockView, decisionView } from '../ui/views/decision.ts';
import { endingView, type EndingActions } from '../ui/views/ending.ts';
import { handView } from '../ui/views/hand.ts';
import { latestView } from '../ui/views/latest.ts';
import { hintView } from '../ui/views/hints.ts';
import { logView } from '../ui/views/log.ts';
import { luckAndReplayView } from '../ui/views/luck-and-replay.ts';
import { button, type View } from '../ui/views/parts.ts';
import { unitSheetView } from '../ui/views/sheet.ts';
import { briefingView, hexView, sidesView } from '../ui/views/situation.ts';
import type { TableStore } from './battles/store.ts';
import { MapView } from './map-view.ts';
import { openReplay } from './replay.ts';

/** The button that opened the battle is gone, so the keyboard goes on from the panel's heading. */
function takeFocus(root?: Element): void {
  keepFocus(root);
  queueMicrotask(() => {
    if (document.activeElement === document.body)
      root?.querySelector<HTMLElement>('.st-decision h3')?.focus({ preventScroll: true });
  });
}

/** At one screen, whoever sits there is the GM. */
const LOCAL_USER = { id: 'table', isGM: true };

/** A battle on the table: its session, and the page around its map. */
export class TableBattle implements Host {
  readonly id: string;
  readonly seat: LocalSeat;
  readonly controller: Controller;
  private readonly session: Session;
  private readonly map: MapView;
  private readonly live: LiveRegion;
  /** What the page does for the buttons at the end of the battle. */
  actions: Omit<EndingActions, 'replay'> = {};
  private editing = false;
  private isOpen = true;

  constructor(
    readonly store: TableStore,
    readonly t: Translate,
    readonly changed: () => void,
    chance: Pick<SessionHost, 'dice' | 'opponent'>,
  ) {
    this.id = String(store.id);
    this.session = new Session({
      ...chance,
      store,
      clock: systemClock,
      pauses: WATCHABLE,
      allowsRealDice: () => true,
      playersMayWaive: () => true,
      isAuthority: () => this.isOpen,
      settled: () => this.follow(),
      report: changed,
    });
    this.seat = new LocalSeat(this.session, LOCAL_USER, (command, stateNumber) =>
      this.session.submit(LOCAL_USER, { request: String(Math.random()), command, stateNumber }),
    );
    this.controller = new Controller(this);
    this.map = new MapView(this.controller);
    this.live = new LiveRegion(this.controller);
  }

  /** Stores a new battle or takes in another tab's play, and does whatever is then left to do. */
  async catchUp(): Promise<void> {
    await this.store.sync();
    await this.session.resume();
  }

  /** Stops all that would go on by itself. */
  close(): void {
    this.isOpen = false;
    followTurn(undefined);
    this.controller.timer.follow(undefined);
  }

  private follow(): void {
    this.seat.follow();
    this.controller.reset();
    this.changed();
  }

  private inspectorView(): View {
    const { controller, t } = this;
    const unit = controller.shown;
    if (!unit) return briefingView(controller);
    const known = !isAlias(unit.id);
    const toggle = (): void => {
      this.editing = !this.editing;
      this.changed();
    };
    const edit = button(t(msg('table.edit')), toggle, { pressed: this.editing });
    return html`${unitSheetView(controller, unit, known && this.editing)}
    ${known ? html`<div class="table-edit">${edit}</div>` : nothing}`;
  }

  render(): TemplateResult {
    const { controller } = this;
    const { view, shown, menu, notice, anyway, preview } = controller;
    this.live.follow();
    followTurn(controller);
    // The pointer alone redraws only the map.
    return html`<main class="table-battle" aria-busy=${controller.isSending} ${ref(takeFocus)}>
      ${this.map.render()}
      <aside class="table-strip">
        <div class="table-sides">${guard([view], () => sidesView(controller))}</div>
        <div class="table-inspector">
          ${guard([view, shown, this.editing], () => this.inspectorView())}
        </div>
      </aside>
      <aside class="table-column table-orders">
        ${clockView(controller)}
        ${guard([view, menu, notice, anyway, preview], () => decisionView(controller))}
        ${latestView(controller)}
        ${endingView(controller, { ...this.actions, replay: () => openReplay(this.seat, this.t) })}
        ${cursorView(controller)} ${computerView(controller)} ${hintView(controller)}
        ${handView(controller)} ${luckAndReplayView(controller, openReplay)}
        ${guard([view], () => logView(controller, true))}
      </aside>
      <aside class="table-hex">${hexView(controller)}</aside>
      ${this.live.element}
    </main>`;
  }
}
