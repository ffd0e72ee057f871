// The data folder: one LevelDB, in which a key is a kind of record and an id, and a value is JSON.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import type { LogEntry } from '../../src/engine/battle/battle.ts';
import { refusal } from '../../src/engine/refusal.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import type { ChatLine, Listing } from '../../src/session/online/protocol.ts';
import { Refused } from './refused.ts';

export const DATA_FORMAT = 1;

/** What is kept of a battle besides its log. It is written again with each entry. */
export interface BattleRecord extends Listing {
  /** The id of its setup, which the battles of one scenario share. */
  setup: string;
  /** The format of saves that its log was begun in. */
  format: number;
  /** The digest of each seat's token. */
  digests: Record<string, string>;
  rematch?: { sides: string[]; battle?: string };
}

interface Records {
  format: number;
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

type Level = ClassicLevel<string, unknown>;

/** It is opened when first needed, so that any number of tables can run while one of them hosts. */
export class Database {
  private opening?: Promise<Level>;

  constructor(readonly folder: string) {}

  /** Whether anything was ever hosted from the folder. */
  get exists(): boolean {
    return this.opening !== undefined || existsSync(join(this.folder, 'CURRENT'));
  }

  private async open(): Promise<Level> {
    const { folder } = this;
    const level: Level = new ClassicLevel(folder, { valueEncoding: 'json' });
    try {
      await level.open();
      const format = await level.get('format/');
      if (format === undefined) await level.put('format/', DATA_FORMAT, { sync: true });
      else if (format !== DATA_FORMAT)
        throw new Refused(503, refusal('newer-data', { path: folder }));
      return level;
    } catch (error) {
      await level.close();
      if (error instanceof Refused) throw error;
      const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      const args = { path: folder, reason: message };
      throw new Refused(503, refusal(code === 'LEVEL_LOCKED' ? 'data-in-use' : 'no-data', args));
    }
  }

  private level(): Promise<Level> {
    return (this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    return (await (await this.level()).get(`${kind}/${id}`)) as Records[K] | undefined;
  }

  /** The records of a kind in the order of their ids, or only one battle's entries or lines. */
  async all<K extends Kind>(kind: K, battle?: string): Promise<Records[K][]> {
    const prefix = battle === undefined ? kind : `${kind}/${battle}`;
    // `0` is the character after `/`.
    const values = (await this.level()).values({ gt: `${prefix}/`, lt: `${prefix}0` });
    return (await values.all()) as Records[K][];
  }

  /** Makes all of the changes or none, and resolves once they are on the disk. */
  async write(changes: readonly Change[]): Promise<void> {
    const operations = changes.map(({ kind, id, value }) => {
      const key = `${kind}/${id}`;
      return value === undefined
        ? { type: 'del' as const, key }
        : { type: 'put' as const, key, value };
    });
    await (await this.level()).batch(operations, { sync: true });
  }

  async close(): Promise<void> {
    const level = await this.opening?.catch(() => undefined);
    this.opening = undefined;
    await level?.close();
  }
}
