import Papa from 'papaparse';
import { LIMITS } from '../limits.ts';
import { wholeLine, type Report, type SourceText } from '../problems.ts';
import { tidy } from '../words.ts';
import { baseName, emptySection, withoutExtension, type Document, type Table } from './document.ts';
import { placer } from './offsets.ts';

const DELIMITERS = [',', ';', '\t'];

/**
 * Lists and decimal commas mislead a plain count. But every row holds the true delimiter, and the
 * header holds no other, so only rows that are free of the others get a vote.
 */
export function delimiterOf(lines: readonly string[]): string {
  const head = lines.filter((line) => line.trim()).slice(0, 30);
  const unquoted = head.map((line) => line.replace(/"[^"]*"/g, ''));
  const votes = DELIMITERS.map((delimiter) =>
    unquoted
      .filter((line) => !DELIMITERS.some((other) => other !== delimiter && line.includes(other)))
      .reduce((sum, line) => sum + line.split(delimiter).length - 1, 0),
  );
  return DELIMITERS[votes.indexOf(Math.max(...votes))] ?? ',';
}

/** Gives `take` each row with its offset. Stops at an unclosed quote, and returns its offsets. */
export function eachCsvRow(
  text: string,
  delimiter: string,
  take: (cells: string[], start: number) => void,
): [from: number, to: number] | undefined {
  let start = 0;
  let unclosed: [number, number] | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors: [error], meta }, parser) {
      if (error) {
        unclosed = [Math.max((error.index ?? start + 1) - 1, 0), meta.cursor];
        parser.abort();
      } else take(data, start);
      start = meta.cursor;
    },
  });
  return unclosed;
}

/** A CSV or TSV file: one table, named by the file. */
export function readCsv(file: SourceText, report: Report): Document | undefined {
  const declared = /^"?sep=([,;\t|])/i.exec(file.lines[0] ?? '')?.[1];
  const delimiter = declared ?? delimiterOf(file.lines);
  // A quote opens a cell only at its very start, so spaces before it move inside.
  const spacedQuote = new RegExp(`(^|[${delimiter}])( +)"`, 'gm');
  const text = file.lines.join('\n').replace(spacedQuote, '$1"$2');
  const place = placer(file);
  const table: Table = [];
  const unclosed = eachCsvRow(text, delimiter, (data, start) => {
    let from = start;
    // One cell beyond the limit is enough to refuse the row.
    const beyond = data.splice(LIMITS.columns).join('');
    const row = [...data, ...(beyond ? [beyond] : [])].map((value) => {
      const quotes = text[from] === '"' ? value.split('"').length + 1 : 0;
      const to = from + value.length + quotes;
      const indent = quotes ? 0 : Math.max(value.search(/\S/), 0);
      const cell = { ...place(from + indent, to), text: tidy(value) };
      from = text.indexOf(delimiter, to) + 1;
      return cell;
    });
    if (row.some((cell) => cell.text) && !(declared && start === 0)) table.push(row);
  });
  if (unclosed) {
    report.add(place(...unclosed), 'unclosed-quote');
    return undefined;
  }

  const title = { ...wholeLine(file, 1), text: withoutExtension(baseName(file.path)) };
  const section = { ...emptySection(title, 0), tables: table.length ? [table] : [] };
  return { file, format: 'csv', settings: [], sections: [section] };
}
