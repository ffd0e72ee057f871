import type { Battle } from '../engine/battle/battle.ts';
import { refusal, type Refusal } from '../engine/refusal.ts';
import type { Clock, Request } from './request.ts';

/** Sends requests to a session elsewhere, over a link that may drop them or their replies. */
export class Requester {
  private readonly waiting = new Map<string, (reply: { refused?: Refusal }) => void>();

  /** A request is sent up to `tries` times, `interval` milliseconds apart. */
  constructor(
    private readonly clock: Clock,
    private readonly retry: { interval: number; tries: number },
  ) {}

  /** `battle` is this side's copy, whose log settles the matter when a reply is lost. */
  async submit(
    battle: Battle,
    { request, stateNumber }: Request & { stateNumber: number },
    send: () => unknown,
  ): Promise<Refusal | undefined> {
    const replied = new Promise<{ refused?: Refusal }>((got) => this.waiting.set(request, got));
    try {
      for (let tries = 0; ; tries++) {
        const entry = battle.log[stateNumber];
        if (entry) return entry.request === request ? undefined : refusal('stale');
        if (tries === this.retry.tries) return refusal('no-answer');
        send();
        const reply = await Promise.race([replied, this.clock.wait(this.retry.interval)]);
        if (reply) return reply.refused;
      }
    } finally {
      this.waiting.delete(request);
    }
  }

  receive(request: string, refused?: Refusal): void {
    this.waiting.get(request)?.({ refused });
  }
}
