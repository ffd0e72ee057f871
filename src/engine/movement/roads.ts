import type { Grid } from '../../hex/grid.ts';
import type { Scenario } from '../../schema/scenario.ts';

/** Movement is counted in sixtieths of a point, so that halves, thirds and quarters add up exactly. */
export const TICKS = 60;
export const ticks = (points: number): number => Math.round(points * TICKS);

/** For each hex with a road: the neighbours that it joins, and by which road. */
export function roadLinks<Road>(
  { features }: Scenario,
  grid: Grid,
  roadOf: (feature: string) => Road | undefined,
): Map<number, Map<number, Road>> {
  const all = new Map<number, Map<number, Road>>();
  for (const { feature, hexes: names } of features) {
    const road = roadOf(feature);
    if (!road) continue;
    const hexes = names.map((name) => grid.find(name));
    hexes.forEach((hex, index) => {
      const links = all.get(hex) ?? new Map<number, Road>();
      for (const other of [hexes[index - 1], hexes[index + 1]]) {
        if (other !== undefined) links.set(other, road);
      }
      all.set(hex, links);
    });
  }
  return all;
}
