import { valuesOf, type RulesContext } from './draft.ts';

/** The shortest way from `start` back to it. */
function cycleFrom(start: string, parts: ReadonlyMap<string, string[]>): string[] | undefined {
  const ways = new Map([[start, [start]]]);
  for (const [id, way] of ways) {
    for (const part of parts.get(id) ?? []) {
      if (part === start) return [...way, start];
      if (!ways.has(part)) ways.set(part, [...way, part]);
    }
  }
  return undefined;
}

/** Reports each row of the pack that is, at any depth, a part of itself. One cycle is one error. */
export function checkNesting({ behind, ruleset, rules, report }: RulesContext): void {
  if (!ruleset.nesting) return;
  const { table, field, partsIn } = ruleset.nesting;
  const packs = [...behind.flatMap(({ pack }) => pack.rules[ruleset.id] ?? []), rules];
  const all = packs.flatMap((pack) => valuesOf(pack, table, field));
  const parts = new Map(all.map(({ id, value }) => [id, partsIn(value)]));
  for (const { id, from } of valuesOf(rules, table, field).reverse()) {
    const [cycle, cell] = [cycleFrom(id, parts), report.cellOf(from, field)];
    if (!cycle || !cell) continue;
    report.add(cell, 'contains-itself', { found: id, cycle: cycle.join(' → ') });
    parts.delete(id);
  }
}
