import type { Report } from '../problems.ts';
import type { Document, Prose, Section } from '../read/document.ts';
import type { Scope } from '../scope.ts';
import { titledOrReported } from '../tables/titles.ts';

/** The headings of a scenario's tables. */
export const PARTS = [
  { name: 'map', titles: ['Map', 'Legend'] },
  { name: 'features', titles: ['Features'] },
  { name: 'hexsides', titles: ['Hexsides'] },
  { name: 'zones', titles: ['Zones'] },
  { name: 'sides', titles: ['Sides'] },
  { name: 'forces', titles: ['Forces'] },
  { name: 'reserves', titles: ['Reserves', 'Reinforcements'] },
  { name: 'pools', titles: ['Pools', 'Figure pools'] },
  { name: 'musters', titles: ['Musters'] },
  { name: 'objectives', titles: ['Objectives'] },
  { name: 'decks', titles: ['Decks'] },
  { name: 'operations', titles: ['Operations'] },
  { name: 'victory', titles: ['Victory', 'Victory conditions'] },
  { name: 'hints', titles: ['Hints'] },
] as const;

export type Part = (typeof PARTS)[number]['name'];
export type Parts = Record<Part, Section[]>;

/** Sorts a file's sections by heading. Text in a section that has no such table is the briefing. */
export function outline(document: Document, scope: Scope, report: Report) {
  const parts = Object.fromEntries(
    PARTS.map(({ name }): [string, Section[]] => [name, []]),
  ) as Parts;
  const briefing: Prose[] = [];
  let heading: string | undefined;
  for (const section of document.sections) {
    const { depth, heading: own, tables, maps, prose } = section;
    const found = maps.length ? PARTS[0] : titledOrReported(section, PARTS, scope, report);
    const isPart = found && (tables.length > 0 || maps.length > 0);
    if (found && (isPart || depth > 1)) parts[found.name].push(section);
    if (isPart && depth > 1) continue;
    if (depth === 1 && !isPart && own?.text) heading ??= own.text;
    if (depth > 1 && prose.length && own?.text) briefing.push(own);
    for (const passage of prose) briefing.push(passage);
  }
  return { parts, briefing, heading };
}
