import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { SessionHost } from '../session/host.ts';
import { LocalSeat } from '../session/local-seat.ts';
import { systemClock } from '../session/request.ts';
import { Session } from '../session/session.ts';
import type { Translate } from '../text/text.ts';
import { keepFocus } from '../ui/access/focus.ts';
import { LiveRegion } from '../ui/access/live-region.ts';
import { followTurn } from '../ui/attention.ts';
import { Controller } from '../ui/controller.ts';
import type { Host } from '../ui/host.ts';
import { preferredPauses } from '../ui/playback/pace.ts';
import { playbackOf } from '../ui/playback/playback.ts';
import { Column } from '../ui/views/column.ts';
import type { EndingActions } from '../ui/views/ending.ts';
import { handView } from '../ui/views/hand.ts';
import { hexView, scoresView } from '../ui/views/situation.ts';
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
  private readonly column: Column;
  private readonly live: LiveRegion;
  /** What the page does for the buttons at the end of the battle. */
  actions: Omit<EndingActions, 'replay'> = {};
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
      get pauses() {
        return preferredPauses();
      },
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
    this.column = new Column(this.controller);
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
    playbackOf(this.controller).detach();
    this.controller.timer.follow(undefined);
  }

  private follow(): void {
    this.seat.follow();
    this.controller.reset();
    this.changed();
  }

  render(): TemplateResult {
    const { controller, seat, t } = this;
    this.live.follow();
    followTurn(controller);
    const ending = { ...this.actions, replay: () => openReplay(seat, t) };
    return html`<main
      class="table-battle"
      aria-busy=${controller.isSending}
      ${ref(takeFocus)}
      ${ref(controller.repeats.watch)}
    >
      ${this.map.render()} ${this.column.view({ hasCards: true, ending, replay: openReplay })}
      <div class="table-strip">
        ${guard([controller.view], () => scoresView(controller))} ${handView(controller)}
      </div>
      <div class="table-hex">${hexView(controller)}</div>
      ${this.live.element}
    </main>`;
  }
}
