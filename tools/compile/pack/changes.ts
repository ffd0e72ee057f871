import type { Change } from '../../../src/schema/pack.ts';
import { wantedWord } from '../cells/notation.ts';
import type { Table } from '../read/document.ts';
import { bind } from '../tables/header.ts';
import { cellOf, readRows, type ReadRow } from '../tables/rows.ts';
import type { RulesContext } from './draft.ts';
import type { TableKind } from './table-kinds.ts';

type ChangeRow = Pick<Change, 'id'> &
  Partial<Pick<Change, 'option' | 'status' | 'source'>> & { default?: string };

/** An option's default can be moved to its other reading, but not to a third. */
function checkDefault(row: ReadRow<ChangeRow>, { behind, ruleset, rules, report }: RulesContext) {
  const option = [...behind.map(({ pack }) => pack.rules[ruleset.id]), rules]
    .flatMap((each) => each?.tables.options ?? [])
    .find(({ id }) => id === row.values.id);
  const found = row.values.default;
  const readings = [option?.default, option?.other].map(String);
  if (!option || found === undefined || readings.includes(found)) return;
  const args = { column: 'Default', found, wanted: wantedWord(readings) };
  report.add(cellOf(row, 'default'), 'bad-value', args);
}

/** `## Changes to units`: each cell that is filled in replaces that cell of the row named. */
export function addChanges(tables: [TableKind, Table][], context: RulesContext): void {
  const { draft, scope, report, rules } = context;
  const isRepeat = report.repeatFinder();
  for (const [{ table, columns }, written] of tables) {
    for (const row of readRows<ChangeRow>(bind(written, columns, scope, report), scope, report)) {
      if (!row.whole) continue;
      const { id, option, status = 'estimated', source = draft.pack.title, ...values } = row.whole;
      for (const { field, label } of columns.filter((column) => column.field in values)) {
        isRepeat(`${id}: ${label}`, cellOf(row, field), [table, id, field, option].join(' '));
      }
      if (!Object.keys(values).length) continue;
      if (table === 'options') checkDefault(row, context);
      const change = { table, id, values, ...(option && { option }), status, source };
      report.origins.set(change, row);
      rules.changes.push(change);
    }
  }
}
