import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Decision } from '../../src/bot/player.ts';
import { getOrCreate } from '../../src/engine/memo.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import type { Opponent } from '../../src/session/host.ts';
import type { Question } from './think.ts';

const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** A worker is ended beyond these milliseconds for one decision, or these megabytes. */
const LONGEST = 60_000;
const LARGEST = 512;

/** The computer thinks on other threads, so that one battle cannot stall another. */
export class OpponentPool {
  private pool?: Tinypool;
  private readonly keys = new WeakMap<Setup, number>();
  private count = 0;
  /** Decisions wait here. Tinypool's own queue stands still once all of its workers have died. */
  private readonly waiting: (() => void)[] = [];
  private free = THREADS;

  /** `script` is the path of the built think.ts. */
  constructor(
    private readonly script: string,
    private readonly longest = LONGEST,
  ) {}

  private start(): Tinypool {
    const pool = new Tinypool({
      filename: this.script,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: LARGEST },
    });
    // A worker that dies between decisions would otherwise end the process.
    return pool.on('error', (error) => console.warn('Sandtable:', error));
  }

  private async ask(question: Question): Promise<Decision | undefined> {
    this.pool ??= this.start();
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), this.longest).unref();
    try {
      return (await this.pool.run(question, { signal: overdue.signal })) as Decision | undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  readonly opponent: Opponent = async ({ setup, side, view }, _, isWanted) => {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      if (!isWanted()) return undefined;
      const key = getOrCreate(this.keys, setup, () => this.count++);
      const question = { key, side, view, seed: randomInt(2 ** 31) };
      return (await this.ask(question)) ?? (await this.ask({ ...question, setup }));
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  };

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
