import { packErrors } from './pack-validator.ts';
import type { PackDraft } from './pack/draft.ts';
import { say, startOf, type Report } from './problems.ts';
import { cellOf } from './tables/rows.ts';
import { labelOf } from './words.ts';

/**
 * No pack leaves the compiler unless its published schema accepts it. The cells' readers catch
 * nearly everything first, and what they miss is traced back to its cell here.
 */
export function validate(draft: PackDraft, report: Report): void {
  const reported = new Set<unknown>();
  for (const { instancePath } of packErrors(draft.pack)) {
    let value: unknown = draft.pack;
    let place = draft.place ?? startOf(draft.id);
    let column = 'pack';
    const steps = instancePath.split('/').slice(1);
    for (const [index, step] of steps.entries()) {
      value = Reflect.get(Object(value) as object, step);
      const origin = report.origins.get(Object(value) as object);
      if (!origin) continue;
      const field = steps.slice(index + 1).find((name) => origin.cells.has(name));
      [place, column] = [cellOf(origin, field ?? ''), labelOf(field ?? 'row')];
    }
    if (reported.has(place)) continue;
    reported.add(place);
    const typed = place.file.lines[place.line - 1] ?? '';
    const found = typed.slice(place.column - 1, place.column - 1 + place.length);
    report.add(place, 'bad-value', { column, found, wanted: say('wanted.valid') });
  }
}
