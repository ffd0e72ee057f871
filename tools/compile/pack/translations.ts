import { provenanceOf, resolveRules } from '../../../src/engine/setup/rules-data.ts';
import { inDependencyOrder } from '../../../src/games/pack-order.ts';
import type { Change } from '../../../src/schema/pack.ts';
import type { Row } from '../../../src/schema/rows.ts';
import { reference } from '../cells/notation.ts';
import { say, whereIs } from '../problems.ts';
import type { Table } from '../read/document.ts';
import { AS_IDS } from '../ruleset.ts';
import { optional, type Column } from '../tables/columns.ts';
import { bind } from '../tables/header.ts';
import { cellOf, readRows, type ReadRow } from '../tables/rows.ts';
import { numberFlaws } from '../texts/checks.ts';
import type { PackDraft, RulesContext } from './draft.ts';
import type { TableKind } from './table-kinds.ts';

type Values = Record<string, unknown>;

/** These say where the translation comes from, which may well differ. */
const OWN = ['id', 'status', 'source'];

/** A list may leave items out, as a reference sheet does. */
function agrees(given: unknown, original: unknown): boolean {
  if (Array.isArray(given) && given.length && Array.isArray(original)) {
    return given.every((item) => original.some((other) => agrees(item, other)));
  }
  if (original === undefined) return given === false || given === 0;
  return JSON.stringify(given) === JSON.stringify(original);
}

/** The packs that are being translated, as they stand with every option at its default. */
class OriginalRules {
  private readonly tables: Map<string, Map<string, Row>>;
  private readonly changes: Change[];
  private readonly drafts: PackDraft[];

  constructor(private readonly context: RulesContext) {
    const { draft, behind, ruleset } = context;
    const ids = draft.dependencies.map(({ id }) => id);
    this.drafts = inDependencyOrder(ids, behind);
    const packs = this.drafts.map(({ pack }) => pack);
    const tables = Object.entries(resolveRules(packs, ruleset.id).tables) as [string, Row[]][];
    const byId = (rows: Row[]) => new Map(rows.map((row) => [row.id, row]));
    this.tables = new Map(tables.map(([name, rows]) => [name, byId(rows)]));
    this.changes = packs.flatMap((pack) => pack.rules[ruleset.id]?.changes ?? []);
  }

  /** Reports a number in a translated text that the original text does not have. */
  proofread(table: string, id: string, field: string, text: string, read: ReadRow): void {
    const english = (this.tables.get(table)?.get(id) as Values | undefined)?.[field];
    if (typeof english !== 'string') return;
    // A reference sheet is terse, so a number that it leaves out is no fault.
    const flaws = numberFlaws(english, text).filter(({ code }) => code === 'wrong-number');
    for (const { code, args } of flaws) this.context.report.add(cellOf(read, field), code, args);
  }

  /** Reports a cell that neither the original nor any option's reading of it agrees with. */
  compare(table: string, id: string, column: Column, read: ReadRow): void {
    const { field, label, notation } = column;
    const row = this.tables.get(table)?.get(id);
    if (!row || this.drafts.some(({ flawed }) => flawed)) return;
    const changes = this.changes.filter(
      (change) => change.table === table && change.id === id && field in change.values,
    );
    const value = (row as Values)[field];
    const readings = changes.filter(({ option }) => option).map(({ values }) => values[field]);
    if ([value, ...readings].some((each) => agrees(read.values[field], each))) return;

    const { scope, report, ruleset } = this.context;
    const written = this.drafts
      .flatMap(({ pack }) => pack.rules[ruleset.id]?.tables[table] ?? [])
      .find((each) => each.id === id);
    const other = report.cellOf(changes.findLast(({ option }) => !option) ?? written ?? row, field);
    const { source } = provenanceOf(row, field);
    report.addBoth(cellOf(read, field), other, 'disagreement', {
      column: label,
      id,
      found: read.cells.get(field)?.text ?? '',
      wanted: value === undefined ? '' : notation.write(value, AS_IDS),
      other: other
        ? whereIs(other)
        : say('inPack', { pack: scope.ownerOf(table, id) ?? '', source }),
    });
  }
}

function translationColumns({ table, columns }: TableKind): Column[] {
  const notation = { ...reference([table]), write: String };
  return optional(columns, 'id').map((each) =>
    each.field === 'id' ? { ...each, notation } : each,
  );
}

/**
 * The tables of a pack that `translates` another. Words become translations; every other cell is
 * only checked against the original, so the two cannot drift apart unseen.
 */
export function addTranslations(tables: [TableKind, Table][], context: RulesContext): void {
  const { draft, scope, report, rules } = context;
  const { language } = draft.pack;
  const bound = tables.map(([kind, table]) => ({
    table: kind.table,
    ...bind(table, translationColumns(kind), scope, report),
  }));
  // Names first, so that a cell can name another row by its translated name.
  for (const { table, rows, indexes } of bound) {
    for (const cells of rows) {
      const [id, name] = ['id', 'name'].map((field) => cells[indexes.get(field) ?? -1]?.text);
      const known = id && scope.find([table], id);
      if (known && name) scope.declareTranslation(table, known, name, language);
    }
  }

  const original = new OriginalRules(context);
  const isRepeat = report.repeatFinder();
  for (const each of bound) {
    const { table } = each;
    for (const row of readRows<Values>(each, scope, report)) {
      const { id } = row.values;
      if (typeof id !== 'string' || isRepeat(id, cellOf(row, 'id'), `${table} ${id}`)) continue;
      for (const column of each.columns) {
        const { field } = column;
        const text = row.values[field];
        if (text === undefined || OWN.includes(field)) continue;
        if (typeof text === 'string' && column.notation.prose) {
          rules.translations.push({ language, table, id, field, text });
          original.proofread(table, id, field, text, row);
        } else original.compare(table, id, column, row);
      }
    }
  }
}
