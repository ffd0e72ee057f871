// The manual's shell examples and its links. Its other examples are run beside their subjects.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { playOut } from '../../src/games/play-out.ts';
import { saveOf } from '../../src/engine/saves/save.ts';
import { folderOf } from '../compile/support.ts';
import { layerOf, tilesetOf, tmx } from '../compile/tiled-maps.ts';
import { builtInSetups, scenarioText } from '../support/battles.js';
import { PLAYERS } from '../support/players.js';

const PAGES = ['README.md', 'lang/README.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const SANDTABLE = `"${process.execPath}" "${resolve('dist/cli/sandtable.js')}"`;
/** These start the tests themselves, or are run by tests/install. */
const ELSEWHERE = /^(npm (start|test|run release )|FOUNDRY_URL=)/;

const linesIn = (text) =>
  [...text.matchAll(/^```sh\n(.*?)^```/gms)]
    .flatMap(([, block]) => block.trim().split('\n'))
    .map((line) => line.replace(/ +#.*/, ''))
    .filter((line) => !ELSEWHERE.test(line));

/** A command that plays many games plays one, and a benchmark the smallest scenario. */
function shortened(line) {
  if (!line.includes('bench:opponent')) return line.replace(/--games \d+/, '--games 1');
  const rest = line.replace(/ --(games|seed) \d+| --scenarios( \w[\w-]*)+/g, '');
  return `${rest} --scenarios mill-crossing --games 1`;
}

/** The files that the examples speak of. */
function readersFolder() {
  const mill = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing');
  const battle = playOut(mill, 1, { us: PLAYERS.random, germany: PLAYERS.random });
  const forces = ['able | us | regular, regular | A1', 'picket | germany | regular | D1'];
  return folderOf({
    'my-scenario.md': scenarioText({ map: '. . . w\n. . . .', head: 'rounds: 2', forces }),
    'mill-crossing.battle.json': JSON.stringify(saveOf(battle)),
    'hill.tmx': tmx(2, 1, tilesetOf('clear', 'woods'), layerOf([1, 2])),
  });
}

async function serves(command, cwd) {
  const server = spawn(`exec ${command} --port 0 --data battles --json`, { cwd, shell: true });
  try {
    const { url } = JSON.parse((await once(server.stdout, 'data'))[0]);
    return (await fetch(url)).ok;
  } finally {
    server.kill();
  }
}

describe('the manual', () => {
  it.each(PAGES.filter(({ text }) => linesIn(text).length > 0))(
    'has commands in $path that run in turn',
    async ({ text }) => {
      const folder = readersFolder();
      for (const line of new Set(linesIn(text).map(shortened))) {
        const command = line.replace(/^sandtable/, SANDTABLE);
        if (line.startsWith('sandtable table')) expect(await serves(command, folder)).toBe(true);
        else {
          const cwd = line.startsWith('npm') ? '.' : folder;
          const { status, stdout } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
          // One game cannot be evenly shared, and the benchmark fails when it misses a target.
          expect(status, line).toBe(/^Missed: /m.test(stdout) ? 1 : 0);
          expect(stdout, line).not.toBe('');
        }
      }
    },
  );

  it.each(PAGES)('has no broken link in $path', ({ path, text }) => {
    const anchorsIn = (file) =>
      Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm), ([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d -]/gu, '')
          .replaceAll(' ', '-'),
      );
    const prose = text.replace(/^( *)(`{3,}).*?^\1\2$/gms, '').replace(/`[^`\n]*`/g, '');
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
      ([, target, anchor]) => {
        const file = target ? join(dirname(path), target) : path;
        return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  it('lists every page in the README', () => {
    const unlisted = PAGES.slice(2).filter(({ path }) => !PAGES[0].text.includes(`(${path})`));
    expect(unlisted.map(({ path }) => path)).toEqual([]);
  });
});
