import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { Decision } from '../../src/bot/player.ts';
import { getOrCreate } from '../../src/engine/memo.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import type { Opponent } from '../../src/session/host.ts';
import type { Question } from './think.ts';

/** The computer thinks on other threads, so that one battle cannot stall another. */
export class OpponentPool {
  private pool?: Tinypool;
  private readonly keys = new WeakMap<Setup, number>();
  private count = 0;

  /** `script` is the path of the built think.ts. */
  constructor(private readonly script: string) {}

  private ask(question: Question): Promise<Decision | undefined> {
    this.pool ??= new Tinypool({
      filename: this.script,
      minThreads: 0,
      maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
      idleTimeout: 60_000,
    });
    return this.pool.run(question) as Promise<Decision | undefined>;
  }

  readonly opponent: Opponent = async ({ setup, side, view }) => {
    const key = getOrCreate(this.keys, setup, () => this.count++);
    const question = { key, side, view, seed: randomInt(2 ** 31) };
    return (await this.ask(question)) ?? this.ask({ ...question, setup });
  };

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
