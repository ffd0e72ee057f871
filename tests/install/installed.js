import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scenarioText } from '../support/battles.js';
import { Caller } from '../support/hosted.js';

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  return folder;
}

/** Checks, builds, simulates and serves a user's folder, by `command` in `cwd`. */
export async function expectToWork(cwd, command) {
  const run = (line) => JSON.parse(execSync(`${command} ${line} --json`, { cwd }));
  const forces = ['able | us | regular | A1', 'picket | germany | regular | C1'];
  mkdirSync(join(cwd, 'mine'));
  writeFileSync(
    join(cwd, 'mine/trial.md'),
    scenarioText({ map: '. . w', head: 'rounds: 1', forces }),
  );
  expect(run('check mine')).toEqual({ problems: [] });
  expect(run('build mine --out module')).toEqual({ problems: [] });
  expect(existsSync(join(cwd, 'module/module.json'))).toBe(true);
  expect(run('simulate mine/trial.md --games 2')).toMatchObject({ games: 2, errors: 0 });

  const options = { cwd, shell: true, detached: true };
  const server = spawn(`${command} table mine --port 0 --data battles --json`, options);
  onTestFinished(() => process.kill(-server.pid));
  const { url, hostKey } = JSON.parse((await once(server.stdout, 'data'))[0]);
  const { builtIn, own } = await (await fetch(`${url}library.json`)).json();
  expect(builtIn.flatMap(({ scenarios }) => scenarios)).toHaveLength(12);
  expect(own[0].scenarios[0].id).toBe('trial');
  expect((await fetch(`${url}table.js`)).status).toBe(200);

  // This takes the store, the socket and the computer's worker.
  const body = { scenario: 'trial', computer: ['us'] };
  const { seats } = await new Caller(url, hostKey).post('/api/battles', body);
  const page = new Caller(url, seats.germany).connect();
  await expect.poll(() => page.updates.length, { timeout: 60_000 }).toBeGreaterThan(1);
}
