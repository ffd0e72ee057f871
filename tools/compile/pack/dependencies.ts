import { startOf, type Report } from '../problems.ts';
import { nearest } from '../words.ts';
import type { PackDraft } from './draft.ts';

export function isOlder(version: string, than: string): boolean {
  const numbers = (text: string) => (text.split('-')[0] ?? '').split('.').map(Number);
  const [have, need] = [numbers(version), numbers(than)];
  const steps = [0, 1, 2].map((index) => (have[index] ?? 0) - (need[index] ?? 0));
  return (steps.find(Boolean) ?? 0) < 0;
}

/** Of two sources with one id, the first. */
export function withoutDuplicates(drafts: readonly PackDraft[], report: Report): PackDraft[] {
  return drafts.filter((draft) => {
    const first = drafts.find(({ id }) => id === draft.id);
    if (first === draft || !first?.place || !draft.place) return true;
    report.addDuplicate(draft.place, draft.id, first.place);
    return false;
  });
}

/** Reports the dependencies that are missing, too old or circular. `all` includes `drafts`. */
export function checkDependencies(
  drafts: PackDraft[],
  all: readonly PackDraft[],
  report: Report,
): void {
  const byId = new Map(all.map((draft) => [draft.id, draft]));
  const done = new Set<PackDraft>();

  function visit(draft: PackDraft, trail: readonly string[]): void {
    if (done.has(draft)) return;
    const path = [...trail, draft.id];
    for (const { id, version } of draft.dependencies) {
      const place = draft.dependencyPlaces.get(id) ?? draft.place ?? startOf(draft.id);
      const needed = byId.get(id);
      if (!needed) {
        draft.incomplete = true;
        // A pack whose manifest was unreadable may be the one wanted.
        if (drafts.some((other) => other !== draft && other.flawed)) continue;
        report.add(place, 'missing-dependency', { found: id }, nearest(id, byId.keys()));
      } else if (path.includes(id)) {
        draft.incomplete = true;
        const cycle = [...path.slice(path.indexOf(id)), id].join(' → ');
        report.add(place, 'dependency-cycle', { cycle });
      } else {
        const found = needed.pack.version;
        if (version && isOlder(found, version)) {
          report.add(place, 'old-dependency', { id, found, wanted: version });
        }
        visit(needed, path);
      }
    }
    done.add(draft);
  }
  for (const draft of drafts) visit(draft, []);
}
