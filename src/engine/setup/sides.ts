import { rowText, type Text } from '../../text/text.ts';
import type { Setup } from './rules-data.ts';

const GREY = '#777777';

export function sideName({ scenario }: Setup, side: string): Text {
  const { name, nations = [side] } = scenario.sides.find(({ id }) => id === side) ?? {};
  return name ?? nations.map((nation) => rowText('nations', nation));
}

/** A side is named after its first nation, and wears that nation's colour. */
export function colourOf({ rules }: Setup, nation: string): string {
  return rules.tables.nations.find(({ id }) => id === nation)?.colour ?? GREY;
}

/** Every side once, in the scenario's order, starting from `first`. */
export function sidesFrom({ scenario }: Setup, first: string): string[] {
  const sides = scenario.sides.map(({ id }) => id);
  const start = Math.max(0, sides.indexOf(first));
  return [...sides.slice(start), ...sides.slice(0, start)];
}
