const DEPTH = 200;

/** Undo and redo over values that are never changed in place. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];
  private gesture?: unknown;

  constructor(public now: T) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row that name the same `gesture` are undone as one. */
  push(next: T, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) {
      this.past = [...this.past.slice(1 - DEPTH), this.now];
    }
    this.now = next;
    this.future = [];
    this.gesture = gesture;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** The newest earlier value that is `wanted`. */
  latest(wanted: (value: T) => boolean): T | undefined {
    return this.past.findLast(wanted);
  }

  /** Changes every value, past and future too, so that undo cannot take the change back. */
  rewrite(change: (value: T) => T): void {
    this.past = this.past.map(change);
    this.now = change(this.now);
    this.future = this.future.map(change);
    this.gesture = undefined;
  }

  private step(from: T[], to: T[]): void {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.now);
    this.now = next;
    this.gesture = undefined;
  }
}
