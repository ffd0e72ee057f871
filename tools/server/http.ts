// What the routes have in common.
import type { Static, TSchema } from '@sinclair/typebox';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  FastifyTypeProvider,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { Refusal } from '../../src/engine/refusal.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import type { Answer } from '../../src/session/online/protocol.ts';
import type { Translate } from '../../src/text/text.ts';
import { viewer } from '../../src/text/viewer.ts';
import { englishPatterns } from '../compile/message.ts';

/** Types a request by its route's schema. */
export interface Schemas extends FastifyTypeProvider {
  validator: this['schema'] extends TSchema ? Static<this['schema']> : unknown;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  Schemas
>;

export const bearerOf = ({ headers }: Pick<FastifyRequest, 'headers'>): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

/** In the language that the server was started in. */
export const textFor = (setup?: Setup): Translate => viewer.textFor(setup, englishPatterns);

export function answerOf(refused: Refusal | undefined, setup?: Setup): Answer {
  if (!refused) return { ok: true };
  const { code, text } = refused;
  return { ok: false, code, message: textFor(setup)(text), text };
}
