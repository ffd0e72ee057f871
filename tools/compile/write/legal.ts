import type { PlacementFault } from '../../../src/engine/setup/placement.ts';
import type { Setup } from '../../../src/engine/setup/rules-data.ts';
import { Grid, NO_HEX } from '../../../src/hex/grid.ts';
import type { Scenario, Unit } from '../../../src/schema/scenario.ts';
import { RULESETS } from '../rulesets.ts';

/** How many of the nearest hexes are tried for a unit that cannot start in its own. */
const SEARCH = 60;

/** Each passenger with its carrier's hex. One whose carrier has gone, goes too. */
export function withCarriers(forces: readonly Unit[]): Unit[] {
  const byId = new Map(forces.map((unit) => [unit.id, unit]));
  const hexOf = (unit?: Unit): string | undefined =>
    unit?.carrier === undefined ? unit?.hex : hexOf(byId.get(unit.carrier));
  return forces.flatMap((unit) => {
    const hex = hexOf(unit);
    return hex === undefined ? [] : { ...unit, hex };
  });
}

/** The unit changed a little, then more: less a marker, on foot, and farther and farther away. */
function* variantsOf(unit: Unit, { code }: PlacementFault, grid: Grid): Generator<Unit> {
  const lighter = unit.markers.map((marker) => unit.markers.filter((each) => each !== marker));
  if (code === 'bad-state') yield* [...lighter, []].map((markers) => ({ ...unit, markers }));
  const from = grid.find(unit.hex);
  const hexes = from === NO_HEX ? [] : [...grid.hexes];
  hexes.sort((a, b) => grid.distance(from, a) - grid.distance(from, b));
  const afoot = { ...unit };
  delete afoot.carrier;
  for (const hex of hexes.slice(0, SEARCH)) yield { ...afoot, hex: grid.name(hex) };
}

/** Play can reach what no scenario may begin with, such as a unit passing through a full hex. */
export function madeLegal({ scenario, rules }: Setup): Scenario {
  const ruleset = RULESETS.find(({ id }) => id === scenario.ruleset);
  const grid = new Grid(scenario.map);
  const faultsIn = (each: Scenario) =>
    ruleset
      ?.placementFaults({ scenario: each, rules })
      .filter(({ code }) => code !== 'wrong-year') ?? [];
  const firstForce = (each: Scenario) =>
    Math.min(...faultsIn(each).map(({ at }) => ('force' in at ? at.force : Infinity)));

  function mended(now: Scenario, force: number): Scenario {
    const unit = now.forces[force];
    const fault = faultsIn(now).find(({ at }) => 'force' in at && at.force === force);
    for (const variant of unit && fault ? variantsOf(unit, fault, grid) : []) {
      const next = { ...now, forces: withCarriers(now.forces.with(force, variant)) };
      if (firstForce(next) > force) return next;
    }
    return { ...now, forces: withCarriers(now.forces.toSpliced(force, 1)) };
  }
  let now = scenario;
  for (let force = firstForce(now); force < Infinity; force = firstForce(now)) {
    now = mended(now, force);
  }

  // A reserve with no room at setup waits a round, and its passengers with it.
  const { reserves = [] } = now;
  const late = faultsIn(now).flatMap(({ at }) =>
    'reserve' in at ? (reserves[at.reserve]?.id ?? []) : [],
  );
  if (!late.length) return now;
  const waits = (id = '') => late.includes(id);
  return {
    ...now,
    reserves: reserves.map((each) =>
      waits(each.id) || waits(each.carrier) ? { ...each, round: Math.max(each.round, 1) } : each,
    ),
  };
}
