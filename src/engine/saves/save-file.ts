import type { Battle } from '../battle/battle.ts';
import { refusal, type Refusal } from '../refusal.ts';
import { damaged, fault } from './damage.ts';
import { openSave } from './save.ts';

type GameOf = Parameters<typeof openSave>[1];

export function openSaveText(text: string, gameOf: GameOf): Battle | Refusal {
  try {
    return openSave(JSON.parse(text), gameOf);
  } catch (error) {
    if (!text.includes('sandtable-battle')) return refusal('not-a-save');
    return damaged(fault([], 'not-json', { error: String(error) }));
  }
}

/** Reads a save as people keep them: with or without a byte order mark, in UTF-8 or UTF-16. */
export function openSaveFile(bytes: Uint8Array, gameOf: GameOf): Battle | Refusal {
  const [first, second] = bytes;
  const order = first === 0xfe || first === 0 ? 'be' : first === 0xff || second === 0 ? 'le' : '';
  return openSaveText(new TextDecoder(order ? `utf-16${order}` : 'utf-8').decode(bytes), gameOf);
}
