import { html, nothing } from 'lit-html';
import { sideName } from '../../engine/setup/sides.ts';
import { msg } from '../../text/text.ts';
import { button, focused, type View } from '../../ui/views/parts.ts';
import type { RoomHost } from './room.ts';

/** The button that gives a battle up. It asks a second time. */
export class Resignation {
  private isAsking = false;

  constructor(private readonly host: RoomHost) {}

  private ask(isAsking: boolean): void {
    this.isAsking = isAsking;
    this.host.changed();
  }

  view(): View {
    const { host } = this;
    const { t, seat } = host;
    const [side] = seat.sides();
    if (side === undefined || seat.isOver) return nothing;
    const resign = async (): Promise<void> => {
      this.ask(false);
      await host.act('/resign');
    };
    // Playing on stands where the first button stood, so a double click resigns nothing.
    const question = () =>
      html`<button type="button" @click=${() => this.ask(false)} ${focused}>
          ${t(msg('room.resign.play-on'))}
        </button>
        <p role="alert">${t(msg('room.resign.sure', { side: sideName(seat.setup, side) }))}</p>
        ${button(t(msg('room.resign.confirm')), resign, { kind: 'st-anyway' })}`;
    return html`<div class="st-group st-resign">
      ${this.isAsking ? question() : button(t(msg('room.resign.ask')), () => this.ask(true))}
    </div>`;
  }
}
