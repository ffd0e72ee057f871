// The routes under /api/seat. Each takes a seat's token, and gives only what that seat may know.
import { Type, type Static } from '@sinclair/typebox';
import { refusal } from '../../src/engine/refusal.ts';
import { saveOf } from '../../src/engine/saves/save.ts';
import { choicesOf } from '../../src/session/choices.ts';
import { viewIn } from '../../src/session/feed/feed.ts';
import { UMPIRE, type Viewer } from '../../src/session/feed/viewer.ts';
import { refereeOf } from '../../src/session/seat.ts';
import { listingOf, type Battles, type Seated } from './battles.ts';
import type { Gate } from './gate.ts';
import { viewerOf } from './hosted-battle.ts';
import { answerOf, bearerOf, textFor, type App } from './http.ts';
import type { Limits } from './limits.ts';
import { Refused } from './refused.ts';
import { listingFor, roomFor } from './seen-listing.ts';

const Draft = Type.Record(Type.String(), Type.Union([Type.String(), Type.Array(Type.String())]));

const FeedQuery = Type.Object({
  since: Type.Optional(Type.String({ pattern: '^\\d{1,9}$' })),
  /** Another's eyes: a side's, or with `all` the umpire's, or with an empty `side` a watcher's. */
  side: Type.Optional(Type.String()),
  all: Type.Optional(Type.String()),
});

const CommandBody = Type.Object({
  request: Type.String({ minLength: 1, maxLength: 200 }),
  stateNumber: Type.Integer({ minimum: 0 }),
  command: Type.Unknown(),
});

function mustShowAll({ hosted, seat }: Seated): void {
  if (!hosted.showsAllTo(seat)) throw new Refused(403, refusal('still-secret'));
}

function eyesOf(seated: Seated, { side, all }: Static<typeof FeedQuery>): Viewer {
  if (side === undefined && all === undefined) return viewerOf(seated.seat);
  mustShowAll(seated);
  const known = seated.hosted.battle.setup.scenario.sides.find(({ id }) => id === side);
  if (side && !known)
    throw new Refused(400, refusal('not-a-choice', { field: 'side', value: side }));
  return all === undefined ? known?.id : UMPIRE;
}

/** `app` has checked the seat's token. */
export function seatRoutes(app: App, battles: Battles, gate: Gate, limits: Limits): void {
  app.get('/api/seat', { schema: { querystring: FeedQuery } }, async (request) => {
    const seated = await battles.seated(bearerOf(request));
    const { query } = request;
    const feed = seated.hosted.feed(eyesOf(seated, query), Number(query.since ?? 0));
    gate.countUpdates(bearerOf(request), feed.updates.length);
    return feed;
  });

  app.get('/api/seat/room', async (request) => {
    const seated = await battles.seated(bearerOf(request));
    return { ...roomFor(seated), chat: seated.hosted.chat.lines };
  });

  app.get('/api/seat/listing', async (request) => {
    const { battle, seat } = await battles.placeOf(bearerOf(request));
    const listing = listingOf(await battles.record(battle));
    const reader = listing.seats.find(({ id }) => id === seat) ?? { id: seat };
    return { ...listingFor(listing, reader), own: seat };
  });

  app.get('/api/seat/save', async (request) => {
    const seated = await battles.seated(bearerOf(request));
    mustShowAll(seated);
    gate.countUpdates(bearerOf(request), seated.hosted.battle.stateNumber);
    return saveOf(seated.hosted.battle);
  });

  const choices = { body: Type.Object({ answers: Type.Optional(Draft) }) };
  app.post('/api/seat/choices', { schema: choices }, async (request) => {
    const { hosted, seat } = await battles.seated(bearerOf(request));
    const feed = hosted.feed(viewerOf(seat));
    const view = viewIn(feed);
    if (view.prompt?.kind !== 'decision' || view.prompt.side !== seat.side) return null;
    const others = hosted.store.seating.otherDivisions(seat);
    const { answers = {} } = request.body;
    const menu = refereeOf(feed).menuIn(view, view.prompt.side, answers, undefined, others);
    return others.includes(menu.form.division ?? '') ? null : choicesOf(menu, textFor(feed.setup));
  });

  app.post('/api/seat/commands', { schema: { body: CommandBody } }, async (request) => {
    const { hosted, seat } = await battles.seated(bearerOf(request));
    const { battle } = hosted;
    // A request for an earlier position is a repeat or is stale, and adds nothing.
    if (request.body.stateNumber >= limits.entries)
      return answerOf(refusal('too-long', { limit: limits.entries }));
    // Another seat's request of the same name is no repeat of this one.
    const named = { ...request.body, request: `${seat.id} ${request.body.request}` };
    return answerOf(await hosted.submit(seat, named), battle.setup);
  });
}
