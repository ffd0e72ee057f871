import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import { opponentWith } from '../../session/host.ts';
import { Connection } from '../../session/online/connection.ts';
import { RemoteSeat } from '../../session/online/remote-seat.ts';
import { systemClock } from '../../session/request.ts';
import { msg } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { button } from '../../ui/views/parts.ts';
import { OnlineBattle } from './online-battle.ts';
import { rememberSeat } from './seats.ts';

const t = viewer.textFor();

/** What a seat's link opens: its battle, or else why there is none to show. */
export class SeatPage {
  private readonly connection: Connection;
  private battle?: OnlineBattle;
  private refused?: Refusal;
  private readonly formerTitle = document.title;

  constructor(
    readonly token: string,
    private readonly changed: () => void,
  ) {
    this.connection = new Connection(new URL('.', location.href), token, systemClock);
    this.open().catch((error: unknown) => {
      console.warn('Sandtable:', error);
      this.refuse({ code: 'not-loaded', text: msg('library.not-loaded') });
    });
  }

  get title(): string {
    return this.battle?.title ?? '';
  }

  get save(): OnlineBattle['save'] {
    return this.battle?.save;
  }

  private async open(): Promise<void> {
    const { connection, token, changed } = this;
    const seat = await RemoteSeat.open(connection, {
      opponent: opponentWith(Date.now() % 2 ** 31),
      played: () => {
        this.battle?.controller.reset();
        changed();
      },
      changed,
      refused: (refused) => this.refuse(refused),
    });
    if (!seat || connection.isClosed) return;
    if (isRefusal(seat)) {
      this.refuse(seat);
      return;
    }
    this.battle = new OnlineBattle(seat, changed);
    rememberSeat({ token, battle: seat.room.battle, seat: seat.room.own, title: this.title });
    changed();
  }

  private refuse(refused: Refusal): void {
    this.close();
    this.refused = refused;
    this.changed();
  }

  cancel(): void {
    this.battle?.controller.cancel();
  }

  close(): void {
    this.connection.close();
    this.battle?.close();
    this.battle = undefined;
    document.title = this.formerTitle;
  }

  render(): TemplateResult {
    const { battle, refused, title } = this;
    if (battle) {
      // “Your turn” may stand before it.
      if (!document.title.endsWith(title)) document.title = title;
      return html`${keyed(battle, battle.render())}`;
    }
    const again = button(t(msg('room.try-again')), () => location.reload());
    return html`<main class="table-seatless">
      <p role=${refused ? 'alert' : 'status'}>${t(refused?.text ?? msg('room.connecting'))}</p>
      ${refused && refused.code !== 'wrong-link' ? again : nothing}
    </main>`;
  }
}
