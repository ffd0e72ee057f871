import { LESSON_WORDS } from '../../../src/engine/rules/lesson.ts';
import { NO_HEX, type Grid } from '../../../src/hex/grid.ts';
import { Hint, type Side } from '../../../src/schema/scenario.ts';
import { readEach, splitList } from '../cells/mistake.ts';
import { readId } from '../cells/notation.ts';
import type { Section } from '../read/document.ts';
import type { Notation } from '../ruleset.ts';
import { cellOf, partOf } from '../tables/rows.ts';
import { nearest } from '../words.ts';
import { readSections, wholeRows, type ScenarioContext } from './context.ts';

const words: Notation = {
  read: (text) =>
    readEach(splitList(text.replace(/\b(round) (?=\d)/gi, '$1-'), /[\s,;]/), readId).join(' '),
  write: String,
};

/** What a scenario's other parts give its hints to name. */
export interface HintSubjects {
  rounds?: number;
  /** Absent when they could not all be read. */
  sides?: readonly Side[];
  units: readonly (string | undefined)[];
  /** Units made in play are numbered after their division or nation. */
  stems: readonly (string | undefined)[];
}

function vocabularyOf(
  { sides = [], units }: HintSubjects,
  { ruleset, rules }: ScenarioContext,
): string[] {
  // A side is known by its first nation alone.
  const tables = Object.entries(rules.tables).filter(([name]) => name !== 'nations');
  return [
    'odds',
    ...LESSON_WORDS,
    ...ruleset.moments,
    ...sides.map(({ id }) => id),
    ...units.filter((id) => id !== undefined),
    ...tables.flatMap(([, rows]) => (rows as { id: string }[]).map(({ id }) => id)),
  ];
}

/** Whether a word holds a number, and so cannot be listed: a round, a hex, a bid or a late unit. */
function isNumbered(
  word: string,
  { rounds = Infinity, stems }: HintSubjects,
  grid?: Grid,
): boolean {
  const [, stem, number] = /^(?:(.+)-)?([1-9]\d*|0)$/.exec(word) ?? [];
  if (number === undefined) return grid?.find(word.toUpperCase()) !== NO_HEX;
  if (stem === 'round') return Number(number) > 0 && Number(number) <= rounds;
  return stem === undefined || stems.includes(stem);
}

/** `## Hints` */
export function readHints(
  sections: Section[],
  subjects: HintSubjects,
  context: ScenarioContext,
): Hint[] {
  const specs = { when: { notation: words }, text: { headings: ['Text', 'Hint'] } };
  const rows = readSections(sections, Hint, context, specs);
  if (rows.length === 0 || !subjects.sides) return wholeRows(rows);
  const known = new Set(vocabularyOf(subjects, context));
  for (const row of rows) {
    for (const found of row.whole?.when.split(' ') ?? []) {
      if (known.has(found) || isNumbered(found, subjects, context.grid)) continue;
      const ally = subjects.sides.find(({ nations }) => nations.includes(found))?.id;
      const meant = ally ?? nearest(found, ['round-1', ...known]);
      const place = partOf(cellOf(row, 'when'), found);
      const suggestion = /^round-\d+$/.test(found) ? undefined : meant;
      context.report.add(place, 'unknown-moment', { found }, suggestion);
    }
  }
  return wholeRows(rows);
}
