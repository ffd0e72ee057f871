// Only the active GM's client checks commands, rolls and writes, and it does one thing at a time.
import type { LogEntry } from '../../engine/battle/battle.ts';
import { isCommand, type Command } from '../../engine/battle/commands.ts';
import { wantsRealDice } from '../../engine/out-of-turn/real-dice.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { msg } from '../../text/messages.ts';
import type { Text } from '../../text/text.ts';
import { isAuthority } from './authority-window.ts';
import { mirror } from '../documents/mirror.ts';
import { rollDice } from '../dice/rolling.ts';
import { isPermitted } from '../settings.ts';
import type { StoredBattle } from './store.ts';
import { report } from '../language/text.ts';

/** In place of a command: the sender will not enter the dice that are waiting after all. */
export const ROLL_FOR_ME = 'roll-for-me';

/** `stateNumber` is that of the position that the sender saw, so a command sent twice acts once. */
export interface Request {
  request: string;
  command: unknown;
  stateNumber: unknown;
}

let queue: Promise<unknown> = Promise.resolve();
let jobs = 0;

export const isBusy = (): boolean => jobs > 0;

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  jobs++;
  const done = queue.then(work).finally(() => jobs--);
  queue = done.catch(() => undefined);
  return done;
}

function refuseSeat(stored: StoredBattle, user: User.Implementation, side = '') {
  return user.isGM || stored.seats.sidesOf(user).includes(side)
    ? undefined
    : refusal('not-your-seat');
}

function refuseSender(
  stored: StoredBattle,
  user: User.Implementation,
  command: Command,
): Refusal | undefined {
  const { battle } = stored;
  const leave = battle.needs(command);
  if (leave && !isPermitted(user, leave))
    return refusal(leave === 'gm' ? 'gm-only' : 'not-allowed');
  if (command.type !== 'roll')
    return refuseSeat(stored, user, 'side' in command ? command.side : '');
  if (!command.byHand || !wantsRealDice(battle.state)) return refusal('not-your-dice');
  return refuseSeat(stored, user, battle.state.prompt?.side);
}

function entryOf(
  stored: StoredBattle,
  user: User.Implementation,
  command: Command,
): LogEntry | Refusal {
  const { battle, seats } = stored;
  const entry =
    refuseSender(stored, user, command) ??
    battle.prepare(command, user.isGM ? [] : seats.othersOf(user));
  if (isRefusal(entry) || !user.isGM) return entry;
  const noted = (text: Text): LogEntry => ({
    ...entry,
    events: [{ type: 'note', text }, ...entry.events],
  });
  if (command.type === 'undo' && !command.force) {
    const own = seats.sidesOf(user).some((side) => !battle.refuseUndo(side));
    return own ? entry : noted(msg('log.undone', { rolls: 0 }));
  }
  if (battle.needs(command) === 'gm') return entry;
  const side = 'side' in command ? command.side : battle.state.prompt?.side;
  if (side === undefined || [...seats.sidesOf(user), ...seats.computer].includes(side))
    return entry;
  return noted(msg('log.answered-for', { side: sideName(battle.setup, side) }));
}

/** A failure here loses nothing: the log says what is still to do. */
async function rollAndMirror(stored: StoredBattle, request?: string): Promise<void> {
  if (!isAuthority()) return;
  await rollDice(stored, request).catch((error: unknown) =>
    report(msg('foundry.not-rolled'), error),
  );
  if (isAuthority())
    await mirror(stored).catch((error: unknown) => report(msg('foundry.not-mirrored'), error));
}

const pending = new WeakMap<StoredBattle, Promise<void>>();

/** On the client in charge, makes any roll that the battle waits for, and repairs its cards, actors and tokens. */
export function catchUp(stored: StoredBattle): Promise<void> {
  const work =
    pending.get(stored) ??
    inTurn(() => {
      pending.delete(stored);
      return rollAndMirror(stored);
    });
  pending.set(stored, work);
  return work;
}

export function adjudicate(
  stored: StoredBattle,
  user: User.Implementation,
  { request, command, stateNumber }: Request,
): Promise<Refusal | undefined> {
  return inTurn(async () => {
    const { battle } = stored;
    if (typeof stateNumber !== 'number') return refusal('malformed');
    // The answer to the first copy of this request was lost, perhaps in a reload.
    if (battle.log[stateNumber]?.request === request) return undefined;
    if (command !== ROLL_FOR_ME && !isCommand(command)) return refusal('malformed');
    if (stateNumber !== battle.stateNumber) return refusal('stale');
    if (!isAuthority()) return refusal('not-saved');
    if (command === ROLL_FOR_ME) {
      const { prompt } = battle.state;
      const refused =
        prompt?.kind === 'dice' ? refuseSeat(stored, user, prompt.side) : refusal('no-dice');
      if (!refused) await rollAndMirror(stored, request);
      return refused;
    }
    const entry = entryOf(stored, user, command);
    if (isRefusal(entry)) return entry;
    try {
      await stored.write({ ...entry, request });
    } catch (error) {
      console.warn('Sandtable:', error);
      return refusal('not-saved');
    }
    await rollAndMirror(stored);
    return undefined;
  });
}
