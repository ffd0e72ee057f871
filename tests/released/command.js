import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { saveAt } from './fixtures.js';

/** Runs the built command with `--json`. Paths in its answer have forward slashes. */
export function sandtable(cwd, line) {
  const args = [resolve('dist/cli/sandtable.js'), ...line.split(' '), '--json'];
  const slashed = (key, value) =>
    ['file', 'path'].includes(key) ? value.replaceAll('\\', '/') : value;
  return new Promise((done) => {
    execFile(process.execPath, args, { cwd }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    );
  }).then(({ status, stdout, stderr }) => {
    if (!stdout) throw new Error(`Status ${status}, and no answer. ${stderr}`);
    return { status, json: JSON.parse(stdout, slashed) };
  });
}

export function writeSaves(folder) {
  for (const name of ['toi-mill-crossing', 'fft2-ridge-road'])
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(saveAt(name)));
}
