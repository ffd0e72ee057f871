import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Journal } from '../compile/emit/journal.ts';

/** Writes a LevelDB compendium with Foundry's own tool, which reads its documents from files. */
export async function writeCompendium(journals: Journal[], folder: string, scratch: string) {
  // Loaded only here, since it brings a native library that no other command needs.
  const { compilePack } = await import('@foundryvtt/foundryvtt-cli');
  for (const journal of journals) {
    writeFileSync(join(scratch, `${journal._id}.json`), JSON.stringify(journal));
  }
  await compilePack(scratch, folder);
  // LevelDB's own log holds the time, and is all that would differ between two builds.
  rmSync(join(folder, 'LOG'), { force: true });
}
