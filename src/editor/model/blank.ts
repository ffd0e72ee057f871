import type { RulesData } from '../../engine/setup/rules-data.ts';
import { blankScenario as emptyScenario } from '../../games/free-play.ts';
import type { GridShape } from '../../hex/grid.ts';
import type { Scenario } from '../../schema/scenario.ts';

/** The id of a scenario that has never been saved. Saving makes one from its title. */
export const UNSAVED = 'untitled';

/** A map of open ground, with the game's first two nations as its sides. */
export function blankScenario(rules: RulesData, shape: GridShape, title: string): Scenario {
  const sides = rules.tables.nations.slice(0, 2).map(({ id }) => ({ id, nations: [id] }));
  const empty = emptyScenario(rules.ruleset, shape.grid, shape.columns, shape.rows);
  return { ...empty, id: UNSAVED, title, sides };
}
