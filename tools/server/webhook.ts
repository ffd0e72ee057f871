// The host's webhook, in the form of Discord's "Execute Webhook". Whoever has its URL can post there,
// so nothing here gives it back or puts it in a message.
import { refusal, type Refusal } from '../../src/engine/refusal.ts';
import { msg, type Text } from '../../src/text/text.ts';
import type { Change, Database } from './database.ts';
import { Refused } from './refused.ts';
import type { Limits } from './limits.ts';

const URL_SETTING = 'webhook';
const ADDRESS_SETTING = 'address';

interface Posted {
  refused?: Refusal;
  /** Milliseconds, where the other end has had too many posts. */
  retryAfter?: number;
}

function webUrlOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    throw new Refused(400, refusal('not-a-web-address'));
  return url;
}

/** A host may paste their own link here, and the key after its `#` must not go into a notice. */
function publicAddressOf(text: string): string {
  const { origin, pathname } = webUrlOf(text);
  return origin + pathname;
}

/** An error's own message may quote the URL. */
function reasonOf(error: unknown): Text {
  const { name, cause } = error as Error;
  if (name === 'TimeoutError') return msg('hosted.webhook.silent');
  const { code = name } = (cause ?? {}) as NodeJS.ErrnoException;
  return msg('hosted.webhook.unreached', { code });
}

const failed = (reason: Text): Refusal => refusal('webhook-failed', { reason });

export class Webhook {
  constructor(
    private readonly database: Database,
    private readonly limits: Limits,
  ) {}

  private async setting(id: string): Promise<string | undefined> {
    return this.database.exists ? this.database.get('setting', id) : undefined;
  }

  async describe(): Promise<{ isSet: boolean; address: string }> {
    const isSet = (await this.setting(URL_SETTING)) !== undefined;
    return { isSet, address: (await this.setting(ADDRESS_SETTING)) ?? '' };
  }

  /** What is left out stays as it was, and what is null or empty is removed. */
  async set({ url, address }: { url?: string | null; address?: string }): Promise<void> {
    const changes: Change[] = [];
    if (url !== undefined)
      changes.push({
        kind: 'setting',
        id: URL_SETTING,
        value: url ? webUrlOf(url).href : undefined,
      });
    if (address !== undefined) {
      const value = address ? publicAddressOf(address) : undefined;
      changes.push({ kind: 'setting', id: ADDRESS_SETTING, value });
    }
    await this.database.write(changes);
  }

  /** Posts a line, and under it the table's address. */
  async post(line: string): Promise<Posted> {
    const url = await this.setting(URL_SETTING);
    if (url === undefined) return { refused: refusal('no-webhook') };
    const address = await this.setting(ADDRESS_SETTING);
    // The angle brackets keep Discord from showing a preview of the page.
    const content = address === undefined ? line : `${line}\n<${address}>`;
    try {
      const { ok, status, headers, body } = await fetch(url, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ content, allowed_mentions: { parse: [] } }),
        redirect: 'manual',
        signal: AbortSignal.timeout(this.limits.webhookTime),
      });
      await body?.cancel();
      if (ok) return {};
      const refused = failed(msg('hosted.webhook.status', { code: String(status) }));
      if (status !== 429) return { refused };
      return { refused, retryAfter: 1000 * (Number(headers.get('retry-after')) || 0) };
    } catch (error) {
      return { refused: failed(reasonOf(error)) };
    }
  }
}
