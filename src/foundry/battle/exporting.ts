import type { Battle } from '../../engine/battle/battle.ts';
import { fileNameOf, saveOf } from '../../engine/saves/save.ts';
import { msg } from '../../text/text.ts';
import { openEditor } from '../editor/open.ts';
import { report } from '../language/text.ts';
import { packStore } from '../packs/pack-store.ts';

export function exportBattle(battle: Battle): void {
  const text = JSON.stringify(saveOf(battle));
  foundry.utils.saveDataToFile(text, 'application/json', fileNameOf(battle));
}

/** Opens the position in the editor, as a scenario that starts here. */
export async function saveAsScenario(battle: Battle): Promise<void> {
  try {
    const { startAt } = await import('../../library/position.ts');
    await openEditor(await startAt(battle, packStore));
  } catch (error) {
    report(msg('library.not-loaded'), error);
  }
}
