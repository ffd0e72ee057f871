// The table's server: the page for anybody, battles for the host, and a feed for each seat.
import fastifyCompress from '@fastify/compress';
import Fastify, { type FastifyError } from 'fastify';
import { refusal } from '../../src/engine/refusal.ts';
import type { Opponent } from '../../src/session/host.ts';
import { systemClock, type Clock } from '../../src/session/request.ts';
import { Battles } from './battles.ts';
import { Database } from './database.ts';
import { HostKey } from './host-key.ts';
import { hostRoutes } from './host-routes.ts';
import { answerOf, type App, type Schemas } from './http.ts';
import { LIMITS, type Limits } from './limits.ts';
import { Notices } from './notices.ts';
import { pageRoutes, type Served } from './page-routes.ts';
import { pushFrom } from './push.ts';
import { Refused } from './refused.ts';
import { ROOM_LIMITS } from './room-limits.ts';
import { roomRoutes, webhookRoutes } from './room-routes.ts';
import { seatRoutes } from './seat-routes.ts';
import { Webhook } from './webhook.ts';

export interface ServerOptions {
  served: Served;
  /** The folders of the page's files, and of the battles. */
  page: string;
  data: string;
  hostKey: string;
  opponent: Opponent;
  clock?: Clock;
  limits?: Limits;
}

/** A fault of our own says nothing of its cause, which may name a hidden unit. */
function refusedBy(error: FastifyError): Refused {
  if (error instanceof Refused) return error;
  const { statusCode = 500, message } = error;
  if (statusCode < 500) return new Refused(statusCode, refusal('bad-request', { reason: message }));
  console.warn('Sandtable:', error);
  return new Refused(500, refusal('server-failed'));
}

/** It does not listen yet. */
export async function tableServer(options: ServerOptions): Promise<{ app: App; battles: Battles }> {
  const { served, page, data, opponent, clock = systemClock, limits = LIMITS } = options;
  const battles = new Battles(new Database(data), { opponent, clock }, limits);
  const roomLimits = { ...ROOM_LIMITS, ...limits };
  const webhook = new Webhook(battles.database, roomLimits);
  const notices = new Notices(battles, webhook, roomLimits);
  const key = new HostKey(options.hostKey);
  const app = Fastify({
    bodyLimit: limits.seatBody,
    forceCloseConnections: true,
    // A request means what it says, or is refused.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
  }).withTypeProvider<Schemas>();
  app.setErrorHandler((error: FastifyError, _, reply) => {
    const { status, refusal: why } = refusedBy(error);
    return reply.code(status).send(answerOf(why));
  });
  app.setNotFoundHandler((_, reply) => reply.code(404).send(answerOf(refusal('no-such-page'))));

  await pageRoutes(app, served, page);
  // Each group of routes has a scope of its own, for the hook that checks its key or token.
  await app.register((scope: App, _, done) => {
    hostRoutes(scope, { battles, key, limits, library: () => served.library });
    webhookRoutes(scope, webhook);
    done();
  });
  await app.register(async (scope: App) => {
    // A feed repeats nearly the same view hundreds of times.
    await scope.register(fastifyCompress, { threshold: 16_384, globalDecompression: false });
    seatRoutes(scope, battles, limits);
    roomRoutes(scope, battles, roomLimits);
  });
  const io = pushFrom(app.server, battles);
  app.addHook('preClose', (done) => {
    io.engine.close();
    notices.close();
    done();
  });
  app.addHook('onClose', () => battles.close());
  return { app, battles };
}
