// What a hosted player may take back, alone or by consent. Each answer follows from what that side knows.
import type { Battle, LogEntry } from '../../src/engine/battle/battle.ts';
import { applyEvent, isToldTo } from '../../src/engine/battle/events.ts';
import type { State } from '../../src/engine/battle/state.ts';
import { isRefusal, refusal, type Refusal } from '../../src/engine/refusal.ts';
import { sideName } from '../../src/engine/setup/sides.ts';
import type { Listing, UndoRequest } from '../../src/session/online/protocol.ts';
import { msg } from '../../src/text/text.ts';
import { Refused } from './refused.ts';

export const openRequestOf = ({ undo, stateNumber }: Listing): UndoRequest | undefined =>
  undo?.stateNumber === stateNumber && !undo.isRefused ? undo : undefined;

/** Where a command has stopped: at whose question, and with the side's own units where. */
function stopOf({ round, phase, prompt, units }: State, side: string): string {
  const hexes = units.flatMap((unit) => (unit.side === side ? unit.hex : []));
  return JSON.stringify([round, phase, prompt?.side, prompt?.task.type, hexes]);
}

/**
 * Whether standing orders answered for the enemy during the side's last command. They leave no entry,
 * so the command is tried again on the side's view, which lacks them, to see if the enemy is asked
 * sooner. The view lacks hidden units too: a refusal on their account would give them away.
 */
function wasAnsweredByOrders(battle: Battle, side: string): boolean {
  const { game, referee, log, state, stateNumber } = battle;
  const last = battle.undoneTo(stateNumber, 0);
  const command = log[last - 1]?.command;
  if (command?.type !== 'decide' && command?.type !== 'aside') return false;
  const before = battle.stateAt(last - 1);
  // A setting made while the enemy decides moves nothing on.
  if (before.prompt?.side !== side) return false;
  const known = { ...game.view(before, side), agenda: before.agenda };
  const events = referee.eventsOf(known, command);
  if (isRefusal(events)) return false;
  const unanswered = events.reduce(applyEvent, known);
  const { kind, side: asked } = unanswered.prompt ?? {};
  return kind === 'decision' && asked !== side && stopOf(unanswered, side) !== stopOf(state, side);
}

/** Whether the last command in force is a setting that no player sent, as a battle by turns begins with. */
export function endsInTablesSetting(battle: Battle, stateNumber = battle.stateNumber): boolean {
  const last = battle.log[battle.undoneTo(stateNumber, 0) - 1];
  return last?.command.type === 'aside' && last.request === undefined;
}

/** The engine stops a side's undo at a roll, a sighting and the enemy's command. A hosted one stops at more. */
export function refuseFreeUndo(battle: Battle, side: string): Refusal | undefined {
  // Every secret has been shown.
  if (battle.state.result) return refusal('battle-over');
  if (battle.refuseUndo(side)) return undefined;
  if (endsInTablesSetting(battle)) return refusal('nothing-to-undo');
  return wasAnsweredByOrders(battle, side) ? refusal('undo-answered') : undefined;
}

/** The entries in force, newest first, as far back as the side's last order. None if it has given none. */
export function sinceLastOrder(battle: Battle, side: string): LogEntry[] {
  const entries: LogEntry[] = [];
  for (let at = battle.undoneTo(battle.stateNumber, 0); at > 0; at = battle.undoneTo(at, 1)) {
    const entry = battle.log[at - 1];
    if (!entry) break;
    entries.push(entry);
    if (entry.command.type === 'decide' && entry.command.side === side) return entries;
  }
  return [];
}

/** The entries of an agreed undo. Each command with its rolls is one undo, as a save requires. */
export function undosFor(battle: Battle, { side, commands, rolls }: UndoRequest): LogEntry[] {
  const { stateNumber, setup } = battle;
  const text = msg('log.undone-by-consent', { side: sideName(setup, side), commands, rolls });
  try {
    for (let left = commands; left > 0; left--) {
      const entry = battle.prepare({ type: 'undo', side, force: true });
      if (isRefusal(entry)) throw new Refused(409, entry);
      battle.append({ ...entry, events: left === 1 ? [{ type: 'note', text }] : [] });
    }
    return battle.log.slice(stateNumber);
  } finally {
    battle.truncate(stateNumber);
  }
}

/** The computer lets a slip be mended, but not dice be rolled again, nor a hidden unit be found for nothing. */
export const computerAgrees = (entries: readonly LogEntry[], side: string): boolean =>
  entries.every(
    ({ command, events }) =>
      command.type !== 'roll' &&
      !events.some((event) => event.type === 'revealed' && isToldTo(event, side)),
  );
