// The page's files, and the packs that it plays at one screen. None takes a key.
import type { ServerResponse } from 'node:http';
import fastifyStatic from '@fastify/static';
import { refusal } from '../../src/engine/refusal.ts';
import type { Library } from '../../src/games/library.ts';
import type { Pack } from '../../src/schema/pack.ts';
import type { App } from './http.ts';
import { Refused } from './refused.ts';

/** The packs as they now stand, which change when an author saves a file. */
export interface Served {
  readonly library: Library;
  /** Served one at a time, when the table asks. */
  readonly languages: Pack[];
  /** Those of the last try at compiling, in words. */
  readonly report: string;
  /** Each scenario's Markdown, by its id. */
  readonly sources: Record<string, string>;
  onChange(listener: () => void): void;
}

/** Only a plain name is served, so no request reaches outside the page's folder. */
const FILE = /^[\w-]+\.(html|js|css|json)$/;

export async function pageRoutes(app: App, served: Served, root: string): Promise<void> {
  await app.register(fastifyStatic, { root, serve: false, suppressWarning: true });
  app.get('/', (_, reply) => reply.sendFile('index.html'));
  app.get('/library.json', () => ({ ...served.library, problems: served.report, live: true }));
  app.get('/sources.json', () => served.sources);
  app.get<{ Params: { file: string } }>('/:file', ({ params: { file } }, reply) => {
    if (!FILE.test(file)) throw new Refused(404, refusal('no-such-page'));
    return served.languages.find(({ id }) => file === `${id}.json`) ?? reply.sendFile(file);
  });

  const listeners = new Set<ServerResponse>();
  served.onChange(() => listeners.forEach((listener) => listener.write('data: changed\n\n')));
  app.get('/changes', (_, reply) => {
    const { raw } = reply.hijack();
    listeners.add(
      raw.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }),
    );
    raw.on('close', () => listeners.delete(raw)).flushHeaders();
  });
}
