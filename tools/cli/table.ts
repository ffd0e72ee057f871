import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { Library } from '../../src/games/library.ts';
import type { Pack } from '../../src/schema/pack.ts';
import { msg } from '../../src/text/text.ts';
import { isLanguagePack } from '../../src/text/shipped.ts';
import { isError, type Problem } from '../compile/compile.ts';
import { inLanguage } from '../compile/message.ts';
import { scenarioSources } from '../compile/scenario-sources.ts';
import { builtInFolder, compilePath, messageFiles, packageRoot, readSources } from './load.ts';
import { formatProblem, printProblems } from './report.ts';
import { watchPath } from './watch.ts';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4173;
const TYPES = new Map([
  ['html', 'text/html'],
  ['js', 'text/javascript'],
  ['css', 'text/css'],
  ['json', 'application/json'],
]);

/** Only a plain name is served, so no request reaches outside the table's own folder. */
function fileAt(path: string): [string?, string?] {
  const [, name, extension = ''] =
    /^\/([\w-]+\.(\w+))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  return TYPES.has(extension) ? [name, TYPES.get(extension)] : [];
}

/** The last packs that compiled, and the problems of the last try. */
class ServedPacks {
  library: Library = { builtIn: [], own: [] };
  /** Served one at a time, when the table asks. */
  languages: Pack[] = [];
  problems: Problem[] = [];

  constructor(private readonly path?: string) {
    this.compile();
  }

  compile(): void {
    const { packs, builtIn, problems } = compilePath(this.path ?? builtInFolder());
    this.problems = problems;
    if (problems.some(isError)) return;
    const [shipped, own] = builtIn.length > 0 ? [builtIn, packs] : [packs, []];
    this.library = { builtIn: shipped.filter((pack) => !isLanguagePack(pack)), own };
    this.languages = shipped.filter(isLanguagePack);
  }

  /** Each scenario's Markdown as it now stands on the disk. */
  get sources(): string {
    try {
      const paths = [builtInFolder(), ...(this.path === undefined ? [] : [this.path])];
      return JSON.stringify(scenarioSources(paths.flatMap(readSources)));
    } catch {
      return '{}';
    }
  }

  get json(): string {
    const problems = this.problems.map(formatProblem).join('\n\n');
    return JSON.stringify({ ...this.library, problems, live: true });
  }
}

function serverOf(served: ServedPacks, listeners: Set<ServerResponse>): Server {
  return createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const [file, type] = fileAt(path);
    const language = served.languages.find(({ id }) => path === `/${id}.json`);
    const reply = (status: number, contentType = 'text/plain'): ServerResponse =>
      response.writeHead(status, {
        'content-type': `${contentType}; charset=utf-8`,
        'cache-control': 'no-store',
      });
    // Another site's page could otherwise reach the table by pointing its own name at loopback.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(request.headers.host ?? '')) reply(403).end();
    else if (path === '/library.json') reply(200, 'application/json').end(served.json);
    else if (path === '/sources.json') reply(200, 'application/json').end(served.sources);
    else if (language) reply(200, 'application/json').end(JSON.stringify(language));
    else if (path === '/changes') {
      listeners.add(reply(200, 'text/event-stream'));
      response.on('close', () => listeners.delete(response)).flushHeaders();
    } else if (file === undefined) reply(404).end();
    else {
      try {
        const content = readFileSync(join(packageRoot(), 'dist', 'table', file));
        reply(200, type).end(content);
      } catch {
        if (path === '/') reply(503).end(inLanguage(msg('cli.not-built')));
        else reply(404).end();
      }
    }
  });
}

function listen(server: Server, port: number): Promise<Error | undefined> {
  return new Promise((resolve) => {
    server.once('error', resolve).listen(port, LOOPBACK, () => resolve(undefined));
  });
}

async function table(
  path: string | undefined,
  { port, json }: { port?: number; json: boolean },
): Promise<void> {
  const served = new ServedPacks(path);
  if (served.problems.some(isError)) {
    printProblems(served.problems, json);
    return;
  }
  const listeners = new Set<ServerResponse>();
  const server = serverOf(served, listeners);
  let failure = await listen(server, port ?? USUAL_PORT);
  if (failure && port === undefined) failure = await listen(server, 0);
  if (failure) {
    console.error(
      inLanguage(msg('cli.no-port', { port: String(port ?? 0), why: failure.message })),
    );
    process.exitCode = 1;
    return;
  }
  const report = (): void =>
    served.problems.forEach((problem) => console.error(formatProblem(problem)));
  const rebuild = (): void => {
    served.compile();
    report();
    for (const listener of listeners) listener.write('data: changed\n\n');
  };
  const messages = served.languages.flatMap(({ language }) =>
    Object.values(messageFiles(language)),
  );
  for (const each of [path ?? builtInFolder(), ...messages]) watchPath(each, rebuild);
  report();
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(json ? JSON.stringify({ url }) : inLanguage(msg('cli.serving', { url })));
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError(inLanguage(msg('cli.bad-port')));
}

export function registerTable(program: Command): void {
  program
    .command('table')
    .description(inLanguage(msg('help.table')))
    .argument('[path]', inLanguage(msg('help.path')))
    .option('--port <number>', inLanguage(msg('help.port', { port: String(USUAL_PORT) })), readPort)
    .option('--json', inLanguage(msg('help.json')), false)
    .action(table);
}
