// What the first release wrote: see tests/fixtures/release-1/README.md.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';

export const pathOf = (name) =>
  fileURLToPath(new URL(`../fixtures/release-1/${name}`, import.meta.url));

export function read(name) {
  const bytes = readFileSync(pathOf(name));
  return JSON.parse(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

let last;

/** A log only grows, so its first `length` entries are the save that was written at that moment. */
export function saveAt(battle, length) {
  if (last?.battle !== battle) last = { battle, save: read(`battles/${battle}.battle.json.gz`) };
  return { ...last.save, log: last.save.log.slice(0, length) };
}

/** A user's folder, with a copy of the inputs, and each of `zips` unpacked under its own name. */
export function userFolder(...zips) {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  cpSync(pathOf('inputs'), folder, { recursive: true });
  for (const zip of zips) {
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(pathOf(`${zip}.zip`))))) {
      const path = join(folder, zip, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
  }
  return { folder, remove: () => rmSync(folder, { recursive: true }) };
}
