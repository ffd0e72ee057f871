import { Type } from '@sinclair/typebox';
import { PlacedFeature } from '../../../src/schema/scenario.ts';
import type { Section } from '../read/document.ts';
import { cellOf, partOf, type ReadRow } from '../tables/rows.ts';
import { readSections, type ScenarioContext } from './context.ts';
import { hexList } from './hexes.ts';

const FeatureRow = Type.Object({
  ...PlacedFeature.properties,
  hexes: { ...PlacedFeature.properties.hexes, minItems: 1 },
});

/** A hex typed wrongly breaks the road on both of its sides, which is one mistake. */
function checkRoad(row: ReadRow<PlacedFeature>, { grid, report }: ScenarioContext): void {
  if (!grid) return;
  const hexes = row.values.hexes ?? [];
  for (let step = 1; step < hexes.length; step++) {
    const [from = '', to = ''] = [hexes[step - 1], hexes[step]];
    if (grid.touch(from, to)) continue;
    const near = grid.names(grid.neighbours(grid.find(from)));
    report.add(partOf(cellOf(row, 'hexes'), to), 'broken-road', { from, to, near: near.join(' ') });
    row.whole = undefined;
    step++;
  }
}

/** `## Features` */
export function readFeatures(sections: Section[], context: ScenarioContext) {
  const specs = {
    feature: { refers: ['features'] },
    hexes: { headings: ['Hexes', 'Hex'], notation: hexList(context.grid) },
  };
  const rows = readSections(sections, FeatureRow, specs, context);
  const kinds = new Map(context.rules.tables.features.map(({ id, kind }) => [id, kind]));
  for (const row of rows)
    if (kinds.get(row.whole?.feature ?? '') === 'road') checkRoad(row, context);
  return rows;
}
