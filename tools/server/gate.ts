import type { Socket } from 'node:net';
import { refusal } from '../../src/engine/refusal.ts';
import type { Battles } from './battles.ts';
import type { HostKey } from './host-key.ts';
import type { Limits } from './limits.ts';
import { Rates } from './rates.ts';
import { Refused } from './refused.ts';
import { digestOf } from './tokens.ts';

/**
 * Checks keys and tokens, and how often each is used. A proxy gives everybody one address, so only
 * a caller who has been refused is counted by address: strangers can use up nothing that a seat needs.
 */
export class Gate {
  private readonly rates: Rates;
  /** The connections that have shown no key or token, oldest first. */
  private readonly strangers = new Set<Socket>();

  constructor(
    private readonly battles: Battles,
    private readonly key: HostKey,
    private readonly limits: Limits,
  ) {
    this.rates = new Rates(limits.rateTime);
  }

  /** Over the limit the oldest goes, since turning the newest away would let idle connections keep players out. */
  connected(socket: Socket): void {
    const { strangers } = this;
    strangers.add(socket.once('close', () => strangers.delete(socket)));
    const [oldest] = strangers;
    if (!oldest || strangers.size <= this.limits.strangersConnections) return;
    strangers.delete(oldest);
    oldest.destroy();
  }

  private countStranger({ remoteAddress = '' }: Socket): void {
    this.rates.spend(`address ${remoteAddress}`, this.limits.strangersRequests);
  }

  admitHost(key: string, socket: Socket): void {
    if (!this.key.is(key)) {
      this.countStranger(socket);
      throw new Refused(401, refusal('wrong-key'));
    }
    this.rates.spend('host', this.limits.requests);
    this.strangers.delete(socket);
  }

  /** It reads no battle's log, so a refusal is quick. */
  async admitSeat(token: string, socket: Socket): Promise<void> {
    try {
      await this.battles.placeOf(token);
    } catch (error) {
      this.countStranger(socket);
      // Why the data folder cannot be opened names its path, which is for the host alone.
      const isShut = error instanceof Refused && error.status === 503;
      throw isShut ? new Refused(503, refusal('not-hosting')) : error;
    }
    this.rates.spend(digestOf(token), this.limits.requests);
    this.strangers.delete(socket);
  }

  /**
   * A long feed takes as long to send as many requests do. Requests that were admitted together, as
   * while their battle was read, are refused here once the feeds before them have used the count up.
   */
  countUpdates(token: string, updates: number): void {
    const cost = Math.floor(updates / this.limits.updatesInRequest);
    // This request has been counted already.
    if (cost > 0) this.rates.spend(digestOf(token), this.limits.requests + 1, cost);
  }
}
