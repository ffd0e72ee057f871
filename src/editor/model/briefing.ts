import { ONLY, onlyMark, tidy } from '../../../tools/compile/index.ts';
import type { Passage } from '../../schema/scenario.ts';

export function briefingText(briefing: readonly Passage[]): string {
  const lines = briefing.map(({ kind, text, side }, index) => {
    const before = briefing[index - 1];
    if (kind === 'heading') return `\n## ${text.replace(ONLY, '\\$&')}${onlyMark(side)}`;
    const line = kind === 'item' ? `- ${text}` : text;
    if (side !== before?.side) return `\n##${onlyMark(side)}\n\n${line}`;
    return kind === 'item' && before?.kind === 'item' ? line : `\n${line}`;
  });
  return lines.join('\n').trimStart();
}

/** Each line is a passage: a heading after `#`, an item after `-`, and otherwise a paragraph. */
export function readBriefing(typed: string): Passage[] {
  /** The side that each heading still in force names, by the heading's depth. */
  const marks: (string | undefined)[] = [];
  return typed.split('\n').flatMap((line): Passage[] => {
    const [, heading, item, rest = ''] =
      /^(?:(#+)(?: |$)|([-*•])(?: |$))?(.*)/.exec(tidy(line)) ?? [];
    if (heading) {
      marks.length = heading.length;
      marks.push(ONLY.exec(rest)?.[1]?.trim());
    }
    const text = heading ? rest.replace(ONLY, '').replace('\\{', '{').trim() : rest;
    const kind = heading ? 'heading' : item ? 'item' : 'paragraph';
    const side = marks.findLast((mark) => mark !== undefined);
    return text ? [{ kind, text, ...(side !== undefined && { side }) }] : [];
  });
}
