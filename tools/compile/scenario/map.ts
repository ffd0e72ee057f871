import { Type, type Static } from '@sinclair/typebox';
import type { Layout } from '../../../src/hex/grid.ts';
import { Id } from '../../../src/schema/rows.ts';
import type { HexMap } from '../../../src/schema/scenario.ts';
import { badValue } from '../cells/mistake.ts';
import { LIMITS } from '../limits.ts';
import { say, wholeLine, type Place } from '../problems.ts';
import type { Cell, Section, Table } from '../read/document.ts';
import type { Notation } from '../ruleset.ts';
import { cellOf } from '../tables/rows.ts';
import { nearest, plain } from '../words.ts';
import { readSections, wholeRows, type ScenarioContext } from './context.ts';

export const OPEN_GROUND = 'clear';

const LegendRow = Type.Object({ symbol: Type.String(), terrain: Id });
export type LegendRow = Static<typeof LegendRow>;

const symbol: Notation = {
  read(text) {
    if (text.includes(' ')) throw badValue(text, say('wanted.symbol'));
    return text;
  },
  write: String,
};

class Legend {
  readonly terrain = new Map([['.', OPEN_GROUND]]);
  readonly rows: LegendRow[];
  /** A row without a symbol may be the one that a hex needs. */
  readonly complete: boolean;

  constructor(sections: readonly Section[], context: ScenarioContext) {
    const specs = { symbol: { notation: symbol }, terrain: { refers: ['terrain'] } };
    const rows = readSections(sections, LegendRow, context, specs);
    const isRepeat = context.report.repeatFinder();
    this.complete = true;
    for (const row of rows) {
      const { symbol: found, terrain = OPEN_GROUND } = row.values;
      if (!found || isRepeat(found, cellOf(row, 'symbol'))) this.complete = false;
      else this.terrain.set(found, terrain);
    }
    this.rows = wholeRows(rows);
  }

  get symbols(): string[] {
    return [...this.terrain.keys()];
  }
}

/** What a cell of the map stands for. Case counts only where the legend lists both cases. */
export function readSymbol(legend: ReadonlyMap<string, string>, text: string) {
  const find = (symbol: string) =>
    legend.get(symbol) ?? legend.get(symbol.toLowerCase()) ?? legend.get(symbol.toUpperCase());
  const whole = find(text);
  if (whole) return { terrain: whole, level: 0 };
  const terrain = /\d$/.test(text) ? find(text.slice(0, -1)) : undefined;
  return terrain ? { terrain, level: Number(text.at(-1)) } : undefined;
}

/** The width that most rows have, so that one wrong row is one problem. */
function usualWidth(rows: Table): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

export interface ReadMap {
  map: HexMap;
  legend: LegendRow[];
  /** Each hex's cell; none where a mistake left the hex as open ground. */
  places: (Cell | undefined)[];
}

/** `## Map`. `start` is where to report that there is none. */
export function readMap(
  sections: readonly Section[],
  grid: Layout,
  start: Place,
  context: ScenarioContext,
): ReadMap | undefined {
  const { report } = context;
  const legend = new Legend(sections, context);
  const [block, second] = sections.flatMap(({ maps }) => maps);
  if (!block?.rows.length) {
    report.add(block?.fence ?? sections[0]?.title ?? start, 'missing-map');
    return undefined;
  }
  if (second) report.addDuplicate(second.fence, 'hexmap', block.fence);
  const { rows } = block;
  const columns = usualWidth(rows);
  if (Math.max(columns, rows.length) > LIMITS.mapExtent) {
    const args = { columns, rows: rows.length, limit: LIMITS.mapExtent };
    report.add(block.fence, 'map-too-large', args);
    return undefined;
  }

  const map: HexMap = { grid, columns, rows: rows.length, terrain: [], levels: [] };
  const places: ReadMap['places'] = [];
  const unknown = new Set<string>();
  for (const row of rows) {
    const ragged = row.length !== columns;
    if (ragged && row[0]) {
      const args = { found: row.length, wanted: columns };
      report.add(wholeLine(row[0].file, row[0].line), 'ragged-map', args);
    }
    for (let column = 0; column < columns; column++) {
      const cell = ragged ? undefined : row[column];
      const hex = cell && readSymbol(legend.terrain, plain(cell.text));
      map.terrain.push(hex?.terrain ?? OPEN_GROUND);
      map.levels.push(hex?.level ?? 0);
      places.push(hex && cell);
      const found = cell && !hex && cell.text.replace(/(?<=.)\d$/, '');
      if (!found || unknown.has(found) || !legend.complete) continue;
      unknown.add(found);
      const args = { found, known: legend.symbols.join(' ') };
      report.add(cell, 'unknown-symbol', args, nearest(found, legend.symbols));
    }
  }
  return { map, legend: legend.rows, places };
}
