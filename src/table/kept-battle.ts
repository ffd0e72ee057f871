// The battle that the browser keeps. A long one outgrows localStorage, and takes too long to write
// whole, so it lies in IndexedDB and a command adds only its own entries.
import type { Battle } from '../engine/battle/battle.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { openSaveText } from '../engine/saves/save-file.ts';
import { saveOf } from '../engine/saves/save.ts';
import { gameOf } from '../games/registry.ts';
import { resultOf } from './pack-store.ts';

const STORE = 'battle';

/** Under the key `head`. An entry's key is the head's `id` and its place in the log. */
interface Head {
  id: number;
  /** The save as JSON, up to the bracket that opens its log. */
  text: string;
}

/** What this tab has written, or sent to be. */
let kept: { battle: Battle; id: number; length: number } | undefined;
let connection: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  const opening = indexedDB.open('sandtable-battle', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  return resultOf(opening).then((database) => {
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  });
}

async function open(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  return (await (connection ??= connect())).transaction(STORE, mode).objectStore(STORE);
}

/** Commits at once, so that a reload straight after a command does not cut it off. */
function landed({ transaction }: IDBObjectStore): Promise<boolean> {
  transaction.commit();
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
}

/** False if the browser refuses, or if another tab has written since this one did. */
async function write(battle: Battle): Promise<boolean> {
  const store = await open('readwrite');
  if (kept?.battle !== battle) {
    kept = { battle, id: Math.random(), length: 0 };
    const { kind, format, setup } = saveOf(battle);
    const text = JSON.stringify({ kind, format, setup, log: [] }).slice(0, -2);
    store.delete(IDBKeyRange.lowerBound([]));
    store.put({ id: kept.id, text } satisfies Head, 'head');
  }
  const { id, length } = kept;
  for (const [index, entry] of battle.log.slice(length).entries())
    store.add(JSON.stringify(entry), [id, length + index]);
  kept.length = battle.log.length;
  const head = store.get('head');
  return (await landed(store)) && (head.result as Head | undefined)?.id === id;
}

/** False when the browser will not keep it. Of two tabs, the last to give a command is kept. */
export async function remember(battle: Battle): Promise<boolean> {
  const attempt = async (): Promise<boolean> => {
    const written = await write(battle).catch(() => false);
    if (!written) kept = undefined;
    return written;
  };
  return (await attempt()) || attempt();
}

export async function remembered(): Promise<Battle | Refusal | undefined> {
  try {
    const store = await open('readonly');
    const head = (await resultOf(store.get('head'))) as Head | undefined;
    if (!head) return undefined;
    const range = IDBKeyRange.bound([head.id, 0], [head.id, Infinity]);
    const keys = (await resultOf(store.getAllKeys(range))) as [number, number][];
    const entries = (await resultOf(store.getAll(range))) as string[];
    // A write that failed may have left a gap, and what comes after it cannot be played.
    const log = entries.filter((_, index) => keys[index]?.[1] === index);
    const text = `${head.text}${log.join()}]}`;
    const battle = openSaveText(text, gameOf);
    // The next battle will take its place, so one that cannot be read is put aside.
    if (isRefusal(battle)) (await open('readwrite')).put(text, 'unread');
    else if (log.length === entries.length) kept = { battle, id: head.id, length: log.length };
    return battle;
  } catch {
    return undefined;
  }
}
