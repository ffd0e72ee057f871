import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { colourOf } from '../../engine/setup/sides.ts';
import { LONGEST, WATCH, type ChatLine } from '../../session/online/protocol.ts';
import { msg, type Text } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { remember, remembered } from '../../ui/storage.ts';
import { button, focused, valueOf, type View } from '../../ui/views/parts.ts';
import { roleOf } from './names.ts';
import { presenceLineView, presenceListView } from './presence.ts';
import type { RoomHost } from './room.ts';

/** Unread lines that show over the map while the sheet is closed. */
const MOST_UNREAD = 2;

/** Who is here, and the chat: a button in the strip, and a sheet that rises from it. */
export class RoomSheet {
  private isOpen = false;
  /** How many of the lines this seat has seen. It outlasts a reload. */
  private read: number;
  private draft = '';
  private notice?: Text;
  private opener?: HTMLElement;
  private scrolled = 0;

  constructor(private readonly host: RoomHost) {
    this.read = Number(remembered(`sandtable.read.${host.id}`)) || 0;
  }

  private get unread(): ChatLine[] {
    const { chat, room } = this.host.seat;
    return chat.slice(this.read).filter(({ seat }) => seat !== room.own);
  }

  private markRead(): void {
    const { seat, id } = this.host;
    if (this.read === seat.chat.length) return;
    this.read = seat.chat.length;
    remember(`sandtable.read.${id}`, String(this.read));
  }

  private show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.notice = undefined;
    this.scrolled = 0;
    this.markRead();
    if (!isOpen) this.opener?.focus();
    this.host.changed();
  }

  private lineView({ seat: id, text }: ChatLine): TemplateResult {
    const { t, seat } = this.host;
    const { room, setup } = seat;
    const from = room.seats.find((each) => each.id === id);
    // What somebody typed is never looked up among the translations.
    const words = typeof text === 'string' ? text : t(text);
    if (!from) return html`<em>${words}</em>`;
    const colour = from.side === undefined ? 'var(--st-faint)' : colourOf(setup, from.side);
    const role = t(roleOf(setup, from));
    // A long name is cut short, and never the role, so nobody can pass for another.
    const person = from.name ? html`<bdi class="st-speaker">${from.name}</bdi> (${role})` : role;
    return html`<b style="--st-side: ${colour}">${person}</b> <bdi>${words}</bdi>`;
  }

  /** A line that was not taken goes back into the field. */
  private async say(field: HTMLInputElement): Promise<void> {
    const text = field.value.trim();
    if (text === '') return;
    field.value = this.draft = '';
    const refused = await this.host.post('/chat', { text });
    if (refused && this.draft === '') field.value = this.draft = text;
    this.notice = refused?.text;
    this.host.changed();
  }

  private async rename(name: string): Promise<void> {
    this.notice = (await this.host.post('/name', { name: name.trim() }))?.text;
    this.host.changed();
  }

  private chatView(): TemplateResult {
    const { t, seat } = this.host;
    const { chat, room } = seat;
    const timeOf = (date: number): string => {
      const isToday = new Date(date).toDateString() === new Date().toDateString();
      const dateStyle = isToday ? undefined : 'short';
      return new Date(date).toLocaleString(viewer.language, { dateStyle, timeStyle: 'short' });
    };
    const lines = () =>
      chat.map((line) => html`<p><time>${timeOf(line.date)}</time>${this.lineView(line)}</p>`);
    const scroll = (list?: Element): void => {
      if (!list || this.scrolled === chat.length) return;
      this.scrolled = chat.length;
      queueMicrotask(() => list.scrollTo(0, list.scrollHeight));
    };
    const title = t(msg('room.chat'));
    return html`<div class="st-chat" role="log" tabindex="0" aria-label=${title} ${ref(scroll)}>
        ${guard([chat, room], lines)}
      </div>
      <p class="st-room-notice" role="alert">${this.notice ? t(this.notice) : nothing}</p>`;
  }

  private sayView(): TemplateResult {
    const { t, seat } = this.host;
    if (seat.place.id === WATCH)
      return html`<small tabindex="-1" ${focused}>${t(msg('room.only-read'))}</small>`;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const field = (event.target as Element).querySelector('input');
      if (field) void this.say(field);
    };
    return html`<form @submit=${submit}>
      <input
        name="chat"
        autocomplete="off"
        maxlength=${LONGEST.chatLine}
        aria-label=${t(msg('room.say'))}
        placeholder=${t(msg('room.say'))}
        .value=${this.draft}
        @input=${(event: Event) => (this.draft = valueOf(event))}
        ${focused}
      />
      <button>${t(msg('room.send'))}</button>
    </form>`;
  }

  private nameView(): View {
    const { t, seat } = this.host;
    if (seat.sides().length === 0) return nothing;
    return html`<label class="st-own-name">
      ${t(msg('room.name'))}
      <input
        name="name"
        autocomplete="nickname"
        maxlength=${LONGEST.name}
        .value=${seat.place.name ?? ''}
        @change=${(event: Event) => this.rename(valueOf(event))}
      />
    </label>`;
  }

  buttonView(): TemplateResult {
    const { host, isOpen } = this;
    const { t } = host;
    if (isOpen) this.markRead();
    const count = this.unread.length;
    const last = host.seat.chat.at(-1);
    return html`<button
      type="button"
      class="st-room-button"
      aria-expanded=${isOpen}
      aria-label=${t(msg('room.open', { count }))}
      @click=${() => this.show(!isOpen)}
      ${ref((element) => (this.opener = element as HTMLElement | undefined))}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path
          d="M4 3h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H9l-4 4v-4H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z"
        />
      </svg>
      ${count > 0 ? html`<mark>${count}</mark>` : nothing}
      <span class="st-presence-line">${presenceLineView(host)}</span>
      <small>${last ? this.lineView(last) : t(msg('room.chat'))}</small>
    </button>`;
  }

  private unreadView(): View {
    const { host, unread } = this;
    if (unread.length === 0) return nothing;
    const dismiss = (): void => {
      this.markRead();
      host.changed();
    };
    const lines = unread
      .slice(-MOST_UNREAD)
      .map((line) => html`<span>${this.lineView(line)}</span>`);
    return html`${button(lines, () => this.show(true))}
    ${button('×', dismiss, { kind: 'st-close', label: host.t(msg('room.dismiss')) })}`;
  }

  /** `settings` stand beside the name. */
  view(settings: unknown): TemplateResult {
    const { host } = this;
    const { t } = host;
    if (!this.isOpen) return html`<div class="st-unread" role="status">${this.unreadView()}</div>`;
    // The battle would take Escape to cancel a half-given order.
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      this.show(false);
    };
    const title = t(msg('room.title'));
    return html`<section class="st-room" aria-label=${title} @keydown=${escape}>
      <header>
        <h4>${title}</h4>
        ${button('×', () => this.show(false), { kind: 'st-close', label: t(msg('room.close')) })}
      </header>
      ${presenceListView(host)}
      <div class="st-room-settings">${this.nameView()} ${settings}</div>
      ${this.chatView()} ${this.sayView()}
    </section>`;
  }
}
