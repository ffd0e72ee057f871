import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { fileNameOf } from '../../engine/saves/save.ts';
import { UMPIRE } from '../../session/feed/viewer.ts';
import type { RemoteSeat } from '../../session/online/remote-seat.ts';
import { msg, type Translate } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import type { Controller } from '../../ui/controller.ts';
import { downloadFile } from '../../ui/download.ts';
import type { View } from '../../ui/views/parts.ts';
import { BattlePage } from '../battle-page.ts';
import { openReplay } from '../replay.ts';
import { ConsentController } from './consent.ts';
import { personAt, roleOf } from './names.ts';
import { noticesView } from './notices.ts';
import { TurnNotification } from './notification.ts';
import { Rematch } from './rematch.ts';
import { Resignation } from './resignation.ts';
import { RoomSheet } from './room-sheet.ts';
import type { RoomHost } from './room.ts';

/** A seat's battle at a hosted table: the page of any battle, and what players do together. */
export class OnlineBattle implements RoomHost {
  /** It names the seat too, since one browser may hold several in a battle. */
  readonly id: string;
  readonly t: Translate;
  readonly controller: Controller;
  private readonly page: BattlePage;
  private readonly sheet: RoomSheet;
  private readonly notification: TurnNotification;
  private readonly resignation: Resignation;
  private readonly rematch: Rematch;

  constructor(
    readonly seat: RemoteSeat,
    readonly changed: () => void,
  ) {
    this.id = `${seat.room.battle}.${seat.room.own}`;
    this.t = viewer.textFor(seat.setup);
    this.controller = new ConsentController(
      this,
      (stateNumber) => void this.act('/undo', { answer: 'ask', stateNumber }),
    );
    this.page = new BattlePage(this.controller);
    this.sheet = new RoomSheet(this);
    this.notification = new TurnNotification(this.controller);
    this.resignation = new Resignation(this);
    this.rematch = new Rematch(this, (notice) => this.controller.tell(notice));
  }

  get title(): string {
    const { setup, place } = this.seat;
    return [setup.scenario.title, roleOf(setup, place)].map(this.t).join(' · ');
  }

  /** The file holds every secret, so a player has none until the end. */
  get save(): (() => Promise<void>) | undefined {
    return this.seat.knowsAll ? () => this.download() : undefined;
  }

  async post(route: string, body = {}): Promise<Refusal | undefined> {
    const answer = (await this.seat.connection.ask(route, body)) ?? refusal('offline');
    return isRefusal(answer) ? answer : undefined;
  }

  async act(route: string, body?: object): Promise<void> {
    const refused = await this.post(route, body);
    if (refused) this.controller.tell(refused.text);
  }

  private async download(): Promise<void> {
    const { seat, controller } = this;
    const save = (await seat.connection.ask('/save')) ?? refusal('offline');
    if (isRefusal(save)) controller.tell(save.text);
    else downloadFile(fileNameOf(seat), 'application/json', JSON.stringify(save));
  }

  private readonly replay = async (): Promise<void> => {
    const feeds = await this.seat.lookBack();
    if (isRefusal(feeds)) this.controller.tell(feeds.text);
    // Only the umpire's setup has every name in it.
    else await openReplay(feeds, viewer.textFor(feeds.feed(UMPIRE).setup));
  };

  /** The heading names only the side, which is this player's too. */
  private teamMateView(): View {
    const { view, viewer: side, menu, referee } = this.controller;
    const { room, setup } = this.seat;
    if (menu || view.prompt?.kind !== 'decision' || view.prompt.side !== side) return nothing;
    const { division } = referee.menuIn(view, side, {}).form;
    const mate = room.seats.find(
      (each) => each.side === side && each.division === division && each.id !== room.own,
    );
    if (!mate) return nothing;
    const text = msg('room.team-mate', { user: personAt(setup, mate, this.t) });
    return html`<p class="st-team-mate">${this.t(text)}</p>`;
  }

  close(): void {
    this.page.close();
    this.notification.close();
  }

  render(): TemplateResult {
    const { seat, controller, sheet, notification, rematch, replay, save } = this;
    notification.follow(this.title);
    rematch.follow();
    const settings = seat.sides().length > 0 ? notification.view() : undefined;
    return this.page.render({
      ending: { replay, save, more: rematch.view() },
      replay,
      waiting: guard([controller.view, controller.menu, seat.room], () => this.teamMateView()),
      more: this.resignation.view(),
      inStrip: sheet.buttonView(),
      overMap: [sheet.view(settings), noticesView(this, controller)],
    });
  }
}
