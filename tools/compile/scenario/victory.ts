import { Victory, type Side } from '../../../src/schema/scenario.ts';
import { say } from '../problems.ts';
import type { Section } from '../read/document.ts';
import { cellOf } from '../tables/rows.ts';
import { readSections, wholeRows, type ScenarioContext } from './context.ts';
import { nameSides } from './sides.ts';

const NEED_HEXES = ['hold', 'hold-at-end'];
const NEED_ROUNDS = ['hold-at-end', 'hold-out'];

/** What the rest of the scenario says; `sides` is absent when a mistake leaves them in doubt. */
export interface VictoryFacts {
  sides?: Side[];
  hasRounds: boolean;
}

/** `## Victory` */
export function readVictory(sections: Section[], facts: VictoryFacts, context: ScenarioContext) {
  const { report } = context;
  const rows = readSections(sections, Victory, context);
  nameSides(rows, facts.sides, context);
  let { hasRounds } = facts;
  for (const row of rows) {
    const { whole } = row;
    if (!whole) continue;
    const { condition, count = 0 } = whole;
    whole.hexes = [...new Set(whole.hexes)];
    const { length } = whole.hexes;
    if (NEED_HEXES.includes(condition) && !length) {
      report.add(cellOf(row, 'hexes'), 'empty-cell', { column: 'Hexes' });
    } else if (NEED_HEXES.includes(condition) && count > length) {
      const wanted = say('wanted.whole', { minimum: 1, maximum: length });
      report.add(cellOf(row, 'count'), 'bad-value', { column: 'Count', found: count, wanted });
    }
    if (condition === 'losses' && !count) {
      report.add(cellOf(row, 'count'), 'empty-cell', { column: 'Count' });
    }
    const waits = NEED_ROUNDS.includes(condition) || (condition === 'points' && !count);
    if (waits && !hasRounds) {
      report.add(cellOf(row, 'condition'), 'needs-rounds', { found: condition });
      hasRounds = true;
    }
  }
  return wholeRows(rows);
}
