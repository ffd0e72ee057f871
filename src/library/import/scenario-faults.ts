import { englishPatterns, RULESETS, type Ruleset } from '../../../tools/compile/index.ts';
import { Battle } from '../../engine/battle/battle.ts';
import { isRecord } from '../../engine/battle/commands.ts';
import { isRoad } from '../../engine/battle/opening.ts';
import { isRefusal } from '../../engine/refusal.ts';
import type { PlacementFault } from '../../engine/setup/placement.ts';
import { setupOf, type Setup } from '../../engine/setup/rules-data.ts';
import { gameOf } from '../../games/registry.ts';
import { Grid, NO_HEX } from '../../hex/grid.ts';
import { OFF_MAP } from '../../schema/off-map.ts';
import type { Pack } from '../../schema/pack.ts';
import type { Scenario } from '../../schema/scenario.ts';
import { msg } from '../../text/messages.ts';
import { viewer } from '../../text/viewer.ts';
import { dangling, rowsIn, type PackFault, type Path } from './fault.ts';

type IdCheck = (id: string, at: Path) => boolean;

/** What a string under each key must name, wherever in a scenario the key stands. */
function knownByKey({ scenario, rules }: Setup, ruleset: Ruleset): Map<unknown, IdCheck> {
  const grid = new Grid(scenario.map);
  const among = (rows: readonly { id: string }[] = []): IdCheck => {
    const ids = new Set(rows.map(({ id }) => id));
    return (id) => ids.has(id);
  };
  const row = (...tables: readonly string[]) =>
    among(tables.flatMap((table) => rowsIn(rules.tables, table)));
  const orOffMap =
    (known: IdCheck): IdCheck =>
    (id, at) =>
      id === OFF_MAP ? ruleset.extras?.includes('off-map') === true : known(id, at);
  const hex: IdCheck = (name) => grid.find(name) !== NO_HEX;
  const keys: [string[], IdCheck][] = [
    [['terrain'], row('terrain')],
    [['feature'], row('features')],
    [['hexside'], row('hexsides')],
    [['pieces', 'figures'], row('units')],
    [['markers'], row(...ruleset.stateTables)],
    [['deck'], row('decks')],
    [['card', 'hand'], row('cards')],
    [['nations'], row('nations')],
    [['nation'], (id) => scenario.sides.some(({ nations }) => nations.includes(id))],
    [['side'], among(scenario.sides)],
    [['zone', 'entry'], orOffMap(among(scenario.zones))],
    [
      ['carrier'],
      (id, at) => among(at[0] === 'forces' ? scenario.forces : scenario.reserves)(id, at),
    ],
    [['hex'], orOffMap(hex)],
    [['hexes', 'between', 'holds'], hex],
  ];
  return new Map(keys.flatMap(([names, known]) => names.map((name) => [name, known] as const)));
}

function danglingIn(value: unknown, at: Path, known: Map<unknown, IdCheck>): PackFault[] {
  if (Array.isArray(value)) return value.flatMap((each, n) => danglingIn(each, [...at, n], known));
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, each]) => danglingIn(each, [...at, key], known));
  const fits = known.get(at.findLast((step) => typeof step === 'string'));
  return typeof value === 'string' && fits && !fits(value, at) ? [dangling(at, value)] : [];
}

function optionFaults({ scenario, rules }: Setup): PackFault[] {
  return Object.entries(scenario.options).flatMap(([id, reading]) => {
    const option = rules.tables.options.find((each) => each.id === id);
    if (!option) return [dangling(['options', id], id)];
    return [option.default, option.other].includes(reading)
      ? []
      : [dangling(['options', id], reading)];
  });
}

function shapeFaults(setup: Setup): PackFault[] {
  const { map, features, hexsides = [], forces, reserves = [] } = setup.scenario;
  const grid = new Grid(map);
  const broken = (hexes: string[], at: Path): PackFault[] =>
    hexes.slice(1).flatMap((to, index) => {
      const from = hexes[index] ?? '';
      return grid.touch(from, to) ? [] : [{ at, text: msg('library.apart', { from, to }) }];
    });
  const ids = [...forces, ...reserves].map(({ id }) => id);
  return [
    ...features.flatMap(({ feature, hexes }, n) =>
      isRoad(setup, feature) ? broken(hexes, ['features', n]) : [],
    ),
    ...hexsides.flatMap(({ between }, n) =>
      between.flatMap((pair) => broken(pair, ['hexsides', n])),
    ),
    ...ids.flatMap((id, n) => {
      const at = n < forces.length ? ['forces', n] : ['reserves', n - forces.length];
      return ids.indexOf(id) < n ? [{ at, text: msg('library.twice', { id }) }] : [];
    }),
  ];
}

function pathOf({ at }: PlacementFault): Path {
  if ('hex' in at) return ['map', 'terrain', at.hex];
  if ('feature' in at) return ['features', at.feature];
  if ('muster' in at) return ['musters', at.muster];
  if ('pool' in at) return ['pools', at.pool];
  return 'reserve' in at ? ['reserves', at.reserve] : ['forces', at.force];
}

function ruleFaults(setup: Setup, ruleset: Ruleset): PackFault[] {
  const t = viewer.textFor(setup, englishPatterns);
  const faults = ruleset
    .placementFaults(setup)
    .filter(({ code }) => code !== 'wrong-year')
    .map((fault) => ({ at: pathOf(fault), text: t(fault.text) }));
  const game = gameOf(setup);
  // Whatever else is amiss shows when the battle begins.
  if (faults.length === 0 && !isRefusal(game)) new Battle(setup, game);
  return faults;
}

/** Each kind of check relies on those before it. */
export function scenarioFaults(scenario: Scenario, seen: readonly Pack[]): PackFault[] {
  const { columns, rows, terrain, levels } = scenario.map;
  if ([terrain, levels].some(({ length }) => length !== columns * rows))
    return [{ at: ['map'], text: msg('library.map-size', { columns, rows }) }];
  const ruleset = RULESETS.find(({ id }) => id === scenario.ruleset);
  if (!ruleset) return [dangling(['ruleset'], scenario.ruleset)];
  try {
    const setup = setupOf(scenario, seen);
    const ids = danglingIn({ ...scenario, options: {} }, [], knownByKey(setup, ruleset));
    // An unknown terrain is one fault, however many hexes have it.
    const isFirst = ({ at: [part, , hex] }: PackFault) =>
      part !== 'map' || terrain.indexOf(terrain[Number(hex)] ?? '') === hex;
    if (ids.length > 0) return ids.filter(isFirst);
    const shapes = [...optionFaults(setup), ...shapeFaults(setup)];
    return shapes.length > 0 ? shapes : ruleFaults(setup, ruleset);
  } catch {
    return [{ at: [], text: msg('library.unplayable') }];
  }
}
