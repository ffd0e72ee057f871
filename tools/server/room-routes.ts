// The routes for what players do together, and the host's for turn notices.
import { Type } from '@sinclair/typebox';
import { refusal } from '../../src/engine/refusal.ts';
import { UMPIRE_SEAT, WATCH, type HostedSeat } from '../../src/session/online/protocol.ts';
import { msg } from '../../src/text/text.ts';
import type { Battles } from './battles.ts';
import { oneLine } from './chat.ts';
import { answerOf, bearerOf, textFor, type App } from './http.ts';
import { Refused } from './refused.ts';
import { askRematch } from './rematch.ts';
import type { Limits } from './limits.ts';
import { answerUndo } from './undo.ts';
import type { Webhook } from './webhook.ts';

const UndoBody = Type.Object({
  answer: Type.Union([Type.Literal('ask'), Type.Literal('agree'), Type.Literal('refuse')]),
  stateNumber: Type.Optional(Type.Integer({ minimum: 0 })),
});

const WebhookBody = Type.Object(
  {
    url: Type.Optional(Type.Union([Type.String({ maxLength: 2000 }), Type.Null()])),
    address: Type.Optional(Type.String({ maxLength: 200 })),
  },
  { additionalProperties: false },
);

function sideAt({ side }: HostedSeat): string {
  if (side === undefined) throw new Refused(403, refusal('players-only'));
  return side;
}

/** `app` has checked the seat's token. */
export function roomRoutes(app: App, battles: Battles, limits: Limits): void {
  const line = Type.Object({ text: Type.String({ maxLength: limits.chatLine }) });
  app.post('/api/seat/chat', { schema: { body: line } }, async (request) => {
    const { hosted, seat } = await battles.seated(bearerOf(request));
    // Anybody may have the watchers' link, and nobody could tell which of them wrote.
    if (seat.id === WATCH) throw new Refused(403, refusal('watchers-only-read'));
    const text = oneLine(request.body.text);
    if (text === '') throw new Refused(400, refusal('empty-line'));
    await hosted.chat.type(seat.id, text, limits);
    return { ok: true };
  });

  const naming = Type.Object({ name: Type.String({ maxLength: limits.name }) });
  app.post('/api/seat/name', { schema: { body: naming } }, async (request) => {
    const { hosted, seat } = await battles.seated(bearerOf(request));
    if ([WATCH, UMPIRE_SEAT].includes(seat.id)) throw new Refused(403, refusal('players-only'));
    const name = oneLine(request.body.name) || undefined;
    await hosted.store.update(({ seats }) => [
      { seats: seats.map((each) => (each.id === seat.id ? { ...each, name } : each)) },
    ]);
    hosted.emit('room');
    return { ok: true };
  });

  app.post('/api/seat/undo', { schema: { body: UndoBody } }, async (request) => {
    const { hosted, seat } = await battles.seated(bearerOf(request));
    return answerOf(await answerUndo(hosted, sideAt(seat), request.body), hosted.battle.setup);
  });

  app.post('/api/seat/resign', async (request) => {
    const { hosted, seat } = await battles.seated(bearerOf(request));
    return answerOf(await hosted.resign(seat, sideAt(seat)), hosted.battle.setup);
  });

  app.post('/api/seat/rematch', async (request) => {
    const token = bearerOf(request);
    const seated = await battles.seated(token);
    return { ok: true, token: await askRematch(battles, { ...seated, token }, limits) };
  });
}

/** `app` has checked the host key. */
export function webhookRoutes(app: App, webhook: Webhook): void {
  app.get('/api/host/webhook', () => webhook.describe());

  app.put('/api/host/webhook', { schema: { body: WebhookBody } }, async ({ body }) => {
    await webhook.set(body);
    return { ok: true, ...(await webhook.describe()) };
  });

  app.post('/api/host/webhook/test', async () =>
    answerOf((await webhook.post(textFor()(msg('hosted.notice.test')))).refused),
  );
}
