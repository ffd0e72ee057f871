import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import envPaths from 'env-paths';
import { msg } from '../../src/text/text.ts';
import { isError } from '../compile/compile.ts';
import { inLanguage } from '../compile/message.ts';
import type { App } from '../server/http.ts';
import { OpponentPool } from '../server/opponent-pool.ts';
import { tableServer } from '../server/server.ts';
import { newToken } from '../server/tokens.ts';
import { packageRoot } from './load.ts';
import { formatProblem, printProblems } from './report.ts';
import { ServedPacks } from './served-packs.ts';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4173;
const USUAL_DATA = envPaths('sandtable', { suffix: '' }).data;

interface Options {
  port?: number;
  host?: string;
  data?: string;
  json: boolean;
}

/** Gives the reason if it cannot. */
const listen = (app: App, host: string, port: number): Promise<Error | undefined> =>
  app.listen({ host, port }).then(
    () => undefined,
    (error: unknown) => error as Error,
  );

async function table(path: string | undefined, options: Options): Promise<void> {
  const { port, host = LOOPBACK, data = USUAL_DATA, json } = options;
  const served = new ServedPacks(path);
  if (served.problems.some(isError)) {
    printProblems(served.problems, json);
    return;
  }
  const built = (...steps: string[]) => join(packageRoot(), 'dist', ...steps);
  const hostKey = newToken();
  const { opponent } = new OpponentPool(built('cli', 'think.js'));
  const { app } = await tableServer({
    served,
    page: built('table'),
    data: resolve(data),
    hostKey,
    opponent,
  });
  let failure = await listen(app, host, port ?? USUAL_PORT);
  if (failure && port === undefined) failure = await listen(app, host, 0);
  if (failure) {
    console.error(
      inLanguage(msg('cli.no-port', { port: String(port ?? 0), why: failure.message })),
    );
    process.exitCode = 1;
    return;
  }
  const report = (): void => served.problems.forEach((each) => console.error(formatProblem(each)));
  served.onChange(report);
  served.watch();
  report();
  const url = `http://${host}:${(app.server.address() as AddressInfo).port}/`;
  const lines = [
    msg('cli.serving', { url }),
    msg('cli.host-link', { url: `${url}#host=${hostKey}` }),
  ];
  console.log(
    json ? JSON.stringify({ url, hostKey }) : lines.map((each) => inLanguage(each)).join('\n'),
  );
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
    .option('--host <address>', inLanguage(msg('help.host')))
    .option('--data <folder>', inLanguage(msg('help.data', { path: USUAL_DATA })))
    .option('--json', inLanguage(msg('help.json')), false)
    .action(table);
}
