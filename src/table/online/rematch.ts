import { html, nothing } from 'lit-html';
import { isRefusal, refusal } from '../../engine/refusal.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { UMPIRE } from '../../session/feed/viewer.ts';
import { msg, type MessageKey, type Text } from '../../text/text.ts';
import { button, type View } from '../../ui/views/parts.ts';
import type { RoomHost } from './room.ts';
import { openSeat } from './seats.ts';

/** Asks for a rematch with sides changed, and goes there when it is made. */
export class Rematch {
  private wasReady: boolean;

  constructor(
    private readonly host: RoomHost,
    private readonly tell: (notice: Text) => void,
  ) {
    this.wasReady = host.seat.room.rematch.isReady;
  }

  /** Somebody who comes back to the old battle later has come to see it, and is left there. */
  follow(): void {
    const { seat } = this.host;
    const { isReady } = seat.room.rematch;
    if (isReady && !this.wasReady && seat.sides().length > 0) void this.ask();
    this.wasReady = isReady;
  }

  private async ask(): Promise<void> {
    const { connection } = this.host.seat;
    const answer = (await connection.ask<{ token?: string }>('/rematch', {})) ?? refusal('offline');
    if (isRefusal(answer)) this.tell(answer.text);
    else if (answer.token !== undefined && !connection.isClosed) openSeat(answer.token);
  }

  view(): View {
    const { t, seat } = this.host;
    const { sides, isReady } = seat.room.rematch;
    const [own] = seat.sides();
    const askButton = (key: MessageKey, main = false) =>
      button(t(msg(key)), () => this.ask(), { main, data: ['ending', 'rematch'] });
    const row = (...parts: unknown[]) => html`<div class="st-rematch" role="status">${parts}</div>`;
    if (isReady && seat.viewer !== UMPIRE) return row(askButton('room.rematch.go'));
    if (own === undefined) return nothing;
    if (sides.includes(own)) return row(t(msg('room.rematch.waiting')));
    const [asker] = sides;
    if (asker === undefined) return row(askButton('room.rematch.ask'));
    const asked = t(msg('room.rematch.asked', { side: sideName(seat.setup, asker) }));
    return row(asked, askButton('room.rematch.accept', true));
  }
}
