import { distance } from 'fastest-levenshtein';

/** Without stray, non-breaking and invisible spaces. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Undoes a word processor's quotes and dashes, and an Asian keyboard's full-width signs. */
export function plain(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\uff01-\uff5e]/g, (sign) => sign.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"');
}

/** What is left of a name when case, accents, spaces and punctuation do not count. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** An id made from a name. */
export function slug(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').normalize('NFC').toLowerCase();
  return (bare.match(/[\p{L}\p{N}_]+/gu) ?? []).join('-').slice(0, 80);
}

/** `squadCost` is headed "Squad cost". */
export function labelOf(field: string): string {
  const words = field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const letters = (text: string): string => Array.from(text).sort().join('');

/** The candidate of which `text` is most likely a misspelling. */
export function nearest(text: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(text).slice(0, 80);
  let best: string | undefined;
  let least = Math.min(3, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const known = fold(candidate);
    let edits = distance(typed, known);
    // Two swapped letters count as one edit.
    if (edits === 2 && letters(typed) === letters(known)) edits = 1;
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}
