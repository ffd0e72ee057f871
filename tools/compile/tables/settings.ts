import { say, wholeLine, type Origin, type Report } from '../problems.ts';
import type { Cell, Document, Setting } from '../read/document.ts';
import type { Scope } from '../scope.ts';
import { fold, nearest } from '../words.ts';
import type { Column } from './columns.ts';
import { columnNamed } from './header.ts';
import { readCell, reportFaults } from './rows.ts';

export interface Settings<T> extends Origin {
  values: Partial<T>;
  /** The settings that hold a list or a map, which the caller reads. */
  nested: Map<string, Setting>;
}

export const settingNamed = ({ settings }: Document, name: string): Setting | undefined =>
  settings.find(({ key }) => fold(key?.text ?? '') === name);

/** Front matter, read as a table of one row. */
export function readSettings<T>(
  document: Document,
  columns: readonly Column[],
  nestedFields: readonly string[],
  scope: Scope,
  report: Report,
): Settings<T> {
  const place = wholeLine(document.file, document.settings[0]?.key?.line ?? 1);
  const [cells, nested] = [new Map<string, Cell>(), new Map<string, Setting>()];
  const values: Record<string, unknown> = {};
  const absent = columns.filter(
    ({ keys }) => !document.settings.some(({ key }) => keys.includes(fold(key?.text ?? ''))),
  );

  for (const setting of document.settings) {
    const { value: cell, key = cell, children } = setting;
    let column = columnNamed(key.text, columns, scope);
    if (!column) {
      const fields = absent.map(({ field }) => field);
      const suggestion = nearest(key.text, fields);
      column = absent.find(({ field, required }) => field === suggestion && required);
      const args = { found: key.text, known: columns.map(({ field }) => field).join(', ') };
      report.add(key, column ? 'misspelt-setting' : 'unknown-setting', args, suggestion);
      if (!column) continue;
    }
    const { field } = column;
    const first = cells.get(field);
    if (first) {
      report.addDuplicate(key, key.text, first);
      continue;
    }
    cells.set(field, cell);
    if (nestedFields.includes(field)) nested.set(field, setting);
    else if (children) report.add(cell, 'bad-setting', { name: field, wanted: say('wanted.one') });
    else {
      const { value, faults = [] } = readCell(cell, column, scope);
      reportFaults(cell.text ? cell : key, { ...column, label: field }, faults, report);
      if (value !== undefined) values[field] = value;
    }
  }
  const names = columns.flatMap(({ field, required }) =>
    required && !cells.has(field) ? field : [],
  );
  if (names.length) report.add(place, 'missing-setting', { names });
  return { place, cells, nested, values: values as Partial<T> };
}
