// The page's files. None takes a key, and none is counted, since behind a proxy a stranger could use the count up.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { refusal } from '../../src/engine/refusal.ts';
import { msg } from '../../src/text/text.ts';
import { textFor, type App } from './http.ts';
import type { Served } from './library-routes.ts';
import { Refused } from './refused.ts';

/** Only a plain name is served, so no request reaches outside the page's folder. */
const FILE = /^[\w-]+\.(html|js|css|json)$/;
const INDEX = 'index.html';

export async function pageRoutes(app: App, served: Served, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    serve: false,
    suppressWarning: true,
    cacheControl: false,
  });
  app.get('/', (_, reply) =>
    existsSync(join(root, INDEX))
      ? reply.sendFile(INDEX)
      : reply.code(503).send(textFor()(msg('cli.not-built'))),
  );
  app.get<{ Params: { file: string } }>('/:file', ({ params: { file } }, reply) => {
    if (!FILE.test(file)) throw new Refused(404, refusal('no-such-page'));
    return served.languages.find(({ id }) => file === `${id}.json`) ?? reply.sendFile(file);
  });
}
