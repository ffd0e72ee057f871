import { openingState } from '../../engine/battle/opening.ts';
import type { State, UnitState } from '../../engine/battle/state.ts';
import type { CounterFace } from '../../engine/faces.ts';
import type { Game, Sheet } from '../../engine/game.ts';
import { isRefusal } from '../../engine/refusal.ts';
import { gameOf } from '../../games/registry.ts';
import type { Layout } from '../../hex/grid.ts';
import type { Scenario, Unit } from '../../schema/scenario.ts';
import { patched } from './basics.ts';
import { blankScenario } from './blank.ts';
import * as forces from './forces.ts';
import { countIn } from './ground.ts';
import type { Palette } from './palette.ts';

/** Asks the rules about units. It uses a map of one clear hex, so its answers can be cached. */
export class UnitValidator {
  private readonly scenario: Scenario;
  private readonly state: State;
  private readonly game?: Game;
  private readonly answers = new Map<string, unknown>();

  constructor(
    private readonly palette: Palette,
    grid: Layout,
    year?: number,
  ) {
    const { rules } = palette;
    const sides = rules.tables.nations.map(({ id }) => ({ id, nations: [id] }));
    const oneHex = blankScenario(rules, { grid, columns: 1, rows: 1 }, '');
    this.scenario = patched(oneHex, { sides, year });
    const setup = { scenario: this.scenario, rules };
    const game = gameOf(setup);
    this.game = isRefusal(game) ? undefined : game;
    this.state = openingState(setup);
  }

  private once<T>(question: unknown[], answer: () => T): T {
    const key = JSON.stringify(question);
    if (!this.answers.has(key)) this.answers.set(key, answer());
    return this.answers.get(key) as T;
  }

  /** False if a piece comes from a pack that has since been removed. */
  private knows({ pieces }: forces.UnitSpec): boolean {
    return pieces.length > 0 && pieces.every((piece) => this.palette.row('units', piece));
  }

  private ask<T>(
    what: string,
    spec: forces.UnitSpec,
    answer: (game: Game, view: State, unit: UnitState) => T,
  ): T | undefined {
    const { nation, pieces, markers } = spec;
    const unit = { id: 'unit', nation, side: nation, pieces, markers, hex: 0 };
    return this.once([what, unit], () =>
      this.game && this.knows(spec)
        ? answer(this.game, { ...this.state, units: [unit] }, unit)
        : undefined,
    );
  }

  face(spec: forces.UnitSpec): CounterFace | undefined {
    return this.ask('face', spec, (game, view, unit) => game.face(view, unit));
  }

  sheet(spec: forces.UnitSpec): Sheet | undefined {
    return this.ask('sheet', spec, (game, view, unit) => game.sheet(view, unit));
  }

  /** How many pegs of a base it takes; none for a vehicle or a stand. */
  pegs(nation: string, piece: string): number {
    return this.face({ nation, pieces: [piece], markers: [] })?.pieces[0]?.pegs ?? 0;
  }

  /** A new unit of this piece. A squad's free pegs are filled with the first one-peg figure. */
  fullBase(nation: string, piece: string): forces.UnitSpec {
    const spec = { nation, pieces: [piece], markers: [] };
    const free = (this.face(spec)?.pegs ?? 0) - this.pegs(nation, piece);
    const filler =
      free > 0 && this.palette.unitsOf(nation).find(({ id }) => this.pegs(nation, id) === 1);
    return filler ? { ...spec, pieces: [piece, ...Array<string>(free).fill(filler.id)] } : spec;
  }

  /** A unit has one marker of each group. Every table but the markers' own is one group. */
  groupOf(marker: string): string | undefined {
    const row = this.palette.row('markers', marker);
    return row ? row.group : 'specialization';
  }

  toggled({ markers }: forces.UnitSpec, marker: string): string[] {
    const group = this.groupOf(marker);
    const others = markers.filter(
      (each) => each !== marker && (!group || this.groupOf(each) !== group),
    );
    return markers.includes(marker) ? others : [...others, marker];
  }

  /** Those of its markers that such a unit can have on this grid. */
  fitting(spec: forces.UnitSpec): string[] {
    const offered = this.sheet({ ...spec, markers: [] })?.markers;
    return spec.markers.filter((marker) => offered?.some(({ id }) => id === marker) ?? true);
  }

  /** A moved unit's markers: it leaves its old fortification and enters any free one in its hex. */
  private sheltered(scenario: Scenario, unit: Unit): string[] {
    const shelters = this.palette.rows('features').filter(({ marker }) => marker);
    const others = forces.unitsIn(scenario, unit.hex).filter(({ id }) => id !== unit.id);
    const free = shelters.find(
      ({ id, marker = '' }) =>
        countIn(scenario, id, unit.hex) >
        others.filter(({ markers }) => markers.includes(marker)).length,
    )?.marker;
    const outside = unit.markers.filter((each) => !shelters.some(({ marker }) => marker === each));
    return [...outside, ...this.fitting({ ...unit, markers: free && !unit.carrier ? [free] : [] })];
  }

  moved(scenario: Scenario, id: string, start: forces.UnitStart): Scenario {
    const after = forces.moveUnit(scenario, id, start);
    const unit = forces.findUnit(after, id);
    return unit
      ? forces.changeUnit(after, id, { markers: this.sheltered(after, { hex: '', ...unit }) })
      : after;
  }

  /** Whether the rules would let it start aboard, were the carrier empty. */
  carries(carrier: forces.AnyUnit, passenger: forces.UnitSpec): boolean {
    const { palette, scenario } = this;
    if (!this.knows(carrier) || !this.knows(passenger)) return false;
    return this.once([forces.isPlaced(carrier), carrier.pieces, passenger.pieces], () => {
      const bare = { nation: carrier.nation, markers: [] };
      const pair = [
        { ...bare, id: 'carrier', pieces: carrier.pieces },
        { ...bare, id: 'passenger', pieces: passenger.pieces, carrier: 'carrier' },
      ];
      const trial = forces.isPlaced(carrier)
        ? { forces: pair.map((unit) => ({ ...unit, hex: 'A1' })) }
        : {
            zones: [{ id: 'zone', hexes: ['A1'] }],
            reserves: pair.map((unit) => ({ ...unit, zone: 'zone', round: 0 })),
          };
      const setup = { scenario: { ...scenario, ...trial }, rules: palette.rules };
      const faults = palette.ruleset?.placementFaults(setup);
      return !faults?.some(({ code }) => code === 'bad-carrier');
    });
  }
}
