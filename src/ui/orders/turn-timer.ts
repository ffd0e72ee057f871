import type { Form } from '../../engine/forms/form.ts';

/** Counts the seconds spent on a timed decision. It stands still while the battle waits for anything else. */
export class TurnTimer {
  private readonly spent: Map<string, number>;
  private limit?: Form['clock'];
  private timer?: ReturnType<typeof setInterval>;

  /** With the id of a `battle`, the count outlasts a reload of the page. */
  constructor(
    private readonly onTick: () => void,
    private readonly battle?: string,
  ) {
    const kept = battle === undefined ? null : sessionStorage.getItem(`sandtable.clock.${battle}`);
    this.spent = new Map(JSON.parse(kept ?? '[]') as [string, number][]);
  }

  get secondsLeft(): number | undefined {
    const { limit } = this;
    return limit && Math.max(0, limit.seconds - (this.spent.get(limit.key) ?? 0));
  }

  follow(limit: Form['clock']): void {
    this.limit = limit;
    if (limit) {
      this.timer ??= setInterval(() => this.tick(), 1000);
      return;
    }
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    if (this.limit) this.spent.set(this.limit.key, (this.spent.get(this.limit.key) ?? 0) + 1);
    if (this.battle !== undefined)
      sessionStorage.setItem(`sandtable.clock.${this.battle}`, JSON.stringify([...this.spent]));
    this.onTick();
  }
}
