import { OPEN_GROUND } from '../../../tools/compile/scenario/map.ts';
import type { RulesData } from '../../engine/setup/rules-data.ts';
import type { GridShape } from '../../hex/grid.ts';
import type { Scenario } from '../../schema/scenario.ts';

/** The id of a scenario that has never been saved. Saving makes one from its title. */
export const UNSAVED = 'untitled';

/** Open ground, and the game's first two nations to fight over it. */
export function blankScenario(rules: RulesData, shape: GridShape, title: string): Scenario {
  const { grid, columns, rows } = shape;
  const everywhere = <T>(value: T): T[] => Array<T>(columns * rows).fill(value);
  return {
    id: UNSAVED,
    ruleset: rules.ruleset,
    title,
    briefing: [],
    options: {},
    map: { grid, columns, rows, terrain: everywhere(OPEN_GROUND), levels: everywhere(0) },
    features: [],
    sides: rules.tables.nations.slice(0, 2).map(({ id }) => ({ id, nations: [id] })),
    forces: [],
    victory: [],
  };
}
