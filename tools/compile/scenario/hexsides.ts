import { Type } from '@sinclair/typebox';
import type { Grid } from '../../../src/hex/grid.ts';
import { PlacedHexside } from '../../../src/schema/scenario.ts';
import { badValue, mistake, readEach, splitList } from '../cells/mistake.ts';
import { say, type Place } from '../problems.ts';
import type { Section } from '../read/document.ts';
import type { Notation } from '../ruleset.ts';
import { cellOf, partOf } from '../tables/rows.ts';
import { readSections, sectionsFor, wholeRows, type ScenarioContext } from './context.ts';
import { readHex } from './hexes.ts';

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
  const rows = readSections(sectionsFor('hexsides', sections, context), HexsideRow, specs, context);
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
