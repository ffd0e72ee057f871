import type { PackStore, StoredPack } from '../library/pack-store.ts';
import { findSource, isStoredPack } from '../library/stored.ts';
import { libraryOf, type Library } from '../games/library.ts';

const STORE = 'packs';

type Kept = StoredPack & { serial: number };

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB failed.'));
  });
}

/** One transaction, which lands whole or not at all, even if the browser dies. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const opening = indexedDB.open('sandtable', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'pack.id' });
  const database = await resultOf(opening);
  const transaction = database.transaction(STORE, mode);
  const landed = new Promise<boolean>((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  try {
    const result = await work(transaction.objectStore(STORE));
    if (await landed) return result;
  } catch (error) {
    // A request that fails aborts its transaction, but one that throws does not.
    if (!transaction.error) transaction.abort();
    throw error;
  } finally {
    database.close();
  }
  throw transaction.error ?? new Error('IndexedDB gave up.');
}

async function keptIn(store: IDBObjectStore): Promise<Kept[]> {
  const all = (await resultOf(store.getAll())) as Kept[];
  return all.filter(isStoredPack).sort((a, b) => b.serial - a.serial);
}

/** Keeps imported packs in the browser, beside those that the table was `served` with. */
export class TablePackStore implements PackStore {
  served: Library = { builtIn: [], own: [] };
  private kept?: Promise<StoredPack[]>;
  private readonly tabs = new BroadcastChannel('sandtable-shelf');
  readonly play: PackStore['play'];
  readonly resume: PackStore['resume'];
  readonly textFor: PackStore['textFor'];

  /** `changed` is called when this tab or another has altered the shelf. */
  constructor(
    host: Pick<PackStore, 'play' | 'resume' | 'textFor'>,
    private readonly changed: () => void,
  ) {
    this.play = host.play;
    this.resume = host.resume;
    this.textFor = host.textFor;
    this.tabs.onmessage = () => this.forget();
  }

  private forget(): void {
    this.kept = undefined;
    this.changed();
  }

  private async alter(work: (store: IDBObjectStore) => Promise<void>): Promise<void> {
    await transact('readwrite', work);
    this.tabs.postMessage('changed');
    this.forget();
  }

  /** A browser that keeps nothing can still play what was served. */
  imported(): Promise<StoredPack[]> {
    return (this.kept ??= transact('readonly', keptIn).catch(() => []));
  }

  /** Somebody who serves a folder has come to see it, so its packs go first. */
  async library(): Promise<Library> {
    const imported = (await this.imported()).map(({ pack }) => pack);
    return libraryOf(this.served.builtIn, [...this.served.own, ...imported]);
  }

  sourceOf(scenario: string): Promise<string | undefined> {
    return findSource(this, scenario, () => 'sources.json');
  }

  install(packs: StoredPack[], progress?: (done: number, total: number) => void): Promise<void> {
    return this.alter(async (store) => {
      const first = ((await keptIn(store))[0]?.serial ?? 0) + 1;
      for (const [index, { pack, sources }] of packs.entries()) {
        progress?.(index, packs.length);
        await resultOf(store.put({ pack, sources, serial: first + index } satisfies Kept));
      }
      progress?.(packs.length, packs.length);
    });
  }

  remove(pack: string): Promise<void> {
    return this.alter((store) => resultOf(store.delete(pack)));
  }
}
