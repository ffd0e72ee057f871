import { refusal } from '../../src/engine/refusal.ts';
import { Refused } from './refused.ts';

export class TooFast extends Refused {
  constructor(readonly seconds: number) {
    super(429, refusal('too-fast', { count: seconds }));
  }
}

/** Counts each caller's requests, by HTTP and by socket alike. All counts begin again together, so none is kept for long. */
export class Rates {
  private readonly counts = new Map<string, number>();
  private end = 0;

  constructor(private readonly period: number) {}

  /** Throws if the caller has already had `most`. */
  spend(caller: string, most: number, cost = 1): void {
    const now = performance.now();
    if (now >= this.end) {
      this.counts.clear();
      this.end = now + this.period;
    }
    const count = this.counts.get(caller) ?? 0;
    if (count >= most) throw new TooFast(Math.ceil((this.end - now) / 1000));
    this.counts.set(caller, count + cost);
  }
}
