import type { Battle } from '../../engine/battle/battle.ts';
import { fileNameOf, saveOf } from '../../engine/saves/save.ts';
import { msg } from '../../text/messages.ts';
import { openEditor } from '../editor/open.ts';
import { packStore } from '../packs/pack-store.ts';
import { report } from '../language/text.ts';

export function exportBattle(battle: Battle): void {
  const text = JSON.stringify(saveOf(battle));
  foundry.utils.saveDataToFile(text, 'application/json', fileNameOf(battle));
}

/** Opens the position in the editor, as a scenario that starts here. */
export async function saveAsScenario({ setup, state }: Battle): Promise<void> {
  try {
    const { scenarioAt } = await import('../../library/position.ts');
    const { id } = setup.scenario;
    await openEditor({
      scenario: scenarioAt(setup, state, id),
      source: await packStore.sourceOf(id),
    });
  } catch (error) {
    report(msg('library.not-loaded'), error);
  }
}
