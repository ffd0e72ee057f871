import { pathTo, type Reached, type Route } from '../../hex/flood.ts';
import { NO_HEX, type Grid } from '../../hex/grid.ts';
import { msg } from '../../text/messages.ts';
import type { Form } from '../forms/form.ts';
import { getOrCreate } from '../memo.ts';
import { hexQuestion } from '../forms/questions.ts';
import { refusal, type Refusal } from '../refusal.ts';
import { TICKS } from './roads.ts';

export type { Route };

/** A ruleset's account of where one unit can go. Costs are in ticks. */
export interface RouteFinder {
  /** The cheapest route to each hex where the move can end, after passing through `via` in order. */
  routes(via?: readonly number[]): Map<number, Route>;
  /** The cheapest way to a hex, whatever the unit has left to spend and whatever would halt it. */
  wayTo(hex: number): Route | undefined;
  /** The rule that keeps the move from ending in a hex that `routes` lacks. */
  explain(hex: number): Refusal;
}

/** `first` floods from the start, after `spent` ticks; `onward` floods from a waypoint. */
export function routesThrough(
  via: readonly number[],
  first: ReadonlyMap<number, Reached>,
  spent: number,
  onward: (hex: number, spent: number) => ReadonlyMap<number, Reached>,
  mayEnd: (hex: number) => boolean,
): Map<number, Route> {
  let reached = first;
  const lead: Route = { path: [], cost: spent };
  for (const hex of via) {
    const cost = reached.get(hex)?.cost;
    if (cost === undefined) return new Map();
    lead.path.push(...pathTo(reached, hex));
    lead.cost += cost;
    reached = onward(hex, lead.cost);
  }
  // A path is the one to the hex before it, and one more step.
  const paths = new Map<number, number[]>();
  const pathOf = (hex: number): number[] => {
    const from = reached.get(hex)?.from ?? NO_HEX;
    if (from === NO_HEX) return lead.path;
    const path = getOrCreate(paths, from, pathOf).slice();
    path.push(hex);
    return path;
  };
  const routes = new Map<number, Route>();
  for (const [hex, { cost }] of reached) {
    if (mayEnd(hex))
      routes.set(hex, { path: getOrCreate(paths, hex, pathOf), cost: lead.cost + cost });
  }
  return routes;
}

/** Asks where a move ends, and gives the way there. */
export function fillRoute(
  form: Form,
  grid: Grid,
  mover: RouteFinder,
  via: readonly number[] = [],
): { hex: number; path: number[] } | undefined {
  const routes = mover.routes(via);
  const refuse = (hex: number): Refusal =>
    mover.routes().has(hex) ? refusal('no-route-via', { hex: grid.name(hex) }) : mover.explain(hex);
  const look = (hex: number) => ({
    cost: (routes.get(hex)?.cost ?? 0) / TICKS,
    path: routes.get(hex)?.path,
  });
  const hex = form.one(hexQuestion(grid, msg('ask.move'), () => [...routes.keys()], refuse, look));
  return hex === undefined ? undefined : { hex, path: routes.get(hex)?.path ?? [] };
}
