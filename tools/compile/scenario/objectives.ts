import { Type } from '@sinclair/typebox';
import { Objective } from '../../../src/schema/scenario.ts';
import type { Section } from '../read/document.ts';
import { readSections, uniqueBy, wholeRows, type ScenarioContext } from './context.ts';

const ObjectiveRow = Type.Object({
  ...Objective.properties,
  command: Type.Optional(Objective.properties.command),
  points: Type.Optional(Objective.properties.points),
});

/** `## Objectives` */
export function readObjectives(sections: Section[], context: ScenarioContext): Objective[] {
  const rows = readSections(sections, ObjectiveRow, context);
  uniqueBy(rows, 'hex', context);
  return wholeRows(rows).map((row) => Object.assign(row, { command: 0, points: 0, ...row }));
}
