import { html, nothing, type TemplateResult } from 'lit-html';
import { isRefusal } from '../../engine/refusal.ts';
import { WATCH, type HostedSeat, type Links, type Listing } from '../../session/online/protocol.ts';
import { msg, type Text, type Translate } from '../../text/text.ts';
import { button, type View } from '../../ui/views/parts.ts';
import { Copier } from './copy.ts';
import { dialogView, outcomeView } from './dialog.ts';
import type { HostSettings, HostTools } from './host-settings.ts';
import { seatName } from './listing.ts';
import { isLoopback } from './public-address.ts';
import { seatHash } from './seats.ts';

/** A seat has its `token` only just after that was made. */
export type LinkedSeat = Partial<HostedSeat> & { token?: string };

export type LinkedBattle = Pick<Listing, 'id' | 'title' | 'sides'> & { seats: LinkedSeat[] };

/** In the order of the sides, and then the watchers'. */
export function seatsIn({ seats, divisions, watch }: Links, sides: Listing['sides']): LinkedSeat[] {
  const players = sides.flatMap(({ id: side }): LinkedSeat[] => {
    if (Object.hasOwn(seats, side)) return [{ side, token: seats[side] }];
    return Object.entries(divisions?.[side] ?? {}).map(([division, token]) => ({
      side,
      division,
      token,
    }));
  });
  return [...players, { id: WATCH, token: watch }];
}

/** This browser keeps its own address and language, whatever the public address is. */
function ownLink(token: string): string {
  const address = new URL(seatHash(token), location.href);
  address.searchParams.delete('battle');
  return address.href;
}

/** A battle's seats, each with its new link or the way to make one. */
export class LinksDialog {
  private readonly copier: Copier;
  /** The address comes first if it had to be mended, and stays there once it has been. */
  private readonly asksAddress: boolean;
  private fault?: Text;

  constructor(
    private readonly battle: LinkedBattle,
    private readonly t: Translate,
    private readonly settings: HostSettings,
    private readonly tools: HostTools,
  ) {
    this.copier = new Copier(tools.changed);
    this.asksAddress = isLoopback(settings.table);
  }

  private async reissue(seat: LinkedSeat, name: string, row: Element | null): Promise<void> {
    const { ask, question, changed } = this.tools;
    const warning = msg(seat.side === undefined ? 'lobby.links.sure-watch' : 'lobby.links.sure');
    if (!(await question.ask(name, warning, msg('lobby.links.make')))) return;
    const route = `battles/${this.battle.id}/links`;
    const answer = await ask<{ token: string }>('POST', route, { seat: seat.id });
    this.fault = isRefusal(answer) ? answer.text : undefined;
    if (!isRefusal(answer)) seat.token = answer.token;
    changed();
    row?.querySelector('button')?.focus();
  }

  private seatView(seat: LinkedSeat): TemplateResult {
    const { t, battle, copier, settings } = this;
    const { token, side } = seat;
    const name = t(seatName(battle.sides, seat));
    const reissue = ({ target }: Event) =>
      this.reissue(seat, name, (target as Element).closest('[data-seat]'));
    const label = t(msg('lobby.links.new-of', { side: name }));
    // Another tab, so that the links which are not yet sent stay on screen.
    const content =
      token === undefined
        ? button(t(msg('lobby.links.new')), reissue, { label })
        : html`${copier.view(settings.table.href + seatHash(token), name)}
            <a href=${ownLink(token)} target="_blank" rel="noopener">
              ${t(msg(side === undefined ? 'lobby.watch' : 'lobby.links.take'))}
            </a>`;
    return html`<div role="group" aria-label=${name} data-seat=${side ?? WATCH}>
      <b>${name}</b>${content}
    </div>`;
  }

  private warningView(): View {
    if (!isLoopback(this.settings.table)) return nothing;
    // A line would break after a flag's hyphens.
    const parts = this.t(msg('lobby.links.loopback'))
      .split(/(--\w+)/)
      .map((part) => (part.startsWith('--') ? html`<code class="st-flag">${part}</code>` : part));
    return html`<p class="st-loopback">${parts}</p>`;
  }

  view(closed: () => void): TemplateResult {
    const { t, battle, settings, fault } = this;
    const hasLinks = battle.seats.some(({ token }) => token !== undefined);
    const parts = [
      html`<p>${t(msg(hasLinks ? 'lobby.links.once' : 'lobby.links.not-kept'))}</p>
        ${outcomeView(fault)}
        <div class="st-links">${battle.seats.map((seat) => this.seatView(seat))}</div>`,
      hasLinks ? html`${this.warningView()} ${settings.addressView()}` : nothing,
    ];
    const body = this.asksAddress ? parts.reverse() : parts;
    const title = t(msg('lobby.links.title', { battle: battle.title }));
    return dialogView({ kind: 'links', title, body, closed });
  }
}
