import { sideOf } from '../../engine/battle/opening.ts';
import type { Setup } from '../../engine/setup/rules-data.ts';

/** The setup less the enemy's secrets. Of the enemy's forces, the views show what may be known. */
export function setupFor(setup: Setup, side: string | undefined): Setup {
  const { scenario } = setup;
  const forces = scenario.forces.filter(({ nation }) => sideOf(scenario, nation) === side);
  return { ...setup, scenario: { ...scenario, forces } };
}
