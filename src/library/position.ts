// The hosts import this file on demand, which loads only the compiler's writer of positions.
import { scenarioAt } from '../../tools/compile/index.ts';
import type { Battle } from '../engine/battle/battle.ts';
import type { PackStore } from './pack-store.ts';

/** A battle as it stands, for the editor to open as a scenario that starts here. */
export async function startAt({ setup, state }: Battle, packStore: PackStore) {
  const { id } = setup.scenario;
  return { scenario: scenarioAt(setup, state, id), source: await packStore.sourceOf(id) };
}
