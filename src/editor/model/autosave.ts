import { isRecord } from '../../engine/battle/commands.ts';
import { fingerprint } from './basics.ts';
import type { Work } from './markdown.ts';

/** Work that has not been saved. `own` is the id of the library's scenario that it will replace. */
export interface Unsaved {
  work: Work;
  own?: string;
  time: number;
}

const FORMAT = 1;

/** The key for work that began from `start`, so that opening the same again finds it. */
export function keyOf(start: unknown): string {
  const text = fingerprint(start);
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) >>> 0;
  return `${text.length}-${sum}`;
}

function isUnsaved(value: unknown): value is Unsaved {
  if (!isRecord(value) || value.format !== FORMAT || !isRecord(value.work)) return false;
  const { scenario } = value.work;
  return isRecord(scenario) && isRecord(scenario.map) && Array.isArray(scenario.forces);
}

/** Keeps unsaved work in the browser, each piece under its own key. */
export class Autosave {
  private readonly prefix: string;

  /** `storage` is a function since a browser may refuse even to name it. */
  constructor(
    name: string,
    private readonly storage: () => Storage = () => localStorage,
  ) {
    this.prefix = `sandtable.editor.${name}/`;
  }

  private attempt<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(this.storage());
    } catch {
      return undefined;
    }
  }

  /** False when the browser will not keep it. */
  put(key: string, unsaved: Unsaved): boolean {
    const done = this.attempt((storage) => {
      storage.setItem(this.prefix + key, JSON.stringify({ format: FORMAT, ...unsaved }));
      return true;
    });
    return done ?? false;
  }

  get(key: string): Unsaved | undefined {
    const value = this.attempt((storage): unknown =>
      JSON.parse(storage.getItem(this.prefix + key) ?? ''),
    );
    return isUnsaved(value) ? value : undefined;
  }

  drop(key: string): void {
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  /** The newest first. */
  list(): (Unsaved & { key: string })[] {
    const names = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
    );
    return (names ?? [])
      .filter((name) => name.startsWith(this.prefix))
      .map((name) => name.slice(this.prefix.length))
      .flatMap((key) => {
        const unsaved = this.get(key);
        return unsaved ? { ...unsaved, key } : [];
      })
      .sort((a, b) => b.time - a.time);
  }
}
