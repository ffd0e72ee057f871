import { packsSeenBy } from '../../../src/games/pack-order.ts';
import { startOf, type Report } from '../problems.ts';
import { labelOf } from '../words.ts';
import type { Declaration, PackDraft } from './draft.ts';

/** Reports an id that two packs both define, once some pack depends on both of them. */
export function checkClashes(drafts: PackDraft[], all: PackDraft[], report: Report): void {
  const reported = new Set<Declaration>();
  for (const draft of drafts) {
    const firsts = new Map<string, [PackDraft, Declaration]>();
    for (const pack of packsSeenBy(draft, all)) {
      for (const row of pack.declared) {
        const key = [row.ruleset, row.table, row.id].join(' ');
        const first = firsts.get(key);
        if (!first) firsts.set(key, [pack, row]);
        if (!first || reported.has(row)) continue;
        reported.add(row);
        const [place, other] = row.place ? [row.place, first[0]] : [first[1].place, pack];
        const args = { found: row.id, pack: other.id, title: labelOf(row.table).toLowerCase() };
        report.add(place ?? draft.place ?? startOf(draft.id), 'already-defined', args);
      }
    }
  }
}
