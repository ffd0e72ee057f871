import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { problemAt, startOf, type Problem } from '../compile/problems.ts';

/** Lists what builds have written to a folder. Nothing else there is ever replaced or removed. */
export const OUTPUT_LIST = '.sandtable-output.json';

/** A file's text, or a function that fills a folder which belongs to the build as a whole. */
export type Output = Map<string, string | ((folder: string, scratch: string) => Promise<void>)>;

/** The code of an error from the file system, such as `EACCES`. Any other error is thrown on. */
export function systemCode(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  return code;
}

export const unwritable = (path: string, error: unknown): Problem =>
  problemAt(startOf(path), 'unwritable', { reason: systemCode(error) });

const isThere = (path: string): boolean => !!fs.lstatSync(path, { throwIfNoEntry: false });

function readOutputList(out: string): string[] {
  try {
    const entries: unknown = JSON.parse(fs.readFileSync(join(out, OUTPUT_LIST), 'utf8'));
    // Only the kinds of path that a build writes, so that an edited list cannot delete others.
    const own =
      /^((data|lang|sheets|schemas)\/)?\w[\w-]*(\.[\w-]+)*\.(json|html)$|^(packs\/)?reference$/;
    const all: unknown[] = Array.isArray(entries) ? entries : [];
    return all.filter((entry) => typeof entry === 'string').filter((entry) => own.test(entry));
  } catch {
    return [];
  }
}

/** Moves the old entries out and the new ones in; after any failure, moves them all back. */
function swap(out: string, stage: string, old: string[], fresh: string[]): void {
  const moves: [string, string][] = [];
  function move(from: string, to: string): void {
    fs.mkdirSync(dirname(to), { recursive: true });
    fs.renameSync(from, to);
    moves.push([to, from]);
  }
  try {
    for (const entry of new Set([...fresh, ...old])) {
      if (isThere(join(out, entry))) move(join(out, entry), join(stage, 'old', entry));
      if (fresh.includes(entry)) move(join(stage, 'new', entry), join(out, entry));
    }
  } catch (error) {
    for (const [from, to] of moves.reverse()) fs.renameSync(from, to);
    throw error;
  }
}

/** Writes all of `output` into `out`, or changes nothing and says why. */
export async function writeOutput(out: string, output: Output): Promise<Problem[]> {
  const isNew = !fs.existsSync(out);
  let stage: string | undefined;
  try {
    const old = readOutputList(out);
    const entries = [...output.keys()];
    const foreign = entries.filter((entry) => !old.includes(entry) && isThere(join(out, entry)));
    if (foreign.length) {
      return foreign.map((entry) => problemAt(startOf(join(out, entry)), 'output-in-the-way'));
    }
    fs.mkdirSync(out, { recursive: true });
    // Staged inside the folder itself, so that every move stays on one disk.
    stage = fs.mkdtempSync(join(out, '.staging-'));
    const list = `${JSON.stringify(entries.toSorted(), null, 2)}\n`;
    for (const [entry, content] of [...output, [OUTPUT_LIST, list] as const]) {
      const path = join(stage, 'new', entry);
      fs.mkdirSync(dirname(path), { recursive: true });
      if (typeof content === 'string') fs.writeFileSync(path, content);
      else await content(path, fs.mkdtempSync(join(stage, 'scratch-')));
    }
    swap(out, stage, old, [...entries, OUTPUT_LIST]);
    return [];
  } catch (error) {
    return [unwritable(out, error)];
  } finally {
    if (stage) fs.rmSync(stage, { recursive: true, force: true });
    if (stage && isNew && !fs.existsSync(join(out, OUTPUT_LIST))) fs.rmdirSync(out);
  }
}
