// Asking to take back an order, and the answers. A request is stored, since by turns it may wait for days.
import { refusal, type Refusal } from '../../src/engine/refusal.ts';
import { sideName } from '../../src/engine/setup/sides.ts';
import type { Listing, UndoRequest } from '../../src/session/online/protocol.ts';
import { msg } from '../../src/text/text.ts';
import type { BattleRecord } from './database.ts';
import type { HostedBattle } from './hosted-battle.ts';
import { Refused } from './refused.ts';
import { computerAgrees, openRequestOf, sinceLastOrder } from './undo-rules.ts';

export type UndoAnswer = 'ask' | 'agree' | 'refuse';

const conflict = (why: Refusal): Refused => new Refused(409, why);

function asked({ battle }: HostedBattle, record: BattleRecord, side: string): UndoRequest {
  const { stateNumber, state, setup, computer } = battle;
  if (state.result) throw conflict(refusal('battle-over'));
  const open = openRequestOf(record);
  if (open?.side === side) return open;
  if (open) throw conflict(refusal('undo-asked'));
  if (record.undo?.stateNumber === stateNumber && record.undo.side === side)
    throw conflict(refusal('undo-refused'));
  const entries = sinceLastOrder(battle, side);
  if (entries.length === 0) throw conflict(refusal('nothing-to-undo'));
  if (computer.length > 0 && !computerAgrees(entries, side))
    throw conflict(refusal('computer-refuses'));
  const rolls = entries.filter(({ command }) => command.type === 'roll').length;
  const awaited = setup.scenario.sides.flatMap(({ id }) =>
    id === side || computer.includes(id) ? [] : id,
  );
  return { side, stateNumber, commands: entries.length - rolls, rolls, awaited };
}

function answered(record: BattleRecord, side: string, agrees: boolean): Listing['undo'] {
  const open = openRequestOf(record);
  if (!open || (agrees && open.side === side)) throw conflict(refusal('no-undo-asked'));
  if (agrees) return { ...open, awaited: open.awaited.filter((each) => each !== side) };
  return open.side === side ? undefined : { ...open, isRefused: true };
}

/** With `stateNumber`, the answer is only for the position that its sender saw. */
export async function answerUndo(
  hosted: HostedBattle,
  side: string,
  { answer, stateNumber }: { answer: UndoAnswer; stateNumber?: number },
): Promise<Refusal | undefined> {
  const { store, chat, battle } = hosted;
  const outcome: Pick<Listing, 'undo'> = {};
  await store.update((record) => {
    if ((stateNumber ?? battle.stateNumber) !== battle.stateNumber)
      throw conflict(refusal('stale'));
    outcome.undo =
      answer === 'ask' ? asked(hosted, record, side) : answered(record, side, answer === 'agree');
    return [outcome];
  });
  const { undo } = outcome;
  const isAgreed = undo?.awaited.length === 0 && !undo.isRefused;
  const refused = isAgreed ? await hosted.takeBack(undo) : undefined;
  hosted.emit('room');
  if (undo?.isRefused)
    await chat.say(msg('hosted.undo-refused', { side: sideName(battle.setup, side) }));
  return refused;
}
