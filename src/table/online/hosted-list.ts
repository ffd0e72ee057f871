import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { UMPIRE_SEAT, type Listing } from '../../session/online/protocol.ts';
import { msg, type MessageKey, type Translate } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { button } from '../../ui/views/parts.ts';
import { dateView, rowButton } from '../battles/row.ts';
import { playersOf } from './listing.ts';

export type HostedActions = Record<'links' | 'umpire' | 'delete', (listing: Listing) => unknown>;

const t = viewer.textFor();

/** A table may hold thousands, and each drawing of the lobby would draw them all. */
const PAGE = 50;

/** The battles that the table hosts. It shows only what a watcher knows. */
export class HostedList {
  listings: Listing[] = [];
  private shown = PAGE;

  constructor(
    private readonly on: HostedActions,
    private readonly textFor: (listing: Listing) => Translate,
    private readonly changed: () => void,
  ) {}

  private rowView(listing: Listing): TemplateResult {
    const { id, title, status, date, seats, pace = 'live' } = listing;
    const own = this.textFor(listing);
    const umpire = seats.some((seat) => seat.id === UMPIRE_SEAT) ? [msg('replay.umpire')] : [];
    const facts = [...playersOf(listing), ...umpire, msg(`lobby.pace.${pace}`)];
    const action = (name: keyof HostedActions, key: MessageKey) =>
      rowButton(`hosted-${id}`, name, msg(key), () => this.on[name](listing));
    return html`<li data-hosted=${id}>
      <b id="hosted-${id}">${own(title)}</b>
      <span>${own(status)} <small>${facts.map(own).join(' · ')}</small></span>
      ${dateView(date)}
      <div class="st-row">
        ${action('links', 'lobby.links.open')} ${action('umpire', 'lobby.umpire.open')}
        ${action('delete', 'table.list.delete')}
      </div>
    </li>`;
  }

  view(): TemplateResult {
    const { listings, shown } = this;
    if (listings.length === 0) return html`<p>${t(msg('lobby.none'))}</p>`;
    const count = listings.length - shown;
    const more = (): void => {
      this.shown += PAGE;
      this.changed();
    };
    return html`<ul>
      ${repeat(
        listings.slice(0, shown),
        ({ id }) => id,
        (listing) => this.rowView(listing),
      )}
      ${count > 0 ? html`<li>${button(t(msg('lobby.older', { count })), more)}</li>` : nothing}
    </ul>`;
  }
}
