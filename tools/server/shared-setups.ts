import type { Game } from '../../src/engine/game.ts';
import { getOrCreate } from '../../src/engine/memo.ts';
import type { Refusal } from '../../src/engine/refusal.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import { gameOf } from '../../src/games/registry.ts';
import type { Database } from './database.ts';
import { digestOf } from './tokens.ts';

/** The battles of one scenario share its setup, and its game's caches, while any of them is in memory. */
export class SharedSetups {
  private readonly setups = new Map<string, WeakRef<Setup>>();
  private readonly ids = new WeakMap<Setup, string>();
  private readonly games = new WeakMap<Setup, Game | Refusal>();

  constructor(private readonly database: Database) {}

  idOf(setup: Setup): string {
    return getOrCreate(this.ids, setup, () => digestOf(JSON.stringify(setup)));
  }

  async get(id: string): Promise<Setup | undefined> {
    const held = () => this.setups.get(id)?.deref();
    const read = held() ?? (await this.database.get('setup', id));
    // Another battle may have read it meanwhile.
    const setup = held() ?? read;
    if (!setup) return undefined;
    this.setups.set(id, new WeakRef(setup));
    this.ids.set(setup, id);
    return setup;
  }

  gameOf(setup: Setup): Game | Refusal {
    return getOrCreate(this.games, setup, gameOf);
  }
}
