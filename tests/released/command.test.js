// The command's JSON in the first release, and the folders that it wrote. Keys may be added.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveTable } from '../support/table.js';
import { rowsOf } from '../support/translation.js';
import { sandtable, writeSaves } from './command.js';
import { read, userFolder } from './fixtures.js';
import { promised, shapeOf } from './promised.js';

const recorded = read('command.json.gz');
const casesOf = (...commands) =>
  recorded.filter(({ line }) => commands.includes(line.split(' ')[0]));
let user;

beforeAll(() => {
  user = userFolder('translation');
  writeSaves(user.folder);
});
afterAll(() => user.remove());

async function answerTo({ line, status }) {
  const run = await sandtable(user.folder, line);
  expect(run.status).toBe(status);
  return run.json;
}

describe.concurrent('the released command', () => {
  it.each(casesOf('check', 'build', 'reach', 'sight', 'odds', 'import', 'translate'))(
    'answers $line alike',
    async (known) => expect(await answerTo(known)).toMatchObject(promised(known.json)),
  );

  it.each(casesOf('replay'))('answers $line alike', async (known) => {
    // The log may be told in more lines or fewer, but its rolls are the same.
    const rollsOnly = ({ log, ...rest }) => ({
      ...rest,
      log: log?.filter(({ dice }) => dice) ?? [],
    });
    expect(rollsOnly(await answerTo(known))).toMatchObject(promised(rollsOnly(known.json)));
  });

  it.each(casesOf('simulate'))('answers $line in the same shape, whoever wins', async (known) => {
    const json = await answerTo(known);
    const { scenario, seed, games, sides, players, errors } = known.json;
    expect(json).toMatchObject(shapeOf(known.json));
    expect(json).toMatchObject({ scenario, seed, games, sides, players, errors });
    expect(sides.reduce((sum, side) => sum + json.wins[side], json.draws)).toBe(games);
  });

  it('gives the address of the table', async () => {
    const [{ json }] = casesOf('table');
    const server = await serveTable();
    server.stop();
    expect(server.url.replace(/:\d+/, ':PORT')).toBe(json.url);
  });

  it('speaks a released translation, and keeps its work when it is updated', async () => {
    const { files, report, check } = read('translation.json');
    const { json } = await sandtable(user.folder, check.line);
    expect(json.problems[0].message).toContain(check.words);

    const updated = await answerTo({ line: 'translate de translation', status: 0 });
    expect(updated).toMatchObject({ problems: [], language: 'de', path: 'translation' });
    expect(updated.coverage.map(({ pack }) => pack)).toEqual(expect.arrayContaining(report));
    for (const [file, rows] of Object.entries(files)) {
      const now = rowsOf(join(user.folder, 'translation', file));
      for (const row of rows) expect(now.find(({ Key }) => Key === row.Key)).toMatchObject(row);
    }
    expect(readFileSync(join(user.folder, 'translation/pack.md'), 'utf8')).toContain('credit:');
  });
});
