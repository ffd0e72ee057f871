// What the first release wrote: see tests/fixtures/release-1/README.md.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export const pathOf = (name) =>
  fileURLToPath(new URL(`../fixtures/release-1/${name}`, import.meta.url));

export function read(name) {
  const bytes = readFileSync(pathOf(name));
  return JSON.parse(name.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}

/** A log only grows, so its first `length` entries are the save that was written at that moment. */
export function saveAt(battle, length) {
  const save = read(`battles/${battle}.battle.json.gz`);
  return { ...save, log: save.log.slice(0, length) };
}
