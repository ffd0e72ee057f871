// Tells the webhook when a battle comes to wait for a player who is away, and when it ends.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Listing } from '../../src/session/online/protocol.ts';
import type { Battles } from './battles.ts';
import type { HostedBattle } from './hosted-battle.ts';
import { textFor } from './http.ts';
import { noticeOf } from './notice-text.ts';
import { Refused } from './refused.ts';
import type { Limits } from './limits.ts';
import { openRequestOf } from './undo-rules.ts';
import type { Webhook } from './webhook.ts';

/** Stands among the ids of seats, for the notice that is for everybody. */
const END = 'end';
const LONGEST_RETRY = 60_000;

/**
 * The seats of the sides that a decision or a request to undo waits for, or else `END`. To call for one
 * division alone would tell the enemy whose hidden unit is being asked.
 */
function awaitedIn(listing: Listing): string[] {
  const { isOver, seats, waitingFor } = listing;
  if (isOver) return [END];
  const deciding = seats.flatMap(({ id, side }) => (waitingFor.includes(id) ? side : []));
  const sides = [...deciding, ...(openRequestOf(listing)?.awaited ?? [])];
  return seats.flatMap(({ id, side }) => (side !== undefined && sides.includes(side) ? id : []));
}

/**
 * Notices go out one at a time, apart from any command. Each is worded when its turn comes, so one that
 * has been overtaken by play is dropped. Those still waiting when the server stops are lost.
 */
export class Notices {
  /** By battle, the seats that are due a notice, oldest first. */
  private readonly due = new Map<string, Set<string>>();
  /** The seats that have just had one, as `battle seat`, and whether another has been held back since. */
  private readonly recent = new Map<string, boolean>();
  private readonly closing = new AbortController();
  private isSending = false;

  constructor(
    private readonly battles: Battles,
    private readonly webhook: Webhook,
    private readonly limits: Limits,
  ) {
    battles.on('loaded', (hosted) => this.follow(hosted));
  }

  close(): void {
    this.closing.abort();
  }

  private follow(hosted: HostedBattle): void {
    const { store, present } = hosted;
    // Reading a battle from the disk is no news.
    let before = awaitedIn(store.record);
    let rematch = store.record.rematch?.battle;
    const look = (): void => {
      const now = awaitedIn(store.record);
      for (const seat of now)
        if (!before.includes(seat) && !present.includes(seat)) this.add(store.record.id, seat);
      before = now;
      // A rematch may begin with the turn of a player who asked for it days ago.
      const next = store.record.rematch?.battle;
      if (next !== undefined && next !== rematch)
        for (const { id } of store.record.seats) if (!present.includes(id)) this.add(next, id);
      rematch = next;
    };
    hosted.on('played', look).on('room', look);
  }

  private add(battle: string, seat: string): void {
    const key = `${battle} ${seat}`;
    if (this.recent.has(key)) {
      this.recent.set(key, true);
      return;
    }
    this.due.set(battle, (this.due.get(battle) ?? new Set<string>()).add(seat));
    if (!this.isSending) void this.sendAll();
  }

  /** A notice that comes too soon after the last waits, since it may be the only one that the player gets. */
  private holdBack(battle: string, seat: string): void {
    const key = `${battle} ${seat}`;
    this.recent.set(key, false);
    setTimeout(() => {
      const isHeld = this.recent.get(key);
      this.recent.delete(key);
      if (isHeld) this.add(battle, seat);
    }, this.limits.seatNoticeGap).unref();
  }

  private async sendAll(): Promise<void> {
    const { signal } = this.closing;
    this.isSending = true;
    // Seats that come due together share a notice.
    await Promise.resolve();
    // A map's iterator goes on to the entries that are added meanwhile.
    for (const [battle, seats] of this.due) {
      if (signal.aborted) break;
      this.due.delete(battle);
      await this.send(battle, seats).catch((error: unknown) => {
        // A refusal means that the battle has been deleted.
        if (!signal.aborted && !(error instanceof Refused)) console.warn('Sandtable:', error);
      });
    }
    this.isSending = false;
  }

  private async send(id: string, due: ReadonlySet<string>): Promise<void> {
    const { webhook, limits } = this;
    const options = { signal: this.closing.signal, ref: false };
    if (!(await webhook.describe()).isSet) return;
    options.signal.throwIfAborted();
    const { battle, store, present } = await this.battles.get(id);
    const seats = awaitedIn(store.record).filter(
      (seat) => due.has(seat) && !present.includes(seat),
    );
    if (seats.length === 0) return;
    for (const seat of seats) this.holdBack(id, seat);
    const line = noticeOf(battle, store.record, seats);
    let posted = await webhook.post(line);
    if (posted.retryAfter !== undefined) {
      const wait = Math.max(limits.noticeGap, Math.min(posted.retryAfter, LONGEST_RETRY));
      await sleep(wait, undefined, options);
      posted = await webhook.post(line);
    }
    if (posted.refused) console.warn('Sandtable:', textFor()(posted.refused.text));
    await sleep(limits.noticeGap, undefined, options);
  }
}
