// Brings a translator's rows up to date with the English, and loses none of their work.
import { grouped } from '../../../src/engine/memo.ts';
import { isMessageKey } from '../../../src/text/keys.ts';
import { tidy } from '../words.ts';
import type { Original } from './catalogue.ts';
import { entryOf, isSameText, type SheetRow } from './sheet.ts';

const hasWork = ({ text, gender, notes }: SheetRow): boolean =>
  text.trim() !== '' || gender !== '' || notes.size > 0;

/** The English that its translation was made from. */
const basisOf = ({ state, earlier, english }: SheetRow): string =>
  state === 'stale' ? earlier : english;

/** Keys within which a text may have moved: one scenario's, one game's, or the messages. */
const familyOf = (key: string): string =>
  isMessageKey(key) ? '' : key.split('/', key.startsWith('scenario/') ? 2 : 1).join('/');

function renewed({ key, english }: Original, old?: SheetRow): SheetRow {
  if (!old) return entryOf({ key, english });
  const { text, gender, notes } = old;
  const basis = basisOf(old);
  const isFresh = !text.trim() || (basis ? isSameText(basis, english) : old.state !== 'stale');
  // A word of the translator's own, such as “draft”, stays.
  const own = ['stale', 'obsolete'].includes(old.state) ? '' : old.state;
  const marks = isFresh ? { state: own } : { state: 'stale', earlier: basis };
  return entryOf({ key, english, text, gender, notes, ...marks });
}

/** An entry for each of `originals`, and the work that fits none of them. */
export function update(originals: readonly Original[], old: readonly SheetRow[]) {
  const left = new Set(old.filter(hasWork));
  const matched = new Map<Original, SheetRow>();

  /** Pairs off those with the same `name` that `fit`, live rows before obsolete ones. */
  function match(
    name: (key: string, english: string) => string,
    fit: (original: Original, entry: SheetRow) => boolean = () => true,
  ): void {
    const isLive = ({ state }: SheetRow) => Number(state !== 'obsolete');
    const liveFirst = [...left].sort((a, b) => isLive(b) - isLive(a));
    const waiting = grouped(liveFirst, (entry) => name(entry.key, basisOf(entry)));
    for (const original of originals.filter((each) => !matched.has(each))) {
      const entries = waiting.get(name(original.key, original.english));
      const entry = entries?.find((each) => left.has(each) && fit(original, each));
      if (entry && left.delete(entry)) matched.set(original, entry);
    }
  }
  const byKey = (key: string) => key;
  const isNumbered = (key: string) => /\/\d+$/.test(key);
  const keys = new Set(originals.map(({ key }) => key));
  match(byKey, ({ english }, entry) => !entry.english || isSameText(entry.english, english));
  // A paragraph that has moved, or a key that was renamed, keeps its translation.
  match(
    (key, english) => `${familyOf(key)} ${tidy(english)}`,
    (_, { key }) => isNumbered(key) || !keys.has(key),
  );
  match(byKey, (_, { key, state }) => state !== 'obsolete' || !isNumbered(key));

  const obsolete = [...left].map((entry) => ({
    entry: { ...entry, english: basisOf(entry), state: 'obsolete', earlier: '' },
    isNew: entry.state !== 'obsolete',
  }));
  return { entries: originals.map((each) => renewed(each, matched.get(each))), obsolete };
}

/**
 * `old`, with what a returned spreadsheet has filled in. An empty cell there takes nothing away, and
 * a text that was revised is no longer stale.
 */
export function merged(old: readonly SheetRow[], returned: readonly SheetRow[]) {
  const entries = [...old];
  const places = new Map(
    old.flatMap(({ key, state }, index) => (state === 'obsolete' ? [] : [[key, index] as const])),
  );
  let taken = 0;
  for (const given of returned.filter(hasWork)) {
    const at = places.get(given.key) ?? entries.length;
    const before = entries[at] ?? entryOf({});
    const isRevised = given.text.trim() !== '' && !isSameText(given.text, before.text);
    const isConfirmed = given.text.trim() !== '' && given.state !== 'stale';
    const { english, text } = isRevised ? given : before;
    entries[at] = {
      ...before,
      key: given.key,
      english: isConfirmed ? given.english : english,
      text,
      gender: given.gender || before.gender,
      notes: new Map([...before.notes, ...given.notes]),
      ...((isRevised || isConfirmed) && { state: isConfirmed ? given.state : '', earlier: '' }),
    };
    if (isRevised) taken++;
  }
  return { entries, taken };
}
