// Whatever goes wrong, the answer is one of our refusals.
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { refusal } from '../../src/engine/refusal.ts';
import { answerOf } from './http.ts';
import { TooFast } from './rates.ts';
import { Refused } from './refused.ts';

/** A fault of our own says nothing of its cause, which may name a hidden unit. */
export function refusedFor(error: unknown): Refused {
  if (error instanceof Refused) return error;
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode < 500) return new Refused(statusCode, refusal('bad-request', { reason: message }));
  console.warn('Sandtable:', error);
  return new Refused(500, refusal('server-failed'));
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply) {
  const refused =
    error.statusCode === 413
      ? new Refused(413, refusal('too-large', { limit: request.routeOptions.bodyLimit / 1024 }))
      : refusedFor(error);
  if (refused instanceof TooFast) reply.header('retry-after', refused.seconds);
  if (refused.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.code(refused.status).send(answerOf(refused.refusal));
}

const STATUSES = new Map([
  ['ERR_HTTP_REQUEST_TIMEOUT', 408],
  ['HPE_HEADER_OVERFLOW', 431],
]);

/** For what never became a request: it was too slow, too long, or not HTTP. */
export function answerUnread({ code = '' }: NodeJS.ErrnoException, socket: Socket): void {
  const status = STATUSES.get(code) ?? 400;
  const reason = STATUS_CODES[status] ?? '';
  const body = JSON.stringify(answerOf(refusal('bad-request', { reason })));
  const head = [
    `HTTP/1.1 ${status} ${reason}`,
    'connection: close',
    'content-type: application/json; charset=utf-8',
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}
