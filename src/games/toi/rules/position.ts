import { grouped } from '../../../engine/memo.ts';
import { unitOf, type State, type UnitState } from '../../../engine/battle/state.ts';
import { NO_HEX, type Grid } from '../../../hex/grid.ts';
import type { Scenario } from '../../../schema/scenario.ts';
import type { Feature, UnitType } from '../schema/tables.ts';
import type { Board, Ground } from './board.ts';
import type { Book } from './book.ts';
import { OPENING_FLOW, type Flow } from './tasks.ts';

/** A state, read with the rules at hand. */
export class Position {
  readonly book: Book;
  readonly grid: Grid;
  readonly scenario: Scenario;
  readonly flow: Flow;
  private stacks?: Map<number, UnitState[]>;

  constructor(
    readonly board: Board,
    readonly state: State,
  ) {
    this.book = board.book;
    this.grid = board.grid;
    this.scenario = board.setup.scenario;
    this.flow = { ...OPENING_FLOW, ...state.flow };
  }

  ground(hex: number): Ground {
    return this.board.ground(this.state, hex);
  }

  unit(id: string | undefined): UnitState | undefined {
    return unitOf(this.state, id);
  }

  units(ids: readonly string[]): UnitState[] {
    return ids.map((id) => this.unit(id)).filter((unit) => unit !== undefined);
  }

  unitsIn(hex: number): UnitState[] {
    this.stacks ??= grouped(this.state.units.filter(onMap), (unit) => unit.hex);
    return this.stacks.get(hex) ?? [];
  }

  unitsOf(side: string): UnitState[] {
    return this.state.units.filter((unit) => unit.side === side);
  }

  enemiesOf(side: string): UnitState[] {
    return this.state.units.filter((unit) => unit.side !== side && onMap(unit));
  }

  /** Fox, Stealing Equipment: a gun alone keeps nobody out. */
  enemiesIn(hex: number, side: string): UnitState[] {
    return this.unitsIn(hex).filter((unit) => unit.side !== side && !this.isEquipment(unit));
  }

  friendsBeside(unit: UnitState): UnitState[] {
    return this.unitsIn(unit.hex).filter(({ id, side }) => side === unit.side && id !== unit.id);
  }

  passengers(carrier: UnitState): UnitState[] {
    return this.state.units.filter((unit) => unit.carrier === carrier.id);
  }

  vehicleType({ pieces }: Pick<UnitState, 'pieces'>): UnitType | undefined {
    const type = this.book.type(pieces[0]);
    return type && this.book.pegs(type) === 0 ? type : undefined;
  }

  isSquad(unit: Pick<UnitState, 'pieces'>): boolean {
    return !this.vehicleType(unit);
  }

  isEquipment(unit: UnitState): boolean {
    return this.vehicleType(unit)?.kind === 'equipment';
  }

  has({ pieces }: Pick<UnitState, 'pieces'>, trait: string): boolean {
    return pieces.some((piece) => this.book.type(piece)?.traits.includes(trait));
  }

  /** The squads whose abilities count for `unit`. A concealed one lends nothing to others. */
  squadsWith(unit: UnitState): UnitState[] {
    const others = this.friendsBeside(unit).filter((other) => !isConcealed(other));
    return [unit, ...others].filter((each) => this.isSquad(each));
  }

  /** The fortification that a squad is inside. */
  shelter(unit: UnitState): Feature | undefined {
    const { features } = this.ground(unit.hex);
    return features.find(({ marker }) => marker !== undefined && unit.markers.includes(marker));
  }

  /** The kinds of fortification in a hex that have room for one more squad, best first. */
  freeShelters(hex: number): Feature[] {
    const { features } = this.ground(hex);
    const taken = this.unitsIn(hex).map((unit) => this.shelter(unit));
    const count = (list: (Feature | undefined)[], kind: Feature): number =>
      list.filter((each) => each === kind).length;
    return [...new Set(features)]
      .filter((kind) => kind.marker !== undefined && count(features, kind) > count(taken, kind))
      .sort((a, b) => (b.cover ?? 0) - (a.cover ?? 0));
  }

  hasFeature(hex: number, id: string): boolean {
    return this.ground(hex).features.some((feature) => feature.id === id);
  }
}

export function onMap(unit: UnitState): boolean {
  return unit.hex !== NO_HEX;
}

export function isFresh({ markers }: UnitState): boolean {
  return !markers.includes('fatigued') && !markers.includes('op-fire');
}

export function isConcealed({ markers }: Pick<UnitState, 'markers'>): boolean {
  return markers.includes('concealed');
}

export function isSuppressed({ markers }: UnitState): boolean {
  return markers.includes('pinned') || markers.includes('disrupted');
}
