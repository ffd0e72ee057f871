// The records of the data folder. A key is a kind of record and an id, and a value is JSON.
import type { LogEntry } from '../../src/engine/battle/battle.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import type { ChatLine, Listing } from '../../src/session/online/protocol.ts';
import type { Level } from './data-folder.ts';
import { Disk } from './disk.ts';

/** What is kept of a battle besides its log. It is written again with each entry. */
export interface BattleRecord extends Listing {
  /** The id of its setup, which the battles of one scenario share. */
  setup: string;
  /** The format of saves that its log was begun in. */
  format: number;
  /** The digest of each seat's token. */
  digests: Record<string, string>;
  /** How many rematches have led to it. */
  rematches?: number;
  rematch?: { sides: string[]; battle?: string };
}

interface Records {
  setting: string;
  setup: Setup;
  battle: BattleRecord;
  entry: LogEntry;
  chat: ChatLine;
  /** By its digest. */
  token: { battle: string; seat: string };
}
type Kind = keyof Records;

/** With no value, the record is deleted. */
export type Change = { [K in Kind]: { kind: K; id: string; value?: Records[K] } }[Kind];

/** The id of a battle's nth entry or line, which sorts in order. */
export const nth = (battle: string, index: number): string =>
  `${battle}/${String(index).padStart(8, '0')}`;

/** The keys that begin with a prefix and `/`, after which comes `0`. */
const under = (prefix: string) => ({ gt: `${prefix}/`, lt: `${prefix}0` });

async function valuesUnder<T>(level: Level, prefix: string): Promise<T[]> {
  return (await level.values(under(prefix)).all()).map((text) => JSON.parse(text) as T);
}

export class Database {
  readonly disk: Disk;

  constructor(readonly folder: string) {
    this.disk = new Disk(folder);
  }

  /** Whether anything was ever hosted from the folder. */
  get exists(): boolean {
    return this.disk.exists;
  }

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    // Every request looks up a token, and the read costs far less than a trip to another thread.
    const text = await this.disk.read((level) => Promise.resolve(level.getSync(`${kind}/${id}`)));
    return text === undefined ? undefined : (JSON.parse(text) as Records[K]);
  }

  has(kind: Kind, id: string): Promise<boolean> {
    return this.disk.read((level) => level.has(`${kind}/${id}`));
  }

  /** The records of a kind in the order of their ids, or only one battle's entries or lines. */
  all<K extends Kind>(kind: K, battle?: string): Promise<Records[K][]> {
    const prefix = battle === undefined ? kind : `${kind}/${battle}`;
    return this.disk.read((level) => valuesUnder(level, prefix));
  }

  /** As `all`, for a table that may never host. */
  peek<K extends Kind>(kind: K): Promise<Records[K][]> {
    return this.disk.peek((level) => valuesUnder(level, kind));
  }

  async count(kind: Kind): Promise<number> {
    return (await this.disk.read((level) => level.keys(under(kind)).all())).length;
  }

  /** Makes all of the changes or none, and resolves once they are on the disk. */
  write(changes: readonly Change[]): Promise<void> {
    const pairs = changes.map(
      ({ kind, id, value }) =>
        [`${kind}/${id}`, value === undefined ? undefined : JSON.stringify(value)] as const,
    );
    return this.disk.write(new Map(pairs));
  }

  /** Deletes the records whose keys begin with the prefixes, and rewrites the files that held them. */
  async erase(prefixes: readonly `${Kind}/${string}`[]): Promise<void> {
    const ranges = prefixes.map((prefix) => ({ gte: prefix, lt: `${prefix}0` }));
    const compact = async (level: Level): Promise<void> => {
      for (const { gte, lt } of ranges) await level.compactRange(gte, lt);
    };
    const keys = await this.disk.read(async (level) => {
      // A value and its deletion that leave the log for the same file would both stay there.
      await compact(level);
      return Promise.all(ranges.map((range) => level.keys(range).all()));
    });
    await this.disk.write(new Map(keys.flat().map((key) => [key, undefined])));
    // The records are gone, even if the disk is now too full for this.
    await this.disk.read(compact).catch(() => undefined);
  }

  close(): Promise<void> {
    return this.disk.close();
  }
}
