// The battles that the browser keeps. A long one takes too long to write whole, so a command adds
// only its own entry.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Text } from '../../text/text.ts';

/** A battle's row in the list. */
export interface Summary {
  id: number;
  scenario: string;
  title: string;
  /** The round and whose turn it is, and the same in words for when its scenario is gone. */
  status: Text;
  statusWords: string;
  /** When it was last played, in milliseconds. */
  date: number;
  /** How many entries are stored. */
  length: number;
  computer: readonly string[];
}

/** The save's text, up to the bracket that opens its log, is stored before the first entry. */
export const HEAD = -1;

export interface Battles extends DBSchema {
  summaries: { key: number; value: Summary };
  /** The pieces of each save's text, by the battle's id and their place in its log. */
  battle: { key: [number, number]; value: string };
}

export const piecesOf = (id: number, from = HEAD): IDBKeyRange =>
  IDBKeyRange.bound([id, from], [id, Infinity]);

type Untyped = IDBPTransaction<unknown, string[], 'versionchange'>;

/** Version 1 kept one battle, and beside it the text of one that could not be read. */
async function upgradeFromOne(transaction: Untyped) {
  const pieces = transaction.objectStore('battle');
  const head = (await pieces.get('head')) as { id: number; text: string } | undefined;
  const unread = (await pieces.get('unread')) as string | undefined;
  const keep = async (id: number, text: string, date: number, computer: string[]) => {
    const keys = (await pieces.getAllKeys(piecesOf(id))) as [number, number][];
    // A write that failed may have left a gap, and what comes after it cannot be played.
    const { length } = keys.filter(([, place], index) => place === index);
    await pieces.delete(piecesOf(id, length));
    await pieces.put(text, [id, HEAD]);
    const unknown = { scenario: '', title: '', status: '', statusWords: '' };
    const summary: Summary = { ...unknown, id, date, length, computer };
    await transaction.objectStore('summaries').put(summary);
  };
  const sides = localStorage.getItem('sandtable.computer')?.match(/[^,]+/g) ?? [];
  if (unread !== undefined) await keep(Math.random(), unread.slice(0, -2), Date.now() - 1, []);
  if (head) await keep(head.id, head.text, Date.now(), sides);
  await Promise.all([pieces.delete('head'), pieces.delete('unread')]);
}

let connection: Promise<IDBPDatabase<Battles>> | undefined;

function forget(): void {
  connection?.then((open) => open.close()).catch(() => undefined);
  connection = undefined;
}

export function database(): Promise<IDBPDatabase<Battles>> {
  connection ??= openDB<Battles>('sandtable-battle', 2, {
    upgrade(open, from, _, transaction) {
      open.createObjectStore('summaries', { keyPath: 'id' });
      if (from === 0) open.createObjectStore('battle');
      else upgradeFromOne(transaction as unknown as Untyped).catch(() => transaction.abort());
    },
    blocking: forget,
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** Tells the other tabs that a battle has changed. */
export const tabs = new BroadcastChannel('sandtable-battles');

/** The last played comes first. A browser that keeps nothing has none. */
export async function summaries(): Promise<Summary[]> {
  try {
    return (await (await database()).getAll('summaries')).sort((a, b) => b.date - a.date);
  } catch {
    return [];
  }
}

/** The battle's file, whether or not it can be played. */
export async function saveText(id: number): Promise<string> {
  const [head = '', ...entries] = await (await database()).getAll('battle', piecesOf(id));
  return `${head}${entries.join()}]}`;
}

export async function deleteBattle(id: number): Promise<void> {
  const transaction = (await database()).transaction(['summaries', 'battle'], 'readwrite');
  await Promise.all([
    transaction.objectStore('summaries').delete(id),
    transaction.objectStore('battle').delete(piecesOf(id)),
    transaction.done,
  ]);
  tabs.postMessage(null);
}
