// The files under --data. All are in folders of our own, since LevelDB deletes files whose names look like its own.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { refusal } from '../../src/engine/refusal.ts';
import { Refused } from './refused.ts';

export const DATA_FORMAT = 1;
export const PRIVATE = 0o700;

/** Bytes that must be free beyond those that opening needs, so that play does not stop again at once. */
const SPARE = 1 << 20;

export type Level = ClassicLevel;

const pathIn = (folder: string, file = ''): string => join(folder, 'battles', file);

/** Whether anything was ever hosted from the folder. */
export const holdsData = (folder: string): boolean => existsSync(pathIn(folder, 'FORMAT'));

async function writeSynced(path: string, content: string | Buffer): Promise<void> {
  const file = await open(path, 'w');
  try {
    await file.writeFile(content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** The format is in a plain file, since LevelDB cannot be opened without changing its folder. */
async function prepare(folder: string): Promise<void> {
  const path = pathIn(folder, 'FORMAT');
  if (!holdsData(folder)) {
    await mkdir(pathIn(folder), { recursive: true, mode: PRIVATE });
    const draft = `${path}.${process.pid}`;
    await writeSynced(draft, `${DATA_FORMAT}\n`);
    await rename(draft, path);
  }
  const format = Number(await readFile(path, 'utf8'));
  if (format > DATA_FORMAT) throw new Refused(503, refusal('newer-data', { path: folder }));
  if (format !== DATA_FORMAT) throw new Refused(503, refusal('no-data-format', { path }));
  // A restored copy may have lost its mode. Some file systems have none.
  await chmod(pathIn(folder), PRIVATE).catch(() => undefined);
}

const causeOf = (error: unknown) => ((error as Error).cause ?? error) as NodeJS.ErrnoException;

export const reasonOf = (error: unknown): string => causeOf(error).message;

/** Makes the folder if there is none. It holds a lock until it is closed. */
export async function openLevel(folder: string): Promise<Level> {
  try {
    await prepare(folder);
    const level: Level = new ClassicLevel(pathIn(folder));
    await level.open();
    return level;
  } catch (error) {
    if (error instanceof Refused) throw error;
    const code = causeOf(error).code === 'LEVEL_LOCKED' ? 'data-in-use' : 'no-data';
    throw new Refused(503, refusal(code, { path: folder, reason: reasonOf(error) }));
  }
}

/** Rejects unless there is room to open LevelDB again, which copies its logs. Only a write shows a quota. */
export async function checkRoom(folder: string): Promise<void> {
  const logs = (await readdir(pathIn(folder))).filter((name) => name.endsWith('.log'));
  const stats = await Promise.all(logs.map((name) => stat(pathIn(folder, name))));
  const path = pathIn(folder, 'ROOM');
  try {
    // Random bytes, since a file system may compress.
    await writeSynced(path, randomBytes(stats.reduce((sum, { size }) => sum + size, SPARE)));
  } finally {
    await rm(path, { force: true });
  }
}
