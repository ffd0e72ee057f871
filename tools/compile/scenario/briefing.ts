import type { Passage, Side } from '../../../src/schema/scenario.ts';
import type { Cell, Prose } from '../read/document.ts';
import { nearest } from '../words.ts';
import type { ScenarioContext } from './context.ts';

/** A heading names its side as a table does. `sides` is absent when they are in doubt. */
export function readBriefing(
  prose: readonly Prose[],
  sides: readonly Side[] | undefined,
  { scope, report }: ScenarioContext,
): Passage[] {
  const sideNamed = (only: Cell): string => {
    const found = only.text;
    const nation = scope.find(['nations'], found) ?? found;
    const side = sides?.find(({ nations }) => nations.includes(nation));
    if (sides && !side) {
      const known = sides.map(({ id }) => id);
      const args = { found, count: known.length, known: known.join(', ') };
      report.add(only, 'unknown-side', args, nearest(found, known));
    }
    return side?.id ?? found;
  };
  const marks = new Set(prose.flatMap(({ only }) => only ?? []));
  const named = new Map([...marks].map((only) => [only, sideNamed(only)]));
  return prose.map(({ kind, text, only }) => ({
    kind,
    text,
    ...(only && { side: named.get(only) }),
  }));
}
