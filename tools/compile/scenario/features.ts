import { Type } from '@sinclair/typebox';
import type { Grid } from '../../../src/hex/grid.ts';
import { PlacedFeature, PlacedHexside } from '../../../src/schema/scenario.ts';
import { badValue, mistake, readEach, splitList } from '../cells/mistake.ts';
import { say, type Place } from '../problems.ts';
import type { Section } from '../read/document.ts';
import type { Notation } from '../ruleset.ts';
import { cellOf, partOf, type ReadRow } from '../tables/rows.ts';
import { readSections, sectionsFor, wholeRows, type ScenarioContext } from './context.ts';
import { readHex } from './hexes.ts';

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
  const rows = readSections(sections, FeatureRow, context);
  const kinds = new Map(context.rules.tables.features.map(({ id, kind }) => [id, kind]));
  for (const row of rows)
    if (kinds.get(row.whole?.feature ?? '') === 'road') checkRoad(row, context);
  return rows;
}

const HexsideRow = Type.Object({
  ...PlacedHexside.properties,
  between: { ...PlacedHexside.properties.between, minItems: 1 },
});

function readPair(text: string, grid?: Grid): string[] {
  const halves = text.split('/');
  if (halves.length !== 2 || halves.includes('')) throw badValue(text, say('wanted.pair'));
  const [from = '', to = ''] = readEach(halves, (half) => readHex(half, grid));
  if (grid && !grid.touch(from, to)) {
    const near = grid.names(grid.neighbours(grid.find(from)));
    throw mistake('not-neighbours', { found: text, from, to, near: near.join(' ') });
  }
  return [from, to];
}

const pairList = (grid?: Grid): Notation => ({
  read: (text) =>
    readEach(splitList(text.replace(/ ?\/ ?/g, '/'), /[\s,;]/), (pair) => readPair(pair, grid)),
  write: (value) => (value as string[][]).map((pair) => pair.join('/')).join(' '),
});

/** `## Hexsides`. One side may have several kinds of obstacle, but each only once. */
export function readHexsides(sections: Section[], context: ScenarioContext): PlacedHexside[] {
  const specs = {
    hexside: { refers: ['hexsides'] },
    between: { notation: pairList(context.grid) },
  };
  const rows = readSections(sectionsFor('hexsides', sections, context), HexsideRow, context, specs);
  const firsts = new Map<string, Place>();
  for (const row of rows) {
    for (const pair of row.whole?.between ?? []) {
      const [key, found] = [[row.values.hexside, ...pair.toSorted()].join(' '), pair.join('/')];
      const [first, place] = [firsts.get(key), cellOf(row, 'between')];
      if (!first) firsts.set(key, place);
      else context.report.addDuplicate(partOf(place, found), found, first);
    }
  }
  return wholeRows(rows);
}
