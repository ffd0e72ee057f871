import type { TemplateResult } from 'lit-html';
import type { SessionHost } from '../session/host.ts';
import { LocalSeat } from '../session/local-seat.ts';
import { systemClock } from '../session/request.ts';
import { Session } from '../session/session.ts';
import type { Translate } from '../text/text.ts';
import { Controller } from '../ui/controller.ts';
import type { Host } from '../ui/host.ts';
import type { EndingActions } from '../ui/views/ending.ts';
import { BattlePage } from './battle-page.ts';
import type { TableStore } from './battles/store.ts';
import { preferredPauses } from './pauses.ts';
import { openReplay } from './replay.ts';

/** At one screen, whoever sits there is the GM. */
const LOCAL_USER = { id: 'table', isGM: true };

/** A battle at one screen: its session, and its page. */
export class TableBattle implements Host {
  readonly id: string;
  readonly seat: LocalSeat;
  readonly controller: Controller;
  private readonly session: Session;
  private readonly page: BattlePage;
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
    this.page = new BattlePage(this.controller);
  }

  /** Stores a new battle or takes in another tab's play, and does whatever is then left to do. */
  async catchUp(): Promise<void> {
    await this.store.sync();
    await this.session.resume();
  }

  /** Stops all that would go on by itself. */
  close(): void {
    this.isOpen = false;
    this.page.close();
  }

  private follow(): void {
    this.seat.follow();
    this.controller.reset();
    this.changed();
  }

  render(): TemplateResult {
    const ending = { ...this.actions, replay: () => openReplay(this.seat, this.t) };
    return this.page.render({ ending, replay: openReplay });
  }
}
