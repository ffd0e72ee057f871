import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, type Command } from 'commander';
import { msg } from '../../src/text/text.ts';
import { inLanguage } from '../compile/message.ts';
import {
  KEY_VARIABLE,
  readData,
  readHost,
  readKey,
  readKeyFile,
  readPort,
  readUrl,
  USUAL_DATA,
  USUAL_PORT,
  type TableOptions,
} from './table-options.ts';

function keyInEnvironment(command: Command): string | undefined {
  const text = process.env[KEY_VARIABLE];
  try {
    return text === undefined ? undefined : readKey(text);
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    return command.error(`${KEY_VARIABLE}: ${error.message}`);
  }
}

async function table(
  path: string | undefined,
  { keyFile, ...options }: TableOptions & { keyFile?: string },
  command: Command,
): Promise<void> {
  const key = keyFile ?? keyInEnvironment(command);
  // On a large machine, V8 would let the heap grow to four times what the battles need.
  setFlagsFromString('--heap-growing-percent=50');
  // The server's libraries take longer to load than most commands take to run.
  const { serve } = await import('./serve.ts');
  await serve(path, { ...options, key });
}

export function registerTable(program: Command): void {
  program
    .command('table')
    .description(inLanguage(msg('help.table')))
    .argument('[path]', inLanguage(msg('help.path')))
    .option('--port <number>', inLanguage(msg('help.port', { port: String(USUAL_PORT) })), readPort)
    .option('--host <address>', inLanguage(msg('help.host')), readHost)
    .option('--url <address>', inLanguage(msg('help.url')), readUrl)
    .option('--data <folder>', inLanguage(msg('help.data', { path: USUAL_DATA })), readData)
    .option('--key-file <file>', inLanguage(msg('help.key-file')), readKeyFile)
    .option('--json', inLanguage(msg('help.json')), false)
    .action(table);
}
