// Pushes a seat's updates, room and chat to its pages. Requests go the other way by HTTP.
import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { refusal, type Refusal } from '../../src/engine/refusal.ts';
import { WATCH, type Greeting, type Pushed } from '../../src/session/online/protocol.ts';
import type { Battles, Seated } from './battles.ts';
import { refusedFor } from './errors.ts';
import type { Gate } from './gate.ts';
import { viewerOf } from './hosted-battle.ts';
import type { Limits } from './limits.ts';
import { isForThisTable, type Reach } from './origin.ts';
import { Refused } from './refused.ts';
import { roomFor } from './seen-listing.ts';

interface Sent extends Pushed {
  /** The server hangs up, and the page may try again later. */
  busy(refusal: Refusal): void;
}
type Page = Socket<Record<string, never>, Sent>;

function follow(page: Page, { hosted, seat }: Seated, since: number): void {
  const { chat, present } = hosted;
  const sent = { updates: since, room: '', lines: 0 };
  const sendRoom = (): void => {
    const room = roomFor({ hosted, seat });
    const text = JSON.stringify(room);
    if (text !== sent.room) page.emit('room', room);
    sent.room = text;
  };
  const sendUpdates = (): void => {
    const { updates, stateNumber } = hosted.feed(viewerOf(seat), sent.updates);
    if (updates.length > 0 || sent.room === '') page.emit('updates', updates);
    sent.updates = stateNumber;
    sendRoom();
  };
  const sendChat = (): void => {
    page.emit('chat', chat.lines.slice(sent.lines), sent.lines);
    sent.lines = chat.lines.length;
  };
  const revoke = (id = seat.id): void => {
    if (id !== seat.id) return;
    page.emit('refused', refusal('wrong-link'));
    page.disconnect();
  };
  present.push(seat.id);
  hosted.on('played', sendUpdates).on('room', sendRoom).on('revoked', revoke);
  chat.on('said', sendChat);
  page.on('disconnect', () => {
    hosted.off('played', sendUpdates).off('room', sendRoom).off('revoked', revoke);
    chat.off('said', sendChat);
    present.splice(present.indexOf(seat.id), 1);
    hosted.emit('room');
  });
  sendUpdates();
  sendChat();
  hosted.emit('room');
}

export interface Pushing {
  battles: Battles;
  gate: Gate;
  reach: Reach;
  limits: Limits;
}

function mustHaveRoom({ hosted, seat }: Seated, followed: number, limits: Limits): void {
  const limit = seat.id === WATCH ? limits.watcherConnections : limits.playerConnections;
  if (hosted.present.filter((id) => id === seat.id).length >= limit)
    throw new Refused(409, refusal('too-many-pages', { limit }));
  if (followed >= limits.connections)
    throw new Refused(503, refusal('table-full', { limit: limits.connections }));
}

export function pushFrom(server: HttpServer, { battles, gate, reach, limits }: Pushing): Server {
  const io = new Server<Record<string, never>, Sent>(server, {
    path: '/api/push',
    serveClient: false,
    transports: ['websocket'],
    // A page sends nothing but its greeting.
    maxHttpBufferSize: 1024,
    connectTimeout: limits.greetingTime,
    allowRequest: (request, answer) => answer(null, isForThisTable(request, reach)),
  });
  let followed = 0;

  async function greet(page: Page): Promise<void> {
    const greeting = page.handshake.auth as Partial<Record<keyof Greeting, unknown>>;
    const token = typeof greeting.token === 'string' ? greeting.token : '';
    const since = Number.isSafeInteger(greeting.since) ? Math.max(0, Number(greeting.since)) : 0;
    await gate.admitSeat(token, page.request.socket);
    const seated = await battles.seated(token);
    if (!page.connected) return;
    mustHaveRoom(seated, followed, limits);
    gate.countUpdates(token, seated.hosted.battle.stateNumber - since);
    followed++;
    page.on('disconnect', () => followed--);
    follow(page, seated, since);
  }

  io.on('connection', (page) => {
    // socket.io would keep the connection open, and nothing would count it.
    page.on('disconnect', () => page.conn.close());
    page.onAny(() => page.disconnect());
    greet(page).catch((error: unknown) => {
      const { status, refusal: why } = refusedFor(error);
      page.emit(status === 429 || status === 503 ? 'busy' : 'refused', why);
      page.disconnect();
    });
  });
  return io;
}
