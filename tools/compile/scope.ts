import { getOrCreate } from '../../src/engine/memo.ts';
import { mistake, Mistake } from './cells/mistake.ts';
import { fold, labelOf, nearest } from './words.ts';

function addTo(map: Map<string, Set<string>>, key: string, value: string): void {
  if (key) getOrCreate(map, key, () => new Set<string>()).add(value);
}

/** One table's rows: each id with the pack that defines it, and the ids that go by each name. */
class Names {
  readonly owners = new Map<string, string>();
  readonly byId = new Map<string, Set<string>>();
  readonly byName = new Map<string, Set<string>>();
  readonly byOwnName = new Map<string, Set<string>>();
  readonly byForeignName = new Map<string, Set<string>>();
}

/** Suggesting an id means comparing it with all, so suggestions stop after this many comparisons. */
const SUGGESTION_WORK = 500_000;

/** The rows and the foreign words that a file can name. */
export class Scope {
  /** A file or pack could not be read, so references to unknown rows are not reported. */
  incomplete = false;
  /** Like `incomplete`, for each table that has a row whose id could not be read. */
  readonly doubted = new Set<string>();
  private readonly tables = new Map<string, Names>();
  private readonly glossary = new Map<string, Set<string>>();
  private work = 0;

  /** `language` is that of the pack being read. */
  constructor(private readonly language = 'en') {}

  private names(table: string): Names {
    return getOrCreate(this.tables, table, () => new Names());
  }

  declare(table: string, id: string, name: string, pack: string): void {
    const names = this.names(table);
    names.owners.set(id, pack);
    addTo(names.byId, fold(id), id);
    addTo(names.byName, fold(name), id);
  }

  declareTranslation(table: string, id: string, name: string, language: string): void {
    const { byOwnName, byForeignName } = this.names(table);
    addTo(language === this.language ? byOwnName : byForeignName, fold(name), id);
  }

  declareWord(word: string, english: string): void {
    addTo(this.glossary, fold(word), fold(english));
  }

  /** The pack that defines a row. */
  ownerOf(table: string, id: string): string | undefined {
    return this.tables.get(table)?.owners.get(id);
  }

  /** `text` folded, then whatever the glossaries say that it means. */
  meanings(text: string): string[] {
    return [fold(text), ...(this.glossary.get(fold(text)) ?? [])];
  }

  /** The one of `words` that `text` is, in any case, spacing or known language. */
  word<T extends string>(text: string, words: readonly T[]): T | undefined {
    const exact = words.find((word) => word === text.toLowerCase());
    // Folding would drop a number's sign and its point.
    if (exact !== undefined || !/\p{L}/u.test(text)) return exact;
    const meanings = this.meanings(text).filter(Boolean);
    return meanings.flatMap((meaning) => words.filter((word) => fold(word) === meaning))[0];
  }

  private matches(tables: readonly string[], text: string, also: readonly string[]): string[] {
    const all = tables.map((table) => this.names(table));
    const key = fold(text);
    const having = (index: (names: Names) => Map<string, Set<string>>) =>
      all.flatMap((names) => [...(index(names).get(key) ?? [])]);
    const [typed, own] = [text.toLowerCase(), having((names) => names.byOwnName)];
    const isId = all.some((names) => names.owners.has(typed));
    const word = this.word(text, also);
    const matches = [
      // A translated name can be another row's id: the Italian "Bunker" is the pillbox.
      isId ? [typed, ...(text === typed ? [] : own)] : own,
      word === undefined ? [] : [word],
      having((names) => names.byId),
      having((names) => names.byName),
      having((names) => names.byForeignName),
    ].find((ids) => ids.length);
    return [...new Set(matches)];
  }

  /** The row that `text` names, if exactly one does. */
  find(tables: readonly string[], text: string): string | undefined {
    const [id, other] = this.matches(tables, text, []);
    return other ? undefined : id;
  }

  /** The id of the row that `text` names by id or display name, or one of the words in `also`. */
  refer(tables: readonly string[], text: string, also: readonly string[] = []): string {
    const [id, ...others] = this.matches(tables, text, also);
    if (id !== undefined && !others.length) return id;
    if (id !== undefined) throw mistake('ambiguous-name', { found: text, ids: [id, ...others] });
    if (this.incomplete || tables.some((table) => this.doubted.has(table))) throw new Mistake([]);
    const all = tables.map((table) => this.names(table));
    const table = tables.map(labelOf).join(', ');
    throw mistake('unknown-reference', { found: text, table }, this.suggest(all, text, also));
  }

  private suggest(all: Names[], text: string, also: readonly string[]): string | undefined {
    this.work += all.reduce((sum, names) => sum + names.owners.size, 0);
    if (this.work > SUGGESTION_WORK) return undefined;
    const ids = [...all.flatMap((names) => [...names.owners.keys()]), ...also];
    const named = new Map(all.flatMap((names) => [...names.byName, ...names.byOwnName]));
    const [byName] = named.get(nearest(text, named.keys()) ?? '') ?? [];
    const begun = fold(text).length > 2 ? fold(text) : undefined;
    const byStart = begun && ids.find((id) => fold(id).startsWith(begun));
    return nearest(text, ids) ?? byName ?? byStart;
  }
}
