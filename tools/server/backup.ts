// A backup holds every secret, so it is written beside the battles and never sent to the host's page.
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { refusal } from '../../src/engine/refusal.ts';
import { openLevel, PRIVATE, reasonOf, type Level } from './data-folder.ts';
import type { Database } from './database.ts';
import type { App } from './http.ts';
import { Refused } from './refused.ts';

/** An iterator reads the moment at which it was made, whatever is written meanwhile. */
async function copy(from: Level, folder: string): Promise<void> {
  const to = await openLevel(folder);
  const pairs = from.iterator({ highWaterMarkBytes: 1 << 20, fillCache: false });
  try {
    for (let some = await pairs.nextv(1000); some.length > 0; some = await pairs.nextv(1000)) {
      const puts = some.map(([key, value]) => ({ type: 'put' as const, key, value }));
      await to.batch(puts, { sync: true });
    }
  } finally {
    await pairs.close();
    await to.close();
  }
}

/** Gives the path of a new data folder, which has its name only once it is whole. */
async function backUp({ disk, folder }: Database): Promise<string> {
  const path = join(folder, 'backups', new Date().toISOString().replaceAll(':', '-'));
  const draft = `${path}.unfinished`;
  return disk.read(async (level) => {
    try {
      await mkdir(draft, { recursive: true, mode: PRIVATE });
      await copy(level, draft);
      await rename(draft, path);
      return path;
    } catch (error) {
      await rm(draft, { recursive: true, force: true }).catch(() => undefined);
      const reason = error instanceof Refused ? error.refusal.text : reasonOf(error);
      throw new Refused(507, refusal('backup-failed', { reason }));
    }
  });
}

/** For a scope that checks the host key. Requests that come during a backup share it. */
export function backupRoute(app: App, database: Database): void {
  let running: Promise<string> | undefined;
  app.post('/api/host/backup', async () => ({
    ok: true,
    folder: await (running ??= backUp(database).finally(() => (running = undefined))),
  }));
}
