import { ARRIVED } from '../../../engine/rules/reserves.ts';
import { aliasOf, pileOf, type State, type UnitState } from '../../../engine/battle/state.ts';
import { UNKNOWN } from './display/names.ts';
import { ordersPile } from './combat/op-fire.ts';
import { isConcealed, type Position } from './position.ts';
import { groupOf } from './forces/unit-faults.ts';

/** How many of a side's reserves are on the map under an alias, and so seem still to be awaited. */
export function hiddenArrivals(view: Position, side: string): number {
  const arrived = pileOf(view.state, ARRIVED);
  return view
    .unitsOf(side)
    .filter(({ id, pieces }) => pieces[0] === UNKNOWN && arrived.includes(id)).length;
}

/** The marker on the map is seen, and what lies under it is not. Even its id might tell. */
function masked(position: Position, unit: UnitState, index: number): UnitState {
  const { nation, side, hex } = unit;
  const markers = unit.markers.filter((marker) => groupOf(position, marker) !== 'specialization');
  return { id: aliasOf(index), nation, side, hex, pieces: [UNKNOWN], markers };
}

/** The enemy's concealed squads are masked, and its standing orders and pending tasks left out. */
export function viewOf(position: Position, side: string | undefined): State {
  const { state, scenario, flow } = position;
  const hidden = (unit: UnitState): boolean => isConcealed(unit) && unit.side !== side;
  const secrets = scenario.sides.filter(({ id }) => id !== side).map(({ id }) => ordersPile(id));
  const piles = state.piles.filter(({ id }) => !secrets.includes(id));
  const view = { ...state, piles, agenda: [] };
  if (!state.units.some(hidden)) return view;

  const units = state.units.map((unit, index) =>
    hidden(unit) ? masked(position, unit, index) : unit,
  );
  const alias = (id: string): string =>
    units[state.units.findIndex((unit) => unit.id === id)]?.id ?? id;
  const { activation } = flow;
  const seen = activation && {
    ...activation,
    unit: alias(activation.unit),
    ...(activation.escort !== undefined && { escort: alias(activation.escort) }),
  };
  const { prompt } = state;
  // Of the hidden arrivals, only the scenario's reserves are listed, so they can still be counted.
  const listed = (id: string): boolean =>
    alias(id) === id || (scenario.reserves ?? []).some((reserve) => reserve.id === id);
  const maskedPile = (id: string, cards: string[]): string[] => {
    if (id === ARRIVED) return cards.filter(listed).map(alias);
    return id.startsWith('built:') ? cards.map(alias) : cards;
  };
  return {
    ...view,
    units,
    piles: piles.map(({ id, cards }) => ({ id, cards: maskedPile(id, cards) })),
    flow: { ...flow, activation: seen, called: flow.called.filter(({ id }) => alias(id) === id) },
    prompt:
      prompt && prompt.side !== side ? { ...prompt, task: { type: prompt.task.type } } : prompt,
  };
}
