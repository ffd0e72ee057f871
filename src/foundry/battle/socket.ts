import { isRecord, type Command } from '../../engine/battle/commands.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { adjudicate, isBusy, type ROLL_FOR_ME } from './authority.ts';
import { giveUpAuthority, isAuthority, claimAuthority } from './authority-window.ts';
import { checksumOf, hearOf } from './connection.ts';
import { SOCKET } from '../names.ts';
import { StoredBattle } from './store.ts';

/** Milliseconds between copies of a request, and how many are sent. */
const RETRY = 1500;
const TRIES = 20;
const REQUEST = /^\w{1,32}$/;

const waiting = new Map<string, (refused: Refusal | undefined) => void>();

/** Whether a command would be answered, without this window's taking charge for it. */
export const isHeard = (): boolean =>
  game.socket.connected && (game.user.isActiveGM ? isAuthority() : !!game.users.activeGM);

/** Sends a command to the active GM until they answer, and gives their refusal if there is one. */
export function submit(
  stored: StoredBattle,
  command: Command | typeof ROLL_FOR_ME,
  stateNumber: number,
): Promise<Refusal | undefined> {
  const message = { request: foundry.utils.randomID(), battle: stored.id, command, stateNumber };
  const { request } = message;
  if (!game.socket.connected) return Promise.resolve(refusal('offline'));
  if (game.user.isActiveGM) {
    if (!isAuthority()) claimAuthority();
    return adjudicate(stored, game.user, message);
  }
  if (!game.users.activeGM) return Promise.resolve(refusal('no-gm'));
  return new Promise((resolve) => {
    let tries = 0;
    const settle = (refused: Refusal | undefined): void => {
      clearInterval(timer);
      waiting.delete(request);
      resolve(refused);
    };
    const attempt = (): void => {
      const entry = stored.battle.log[stateNumber];
      if (entry) settle(entry.request === request ? undefined : refusal('stale'));
      else if (++tries > TRIES) settle(refusal(game.users.activeGM ? 'no-answer' : 'no-gm'));
      else if (game.socket.connected) game.socket.emit(SOCKET, message);
    };
    const timer = setInterval(attempt, RETRY);
    waiting.set(request, settle);
    attempt();
  });
}

async function answer(payload: Partial<Record<string, unknown>>, sender: User.Implementation) {
  const { request, battle, command, stateNumber } = payload;
  if (typeof request !== 'string' || !REQUEST.test(request) || typeof battle !== 'string') return;
  const stored = StoredBattle.find(battle) ?? refusal('not-a-save');
  const refused = isRefusal(stored)
    ? stored
    : await adjudicate(stored, sender, { request, command, stateNumber });
  game.socket.emit(SOCKET, { reply: request, refused: refused ?? null });
  if (refused?.code === 'stale') tellStateNumber(battle);
}

function tellStateNumber(battle: string): void {
  const stored = StoredBattle.readable(battle);
  if (!stored) return;
  const { stateNumber } = stored.battle;
  game.socket.emit(SOCKET, {
    reached: battle,
    stateNumber,
    gist: isBusy() ? null : checksumOf(stored),
  });
}

/** The sender is the id that the server adds, never one from the payload. */
async function receive(payload: unknown, senderId: string, onRelieved: () => void): Promise<void> {
  const sender = game.users.get(senderId);
  if (!isRecord(payload)) return;
  const { reply, refused, reached, stateNumber, gist, asks, probe } = payload;
  // The self-check asks whom this client takes the sender for, and whether it has a journal entry.
  if (typeof probe === 'string')
    game.socket.emit(SOCKET, { echo: probe, heard: senderId, holds: game.journal.has(probe) });
  if (!sender) return;
  if (payload.charge === true) {
    if (sender !== game.user) return;
    giveUpAuthority();
    onRelieved();
  } else if (typeof reply === 'string') {
    if (sender.isGM)
      waiting.get(reply)?.(isRecord(refused) && isRefusal(refused) ? refused : undefined);
  } else if (typeof reached === 'string') {
    if (sender.isGM && typeof stateNumber === 'number') hearOf(reached, stateNumber, gist);
  } else if (!isAuthority()) return;
  else if (typeof asks === 'string') tellStateNumber(asks);
  else await answer(payload, sender);
}

export function listen(onRelieved: () => void): void {
  game.socket.on(
    SOCKET,
    (payload: unknown, senderId: string) => void receive(payload, senderId, onRelieved),
  );
}
