import { isRoad, sideOf } from '../../../src/engine/battle/opening.ts';
import { awaited, zoneHexes } from '../../../src/engine/rules/reserves.ts';
import type { Setup } from '../../../src/engine/setup/rules-data.ts';
import { tallyOf, type State, type UnitState } from '../../../src/engine/battle/state.ts';
import { POINTS } from '../../../src/engine/rules/victory.ts';
import { Grid, NO_HEX } from '../../../src/hex/grid.ts';
import { COMMAND } from '../../../src/games/toi/rules/round/cards.ts';
import { OFF_MAP } from '../../../src/schema/off-map.ts';
import { Count } from '../../../src/schema/rows.ts';
import type { FigurePool, Scenario, Side, Unit, Zone } from '../../../src/schema/scenario.ts';
import { madeLegal, withCarriers } from './legal.ts';
import { STANDINGS, tasksOf, type Standing } from './standing.ts';

/** Without the optional fields that say nothing, as the compiler leaves them out. */
function filled<T extends object>(fields: T): Partial<T> {
  const says = (value: unknown) => (Array.isArray(value) ? value.length : value);
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => says(value)),
  ) as Partial<T>;
}

function forceOf(unit: UnitState, scenario: Scenario, grid: Grid): Unit {
  const { id, name, division, formation, carrier, pieces, markers, side, nation, hex } = unit;
  return {
    id,
    ...filled({ name, division, formation, carrier }),
    nation: sideOf(scenario, nation) === side ? nation : side,
    pieces,
    markers,
    hex: hex === NO_HEX ? OFF_MAP : grid.name(hex),
  };
}

/** What is left of the pools whose squads are still being built. */
function poolsLeft({ pools = [] }: Scenario, state: State): FigurePool[] {
  const building = tasksOf(state).filter(({ type }) => type === 'build-squads');
  const less = (all: string[], used: string[]) =>
    used.reduce((left, item) => left.filter((_, n) => n !== left.indexOf(item)), all);
  return pools
    .filter((pool) => building.some(({ division }) => division === pool.division))
    .map((pool) => {
      const built = state.units.filter(
        ({ id, division }) => division === pool.division && state.arrived.includes(id),
      );
      const [figures, markers] = [
        built.flatMap((unit) => unit.pieces),
        built.flatMap((unit) => unit.markers),
      ];
      return {
        ...pool,
        squads: pool.squads - built.length,
        figures: less(pool.figures, figures),
        markers: less(pool.markers, markers),
      };
    })
    .filter(({ squads, figures }) => squads > 0 && figures.length > 0);
}

/** Units that cards call up come by a zone that the scenario implies, so it is named now. */
function entryOf(side: Side, scenario: Scenario, grid: Grid): { entry?: string; zone?: Zone } {
  const { reserves = [], pools = [], zones = [], decks = [] } = scenario;
  if (!decks.length && !side.hand) return { entry: side.entry };
  const own = [...reserves, ...pools].find(({ nation }) => side.nations.includes(nation));
  const entry = side.entry ?? own?.zone ?? side.id;
  if (zones.some(({ id }) => id === entry)) return { entry };
  const hexes = zoneHexes(scenario, grid, entry, side.id).map((hex) => grid.name(hex));
  return hexes.length ? { entry, zone: { id: entry, hexes } } : {};
}

function sidesAt(scenario: Scenario, state: State, standing: Standing, grid: Grid): Side[] {
  const first = Math.max(
    scenario.sides.findIndex(({ id }) => id === standing.first),
    0,
  );
  return [...scenario.sides.slice(first), ...scenario.sides.slice(0, first)].map((side) => {
    const { id, name, nations, actions, caves } = side;
    const holds = state.control.filter((each) => each.side === id).map(({ hex }) => grid.name(hex));
    const command = Math.min(tallyOf(state, id, COMMAND), Count.maximum ?? Infinity);
    const { entry } = entryOf(side, scenario, grid);
    const [points, hand] = [tallyOf(state, id, POINTS), standing.hand?.(id)];
    return {
      id,
      nations,
      ...filled({ name, actions, entry, command, points, holds, hand }),
      ...(caves !== undefined && { caves }),
    };
  });
}

function groundAt(setup: Setup, state: State, { features }: Standing, grid: Grid) {
  const { map } = setup.scenario;
  const terrain = [...map.terrain];
  for (const change of state.terrain) terrain[change.hex] = change.terrain;
  const roads = setup.scenario.features.filter(({ feature }) => isRoad(setup, feature));
  const others = [...new Set(features.map(({ feature }) => feature))].map((feature) => ({
    feature,
    hexes: features.filter((each) => each.feature === feature).map(({ hex }) => grid.name(hex)),
  }));
  return { map: { ...map, terrain }, features: [...roads, ...others] };
}

/** A position of a battle as a scenario. docs/authoring.md says what it does not carry. */
export function scenarioAt(setup: Setup, state: State, id: string): Scenario {
  const { scenario, rules } = setup;
  const tasks = tasksOf(state);
  const isDealing = state.phase === 'setup' && tasks.some(({ type }) => type === 'draw');
  if (!state.phase || isDealing) return { ...scenario, id };

  const { ruleset, title, briefing, options, hexsides, objectives, image, sides } = scenario;
  const grid = new Grid(scenario.map);
  const standing = STANDINGS[ruleset](state, scenario);
  const played = standing.round - 1;
  const listed = [...(scenario.reserves ?? []), ...standing.called];
  const toCome = new Set(sides.flatMap((side) => awaited(scenario, state, side.id, listed)));
  const enemyLosses = (side: string) =>
    sides.reduce((sum, other) => sum + (other.id === side ? 0 : standing.losses(other.id)), 0);

  const position: Scenario = {
    ...{ id, ruleset, title, briefing, options },
    ...groundAt(setup, state, standing, grid),
    sides: sidesAt(scenario, state, standing, grid),
    forces: withCarriers(standing.units.map((unit) => forceOf(unit, scenario, grid))),
    victory: scenario.victory.map((each) =>
      each.condition === 'losses'
        ? { ...each, count: Math.max(Math.ceil((each.count ?? 1) - enemyLosses(each.side)), 1) }
        : each,
    ),
    ...filled({
      ...{ hexsides, objectives, image },
      year: standing.year ?? scenario.year,
      rounds: scenario.rounds && Math.max(scenario.rounds - played, 1),
      zones: [
        ...(scenario.zones ?? []),
        ...sides.flatMap((side) => entryOf(side, scenario, grid).zone ?? []),
      ],
      reserves: listed
        .filter((reserve) => toCome.has(reserve))
        .map((reserve) => ({ ...reserve, round: Math.max(reserve.round - played, 0) })),
      pools: poolsLeft(scenario, state),
      musters: scenario.musters?.filter(({ side }) =>
        tasks.some((task) => task.type === 'muster' && task.side === side),
      ),
      decks: scenario.decks?.map((deck) => ({ ...deck, start: 0 })),
      operations: sides.flatMap(({ id: side }) =>
        (standing.inPlay?.(side) ?? []).map((card) => ({ card, side })),
      ),
    }),
  };
  return madeLegal({ scenario: position, rules });
}
