import { damageTo, isFormulaError } from '../cells/damage.ts';
import { Mistake, type CellFault } from '../cells/mistake.ts';
import { wholeLine, type Origin, type Place, type Report } from '../problems.ts';
import type { Cell } from '../read/document.ts';
import type { Scope } from '../scope.ts';
import { plain } from '../words.ts';
import type { Column } from './columns.ts';
import type { Bound } from './header.ts';

export interface ReadRow<T = Record<string, unknown>> extends Origin {
  /** The fields that could be read. */
  values: Partial<T>;
  /** All the fields, if the row has no error. */
  whole?: T;
}

export const cellOf = ({ cells, place }: Origin, field: string): Place => cells.get(field) ?? place;

/** The part of a cell that reads `text`, or else all of it. */
export function partOf(cell: Place, text: string): Place {
  const from = cell.column - 1;
  const typed = cell.file.lines[cell.line - 1]?.slice(from, from + cell.length) ?? '';
  const escaped = text.slice(0, 200).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const at = plain(typed).search(new RegExp(`(?<![\\w-])${escaped}(?![\\w-])`, 'i'));
  return at < 0 || !text ? cell : { ...cell, column: cell.column + at, length: text.length };
}

/** A cell's value, which is undefined for an empty one. */
function valueOf(cell: Cell, column: Column, scope: Scope): unknown {
  const { notation, required, emptyList, list } = column;
  const text = notation.prose ? cell.text : plain(cell.text);
  if (notation.prose && cell.quoted && text) return notation.read(text, scope);
  if (isFormulaError(text)) throw new Mistake([{ code: 'bad-value', args: { found: text } }]);
  if (list && !required && scope.word(text, ['none'])) return [];
  if (text && (required || plain(text) !== '-')) return notation.read(text, scope);
  if (required) throw new Mistake([{ code: 'empty-cell', args: { found: '' } }]);
  return emptyList ? [] : undefined;
}

export function readCell(cell: Cell, column: Column, scope: Scope) {
  try {
    return { value: valueOf(cell, column, scope) };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const damage = damageTo(plain(cell.text));
    if (!damage) return { faults: error.faults };
    const fault: CellFault = { code: 'spreadsheet-damage', args: { found: cell.text, damage } };
    return { faults: [fault] };
  }
}

export function reportFaults(cell: Cell, column: Column, faults: CellFault[], report: Report) {
  for (const { code, args, suggestion } of faults) {
    report.add(partOf(cell, args.found), code, { column: column.label, ...args }, suggestion);
  }
}

/** `T` is the type of the schema that the table's columns came from. */
export function readRow<T>(row: Cell[], table: Bound, scope: Scope, report: Report): ReadRow<T> {
  const { columns, header, indexes } = table;
  const first = row[0] ?? header[0];
  const place = wholeLine(first?.file ?? { path: '', lines: [] }, first?.line ?? 1);
  const cells = new Map<string, Cell>();
  const values: Record<string, unknown> = {};
  const failures: [Cell, Column, CellFault[]][] = [];
  let complete = true;
  if (table.lost) return { place, cells, values: {} };

  for (const column of columns) {
    const index = indexes.get(column.field);
    const cell = row[index ?? -1] ?? { ...place, text: '' };
    if (index !== undefined) cells.set(column.field, cell);
    const instead = plain(row[indexes.get(column.unless ?? '') ?? -1]?.text ?? '');
    const excused = instead !== '' && instead !== '-';
    const asRead = excused ? { ...column, required: false } : column;
    const { value, faults } = readCell(cell, asRead, scope);
    if (value !== undefined) values[column.field] = value;
    if (faults) complete = false;
    if (faults && index !== undefined) failures.push([cell, column, faults]);
  }

  // A separator too many or too few shifts the cells after it, and that is the one mistake.
  const width = header.findLastIndex(({ text }) => text) + 1;
  const overflows = row.slice(header.length).some(({ text }) => text);
  const shifted = failures.length > 0 && (row.length < width || row.length > header.length);
  if (overflows || shifted) {
    report.add(place, 'row-length', { found: row.length, wanted: header.length });
    return { place, cells, values: {} };
  }
  for (const [cell, column, faults] of failures) reportFaults(cell, column, faults, report);
  const whole = complete ? (values as T) : undefined;
  return { place, cells, values: values as Partial<T>, whole };
}

export function readRows<T>(table: Bound, scope: Scope, report: Report): ReadRow<T>[] {
  return table.rows.map((row) => readRow<T>(row, table, scope, report));
}
