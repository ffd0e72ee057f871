import type { Battle } from '../engine/battle/battle.ts';
import type { Refusal } from '../engine/refusal.ts';
import { openSaveFile } from '../engine/saves/save-file.ts';
import { fileNameOf, saveOf } from '../engine/saves/save.ts';
import { gameOf } from '../games/registry.ts';
import { downloadFile } from '../ui/download.ts';

export async function openFile(file: Blob): Promise<Battle | Refusal> {
  return openSaveFile(new Uint8Array(await file.arrayBuffer()), gameOf);
}

export function download(battle: Battle): void {
  downloadFile(fileNameOf(battle), 'application/json', JSON.stringify(saveOf(battle)));
}
