import { NO_HEX } from './grid.ts';

/** The hexes that a search has still to go on from: cheapest first, and among equals, oldest or newest. */
export class Frontier {
  /** Costliest first. A search has only a handful of different costs open at once. */
  private readonly queues: { cost: number; hexes: number[]; taken: number }[] = [];

  constructor(private readonly newestFirst: boolean) {}

  add(hex: number, cost: number): void {
    const { queues } = this;
    let place = queues.length;
    while (place > 0 && (queues[place - 1]?.cost ?? 0) <= cost) place--;
    const queue = queues[place];
    if (queue?.cost === cost) queue.hexes.push(hex);
    else queues.splice(place, 0, { cost, hexes: [hex], taken: 0 });
  }

  /** `NO_HEX` when none is left. */
  take(): number {
    const { queues } = this;
    const queue = queues.length > 0 ? queues[queues.length - 1] : undefined;
    if (!queue) return NO_HEX;
    const hex = this.newestFirst ? queue.hexes.pop() : queue.hexes[queue.taken++];
    if (queue.taken === queue.hexes.length) queues.pop();
    return hex ?? NO_HEX;
  }
}
