import { getOrCreate } from '../../../src/engine/memo.ts';
import type { RulesData } from '../../../src/engine/setup/rules-data.ts';
import { NO_HEX, type Grid } from '../../../src/hex/grid.ts';
import type { CommonTables, Constant } from '../../../src/schema/rows.ts';
import type { Objective, PlacedFeature, Scenario } from '../../../src/schema/scenario.ts';
import { say, type Place, type Report } from '../problems.ts';
import { RULESETS } from '../rulesets.ts';
import { OPEN_GROUND } from '../scenario/map.ts';
import type { Meaning } from './meanings.ts';
import { roadsThrough, type RoadHexes } from './roads.ts';

const HIGHEST_DIGIT = 9;
/** A longer list goes on in another row. */
const ROW = 100;

function inRows<T>(items: T[], overlap = 0): T[][] {
  const count = Math.max(Math.ceil((items.length - overlap) / ROW), 1);
  return Array.from({ length: count }, (_, n) => items.slice(n * ROW, (n + 1) * ROW + overlap));
}

/** A scenario's map, as the layers are laid on it one by one. */
export class MapBuilder {
  readonly zones = new Map<string, Set<number>>();
  readonly objectives = new Map<number, Omit<Objective, 'hex'>>();
  private readonly terrain: string[];
  private readonly levels: number[];
  private readonly roadHexes = new Map<string, RoadHexes>();
  private readonly roads: { feature: string; hexes: number[] }[] = [];
  private readonly standing: PlacedFeature[] = [];
  private readonly hexsides = new Map<string, Set<string>>();

  constructor(
    private readonly grid: Grid,
    private readonly rules: RulesData,
  ) {
    this.terrain = Array<string>(grid.size).fill(OPEN_GROUND);
    this.levels = Array<number>(grid.size).fill(0);
  }

  isRoad(feature: string): boolean {
    return this.rules.tables.features.some(({ id, kind }) => id === feature && kind === 'road');
  }

  private pave(road: string, hex: number, toward?: number[]): void {
    const hexes: RoadHexes = this.roadHexes.get(road) ?? new Map<number, undefined>();
    const before = hexes.get(hex);
    this.roadHexes.set(road, hexes.set(hex, before ? [...before, ...(toward ?? [])] : toward));
  }

  /** `sides` are those that its roads leave by and its obstacles lie on, if it says. */
  paint(hex: number, { terrain, level, features, hexsides }: Meaning, sides?: number[]): void {
    const toward = sides?.map((side) => this.grid.neighbour(hex, side));
    for (const other of toward?.filter((each) => each !== NO_HEX) ?? []) {
      for (const hexside of hexsides) this.layHexside(hexside, [hex, other]);
    }
    if (terrain) this.terrain[hex] = terrain;
    if (level !== undefined) this.levels[hex] = level;
    for (const feature of features) {
      if (this.isRoad(feature)) this.pave(feature, hex, toward);
      else this.standing.push({ feature, hexes: [this.grid.name(hex)] });
    }
  }

  addToZone(id: string, hex: number): void {
    getOrCreate(this.zones, id, () => new Set<number>()).add(hex);
  }

  /** Lays a road along a line of hexes, cut into pieces wherever it leaves the map. */
  layRoad(feature: string, line: readonly number[]): void {
    let hexes: number[] = [];
    for (const hex of [...line, NO_HEX]) {
      const last = hexes.at(-1);
      if (last !== undefined && (hex === NO_HEX || this.grid.distance(last, hex) !== 1)) {
        this.roads.push({ feature, hexes });
        hexes = [];
      }
      if (hex !== NO_HEX) hexes.push(hex);
    }
  }

  /** Once, from whichever of its two hexes it is drawn. */
  layHexside(hexside: string, pair: readonly number[]): void {
    const names = this.grid.names(pair);
    const laid = getOrCreate(this.hexsides, hexside, () => new Set<string>());
    if (!laid.has(names.toReversed().join('/'))) laid.add(names.join('/'));
  }

  /** The scenario, less whatever the rules forbid, which is reported at `place`. */
  finish(about: Pick<Scenario, 'id' | 'title'>, place: Place, report: Report): Scenario {
    const { grid, rules, terrain, standing } = this;
    const { constants = [] }: CommonTables & { constants?: Constant[] } = rules.tables;
    const top = constants.find(({ id }) => id === 'top-level')?.value ?? HIGHEST_DIGIT;
    const levels = this.levels.map((level) => Math.min(level, top));
    const peak = this.levels.findIndex((level) => level > top);
    if (peak >= 0)
      report.add(place, 'left-out', {
        reason: say('tiled.tooHigh', { hex: grid.name(peak), top }),
      });
    const map = { grid: grid.layout, columns: grid.columns, rows: grid.rows, terrain, levels };
    const empty = { briefing: [], options: {}, sides: [], forces: [], victory: [] };
    const scenario = { ...about, ...empty, ruleset: rules.ruleset, map, features: standing };

    const ruleset = RULESETS.find(({ id }) => id === rules.ruleset);
    const faults = ruleset?.placementFaults({ scenario, rules }) ?? [];
    const refused = new Set(faults.flatMap(({ at }) => ('feature' in at ? at.feature : [])));
    const kept = new Map<string, string[]>();
    for (const [index, { feature, hexes }] of standing.entries()) {
      if (refused.has(index)) {
        report.add(place, 'left-out', { reason: say('tiled.refused', { feature, hex: hexes }) });
      } else getOrCreate(kept, feature, () => []).push(...hexes);
    }
    const painted = [...this.roadHexes].flatMap(([feature, hexes]) =>
      roadsThrough(hexes, grid).map((road) => ({ feature, hexes: road })),
    );
    return {
      ...scenario,
      features: [
        ...[...painted, ...this.roads].flatMap(({ feature, hexes: all }) =>
          inRows(grid.names(all), 1).map((hexes) => ({ feature, hexes })),
        ),
        ...[...kept].flatMap(([feature, all]) => inRows(all).map((hexes) => ({ feature, hexes }))),
      ],
      hexsides: [...this.hexsides].flatMap(([hexside, pairs]) =>
        inRows([...pairs].map((pair) => pair.split('/'))).map((between) => ({ hexside, between })),
      ),
      zones: [...this.zones].map(([id, hexes]) => ({
        id,
        hexes: grid.names([...hexes].sort((a, b) => a - b)),
      })),
      objectives: [...this.objectives].map(([hex, yields]) => ({ hex: grid.name(hex), ...yields })),
    };
  }
}
