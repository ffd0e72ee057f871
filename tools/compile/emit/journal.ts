import { inertName, markup } from '../../../src/text/html.ts';
import type { Page, Reference } from './reference.ts';

/** Foundry refuses a record newer than itself, so each is stamped with the oldest we support. */
const STATS = { coreVersion: '13.341' };
const HTML_FORMAT = 1;
const OBSERVER = 2;

/** Sixteen hex digits that depend only on `key` (FNV-1a), so links to a page outlive a rebuild. */
function documentId(key: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(key)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}

function footed(pages: Page[], notes: string[]): Page[] {
  const foot = notes.length > 0 && markup`<p><small>${notes.join(' ')}</small></p>`;
  return pages.map((page) => ({ ...page, body: markup`${page.body}${foot}` }));
}

/** A JournalEntry with a page for each table, with the keys that Foundry's `compilePack` needs. */
export function journalOf(reference: Reference) {
  const { pack, language, title, about, credits, tables, briefings } = reference;
  const entry = documentId(`${pack} ${language}`);
  const pages = [...footed(tables, [about, ...credits]), ...footed(briefings, credits)].map(
    (page, index) => {
      const id = documentId(`${pack} ${language} ${page.key}`);
      return {
        _id: id,
        _key: `!journal.pages!${entry}.${id}`,
        _stats: STATS,
        name: inertName(page.title),
        type: 'text',
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: page.body.source },
        sort: (index + 1) * 100_000,
      };
    },
  );
  return {
    _id: entry,
    _key: `!journal!${entry}`,
    _stats: STATS,
    name: inertName(title),
    pages,
    ownership: { default: OBSERVER },
    flags: { sandtable: { reference: { pack, language } } },
  };
}

export type Journal = ReturnType<typeof journalOf>;
