import type { RulesData } from '../../../src/engine/setup/rules-data.ts';
import type { Row } from '../../../src/schema/rows.ts';
import { WORD } from '../../../src/text/keys.ts';
import type { Phrasebook } from '../../../src/text/phrasebook.ts';
import { rowText, type Translate } from '../../../src/text/text.ts';
import { translator } from '../../../src/text/translator.ts';
import { englishPatterns } from '../message.ts';
import type { Show } from '../ruleset.ts';
import { fold } from '../words.ts';

/** Texts, headings and rows' names in one language; in English where that has none. */
export interface Localizer extends Show {
  translate: Translate;
}

/** A value and a heading that differ only in case share one translation. */
export const headingOf = (lang: Localizer, label: string): string =>
  lang.word(label).replace(/^./u, (first) => first.toUpperCase());

export function localizerOf(book: Phrasebook, rules: RulesData): Localizer {
  const translate = translator(book.language, englishPatterns, rules, { book });
  const tables = Object.entries(rules.tables) as [string, Row[]][];
  const ids = new Set(tables.flatMap(([table, rows]) => rows.map(({ id }) => `${table} ${id}`)));
  const word = (text: string) =>
    book.entries(WORD + fold(text)).find((entry) => entry.text)?.text ?? text;
  return {
    translate,
    word,
    row(candidates, id) {
      const table = candidates.find((each) => ids.has(`${each} ${id}`));
      return table ? translate(rowText(table, id)) : word(id);
    },
  };
}
