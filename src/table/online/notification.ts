import { html, type TemplateResult } from 'lit-html';
import { msg } from '../../text/text.ts';
import type { Controller } from '../../ui/controller.ts';
import { remember, remembered } from '../../ui/storage.ts';
import { TurnNotice } from '../../ui/turn-notice.ts';
import { button } from '../../ui/views/parts.ts';

const KEY = 'sandtable.notify';

/** Browsers keep notifications from a page that comes by plain http from another machine. */
const isPossible = (): boolean => isSecureContext && 'Notification' in window;
const isOn = (): boolean =>
  isPossible() && Notification.permission === 'granted' && remembered(KEY) === 'yes';

/** The browser's notification that it is this player's turn. It names only the battle and the side. */
export class TurnNotification {
  private readonly notice: TurnNotice;
  private shown?: Notification;

  constructor(private readonly controller: Controller) {
    this.notice = new TurnNotice(controller);
    this.notice.follow(false);
  }

  /** To be called at each drawing. */
  follow(body: string): void {
    const { notice } = this;
    const { t, id } = this.controller.host;
    const [wasDue, isAway] = [notice.isDue, document.hidden || !document.hasFocus()];
    // The turn may also come from another division of the same side.
    const hasCome = notice.follow(isAway) || (notice.isDue && !wasDue);
    if (!notice.isDue || !isAway || hasCome) this.close();
    if (!hasCome || !isAway || !isOn()) return;
    try {
      this.shown = new Notification(t(msg('story.your-turn')), { body, tag: id });
      this.shown.onclick = () => window.focus();
    } catch {
      // A phone's browser grants the permission, but notifies only from a service worker.
    }
  }

  close(): void {
    this.shown?.close();
    this.shown = undefined;
  }

  view(): TemplateResult {
    const { host } = this.controller;
    const { t } = host;
    if (!isPossible()) return html`<small>${t(msg('room.notify.impossible'))}</small>`;
    if (Notification.permission === 'denied')
      return html`<small>${t(msg('room.notify.denied'))}</small>`;
    const toggle = async (): Promise<void> => {
      const wanted = !isOn() && (await Notification.requestPermission()) === 'granted';
      remember(KEY, wanted ? 'yes' : 'no');
      host.changed();
    };
    return button(t(msg('room.notify.ask')), toggle, { pressed: isOn() });
  }
}
