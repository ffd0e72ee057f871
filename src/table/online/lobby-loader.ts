import { html, type TemplateResult } from 'lit-html';
import { msg } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import type { Row } from '../battles/row.ts';
import { hostKey, takeKeyFromAddress } from './host-key.ts';
import type { Hosting } from './hosting.ts';
import type { LobbyHost, OnlineLobby } from './lobby.ts';
import { knownSeats } from './seats.ts';

const t = viewer.textFor();

/** Stands for the online part of the lobby, which play at one screen never loads. */
export class LobbyLoader {
  private lobby?: OnlineLobby;

  constructor(
    private readonly host: LobbyHost,
    private readonly failed: (error: unknown) => undefined,
  ) {
    // Another tab has opened a seat, or the host link.
    addEventListener('storage', () => {
      if (host.isShown()) void this.refresh();
    });
  }

  /** Undefined unless this browser is the host's. */
  get hosting(): Hosting | undefined {
    return this.lobby?.hosting.isHost ? this.lobby.hosting : undefined;
  }

  private async load(): Promise<OnlineLobby | undefined> {
    const loaded = await import('./lobby.ts').catch(this.failed);
    if (loaded) this.lobby ??= new loaded.OnlineLobby(this.host);
    return this.lobby;
  }

  /** Follows a host link, and says whether the address was one. */
  async takeKey(): Promise<boolean> {
    const key = takeKeyFromAddress();
    if (key) await (await this.load())?.hosting.offer(key);
    return key !== undefined;
  }

  async refresh(): Promise<void> {
    if (this.lobby || hostKey() !== '' || knownSeats().length > 0)
      await (await this.load())?.refresh();
  }

  rows(): Row[] {
    return this.lobby?.seats.rows() ?? [];
  }

  /** `isWithheld` says that the server has kept its folder's scenarios back. */
  view(isWithheld = false): TemplateResult {
    const { lobby } = this;
    const how = html`<p class="table-no-key">
      ${t(msg(isWithheld ? 'lobby.withheld' : 'lobby.how'))}
    </p>`;
    return html`${hostKey() === '' ? how : lobby?.hosting.view()} ${lobby?.dialogsView()}`;
  }
}
