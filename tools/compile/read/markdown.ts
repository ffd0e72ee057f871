import type { Code, Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Passage } from '../../../src/schema/scenario.ts';
import { wholeLine, type Report, type SourceText } from '../problems.ts';
import { fold } from '../words.ts';
import { baseName, emptySection, ONLY, withoutExtension } from './document.ts';
import type { Cell, Document, Prose, Section, Table } from './document.ts';
import { readFrontMatter } from './front-matter.ts';
import { isRule, opensTable, splitRow, splitWords, unstyled } from './pipe-rows.ts';
import { skeletonOf } from './skeleton.ts';

// Remark finds the blocks; their text is taken as typed, so a name is never read as markup.
const UNUSED = ['attention', 'definition', 'htmlText', 'labelStartImage', 'labelStartLink'];
const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: UNUSED } }])
  .freeze();

const LIST_MARKS = /^\s*((>|[-+*]\s|\d{1,9}[.)]\s)\s*)*/;
const withoutLinks = (text: string): string =>
  text.replace(/!?\[([^[\]]{0,500})\]\([^()\s]{0,500}\)/g, '$1');

function linesOf({ position }: Nodes): number[] {
  const [first, last] = [position?.start.line ?? 1, position?.end.line ?? 0];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Sorts a file's blocks into sections. */
class Outline {
  readonly sections: Section[];
  private section: Section;
  /** The table that a row after a blank line would continue. */
  private table?: Table;
  /** The side that each heading still in force names, by the heading's depth. */
  private readonly marks: (Cell | undefined)[] = [];

  constructor(
    private readonly file: SourceText,
    private readonly report: Report,
  ) {
    const text = withoutExtension(baseName(file.path));
    this.section = emptySection({ ...wholeLine(file, 1), text }, 0);
    this.sections = [this.section];
  }

  visit(node: Nodes, kind: Passage['kind'] = 'paragraph'): void {
    if (node.type === 'heading') this.heading(node, node.depth);
    else if (node.type === 'code') this.code(node);
    else if (node.type === 'html' && node.value.trimStart().startsWith('<!--')) return;
    else if (node.type === 'paragraph' || node.type === 'html') this.block(node, kind);
    else if ('children' in node) {
      for (const child of node.children) this.visit(child, node.type === 'list' ? 'item' : kind);
    }
  }

  private line(line: number): string {
    return this.file.lines[line - 1] ?? '';
  }

  private heading(node: Nodes, depth: number): void {
    const line = node.position?.start.line ?? 1;
    // A line of dashes under a table does not make its rows a heading.
    if (opensTable(this.file, line)) {
      this.block(node, 'paragraph');
      return;
    }
    const [typed = ''] = /[^#\s](.*[^#\s])?((?<=\\)#)?/.exec(this.line(line)) ?? [];
    const column = this.line(line).indexOf(typed) + 1;
    const title = { file: this.file, line, column, length: typed.length, text: unstyled(typed) };
    const [mark = '', side] = ONLY.exec(typed) ?? [];
    const words = typed.slice(0, typed.length - mark.length);
    const place = { ...title, column: column + words.length, length: mark.length };
    this.marks.length = depth;
    this.marks.push(side === undefined ? undefined : { ...place, text: unstyled(side) });
    this.table = undefined;
    if (depth > 2 && this.section.depth === 2) {
      this.section.prose.push(this.prose('heading', unstyled(words), linesOf(node)));
      return;
    }
    const heading = this.prose('heading', unstyled(words), [line]);
    this.section = { ...emptySection(title, depth), heading };
    this.sections.push(this.section);
  }

  private prose(kind: Passage['kind'], text: string, lines: number[]): Prose {
    return { kind, text, lines, only: this.marks.findLast(Boolean) };
  }

  private code(node: Code): void {
    const [first = 1, ...rest] = linesOf(node);
    const fence = wholeLine(this.file, first);
    const closed = /^\s*(`{3,}|~{3,})\s*$/.test(this.line(rest.pop() ?? 0));
    this.table = undefined;
    if (!closed) this.report.add(fence, 'unclosed-block');
    const isMap = fold(node.lang ?? '') === 'hexmap' || fold(this.section.title.text) === 'map';
    if (!isMap) return;
    const rows = rest.map((line) => splitWords(this.file, line)).filter((row) => row.length);
    this.section.maps.push({ fence, rows });
  }

  /** Prose, then perhaps rows. Unlike GitHub's tables, these survive a blank line or a bad rule. */
  private block(node: Nodes, kind: Passage['kind']): void {
    const lines = linesOf(node);
    const start = lines.findIndex((line) => opensTable(this.file, line));
    const isRow = (line: number, index: number) =>
      start >= 0 && index >= start && this.line(line).includes('|');
    const prose = lines.filter((line, index) => !isRow(line, index));
    const typed = prose
      .map((line, index) => this.line(line).replace(index ? /^[\s>]+/ : LIST_MARKS, ''))
      .join(' ');
    const text = unstyled(typed, withoutLinks);
    if (text && !/^-+$/.test(typed.trim())) this.section.prose.push(this.prose(kind, text, prose));
    if (text && start !== 0) this.table = undefined;

    const rows = lines.filter(isRow);
    const headed = rows.length > 1 && isRule(this.line(rows[1] ?? 0));
    if (rows.length && (headed || !this.table)) this.section.tables.push((this.table = []));
    for (const [index, line] of rows.entries()) {
      const row = splitRow(this.file, line);
      if (!(headed && index === 1) && row.some((cell) => cell.text)) this.table?.push(row);
    }
  }
}

export function readMarkdown(file: SourceText, report: Report): Document | undefined {
  const front = readFrontMatter(file, report);
  if (!front) return undefined;
  const body = skeletonOf(file, front.lines, report);
  if (body === undefined) return undefined;
  const before = report.errors;
  const outline = new Outline(file, report);
  outline.visit(parser.parse(body));
  if (report.errors > before) return undefined;
  return { file, format: 'markdown', settings: front.settings, sections: outline.sections };
}
