// Each unit's drawing at its place: a counter, or from far off a symbol.
import type { Referee } from '../../engine/battle/referee.ts';
import type { State, UnitState } from '../../engine/battle/state.ts';
import { getOrCreate } from '../../engine/memo.ts';
import type { Geometry } from '../../hex/geometry.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { counterSvg } from '../art/counter.ts';
import { redSide, SYMBOL_SCALE, symbolSize, symbolSvg } from '../art/symbol.ts';
import { COUNTER, placeOf, type Placed } from './place.ts';

export interface Counter extends Placed {
  unit: UnitState;
  svg: string;
}

/** The width of a unit's symbol at a scale, in steps, or 0 where its counter can be read. */
export const symbolWidth = (scale: number): number =>
  scale < SYMBOL_SCALE ? 12 * Math.ceil(symbolSize(scale) / 12) : 0;

interface Drawings {
  counter?: string;
  symbol?: string;
}

/** Playback asks for a counter's drawings at every frame. */
const drawings = new WeakMap<State, WeakMap<UnitState, Drawings>>();

/** A unit's counter at a place, or its symbol if that has a width. */
export function counterOf(
  { setup, game }: Pick<Referee, 'setup' | 'game'>,
  { view, unit, at, size }: Placed & { view: State; unit: UnitState },
  symbol = 0,
): Counter {
  const sides = setup.scenario.sides.map(({ id }) => id);
  const ofView = getOrCreate(drawings, view, () => new WeakMap<UnitState, Drawings>());
  const drawn = getOrCreate(ofView, unit, (): Drawings => ({}));
  if (symbol === 0) {
    drawn.counter ??= counterSvg(game.face(view, unit), sides.indexOf(unit.side) % 2 === 1);
    return { unit, at, size, svg: drawn.counter };
  }
  drawn.symbol ??= symbolSvg(game.face(view, unit), unit.side === redSide(sides));
  return { unit, at, size: (size * symbol) / COUNTER, svg: drawn.symbol };
}

export function countersOf(
  referee: Pick<Referee, 'setup' | 'game'>,
  geometry: Geometry,
  view: State,
  symbol = 0,
): Counter[] {
  return view.units
    .filter(({ hex }) => hex !== NO_HEX)
    .map((unit) => counterOf(referee, { view, unit, ...placeOf(geometry, view, unit) }, symbol));
}
