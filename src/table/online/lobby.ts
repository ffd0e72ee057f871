// What the hosted table adds to the lobby. It is loaded only by a browser that has a key or a seat.
import { html, type TemplateResult } from 'lit-html';
import type { ScenarioCard } from '../../library/cards.ts';
import type { PackStore } from '../../library/pack-store.ts';
import type { Listing } from '../../session/online/protocol.ts';
import { Question } from './dialog.ts';
import { Hosting } from './hosting.ts';
import { textFor } from './listing.ts';
import { SeatList } from './seat-list.ts';

export interface LobbyHost {
  packStore: PackStore;
  cards: () => readonly ScenarioCard[];
  isShown: () => boolean;
  changed: () => void;
}

/** Milliseconds between two readings of the lists. */
const REFRESH = 10_000;

export class OnlineLobby {
  readonly hosting: Hosting;
  readonly seats: SeatList;
  private readonly question: Question;

  constructor(private readonly host: LobbyHost) {
    const { packStore, cards, changed } = host;
    const own = (listing: Listing) => textFor(listing, cards());
    this.question = new Question(changed);
    this.hosting = new Hosting(packStore, own, this.question, changed);
    this.seats = new SeatList(own, this.question, changed);
    const refresh = (): void => {
      if (host.isShown() && !document.hidden) void this.refresh();
    };
    setInterval(refresh, REFRESH);
    document.addEventListener('visibilitychange', refresh);
  }

  async refresh(): Promise<void> {
    await Promise.all([this.hosting.refresh(), this.seats.refresh()]);
    this.host.changed();
  }

  dialogsView(): TemplateResult {
    return html`${this.hosting.dialogsView()} ${this.question.view()}`;
  }
}
