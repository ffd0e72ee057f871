// Pushes a seat's updates, room and chat to its pages. Requests go the other way by HTTP.
import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { refusal } from '../../src/engine/refusal.ts';
import type { Greeting, Pushed } from '../../src/session/online/protocol.ts';
import type { Battles, Seated } from './battles.ts';
import { viewerOf } from './hosted-battle.ts';
import { Refused } from './refused.ts';

type Page = Socket<Record<string, never>, Pushed>;

function follow(page: Page, { hosted, seat }: Seated, since: number): void {
  const { chat, present } = hosted;
  const sent = { updates: since, room: '', lines: 0 };
  const sendRoom = (): void => {
    const room = hosted.room(seat);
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
  sendUpdates();
  sendChat();
  hosted.emit('room');
  hosted.on('played', sendUpdates).on('room', sendRoom).on('revoked', revoke);
  chat.on('said', sendChat);
  page.on('disconnect', () => {
    hosted.off('played', sendUpdates).off('room', sendRoom).off('revoked', revoke);
    chat.off('said', sendChat);
    present.splice(present.indexOf(seat.id), 1);
    hosted.emit('room');
  });
}

async function greet(page: Page, battles: Battles): Promise<void> {
  const { token, since } = page.handshake.auth as Partial<Record<keyof Greeting, unknown>>;
  try {
    const seated = await battles.seated(typeof token === 'string' ? token : '');
    if (page.connected)
      follow(page, seated, Number.isSafeInteger(since) ? Math.max(0, Number(since)) : 0);
  } catch (error) {
    if (error instanceof Refused) page.emit('refused', error.refusal);
    else console.warn('Sandtable:', error);
    page.disconnect();
  }
}

export function pushFrom(server: HttpServer, battles: Battles): Server {
  const io = new Server<Record<string, never>, Pushed>(server, {
    path: '/api/push',
    serveClient: false,
    transports: ['websocket'],
    // A page sends nothing but its greeting.
    maxHttpBufferSize: 1024,
    connectTimeout: 10_000,
  });
  io.on('connection', (page) => void greet(page, battles));
  return io;
}
