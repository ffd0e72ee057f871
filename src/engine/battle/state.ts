import type { Text } from '../../text/text.ts';
import type { Pool } from './dice-card.ts';

export interface UnitState {
  id: string;
  name?: string;
  nation: string;
  side: string;
  division?: string;
  formation?: string;
  pieces: string[];
  /** `NO_HEX` while it is carried, or otherwise off the map. */
  hex: number;
  markers: string[];
  carrier?: string;
  /** Numbers that only the ruleset reads. */
  notes?: Record<string, number>;
}

/** A feature that stands in one hex. Roads never change, and stay in the scenario. */
export interface FeatureState {
  feature: string;
  hex: number;
  /** The round at whose end it goes. */
  until?: number;
  /** Features with the same number were laid together, and go together. */
  group?: number;
}

/** Work that the ruleset has still to do. */
export interface Task {
  type: string;
}

/** What the battle waits for, and the task that goes on once it comes. */
export type Prompt =
  | { kind: 'decision'; side: string; task: Task }
  // Nobody may enter `blind` dice by hand: they draw a card, or their number is a secret.
  | { kind: 'dice'; side: string; task: Task; pools: Pool[]; blind?: true };

export interface Result {
  /** Absent in a draw. */
  winner?: string;
  text: Text;
}

/** Plain JSON, never changed in place. Lists stand in for maps, so that any id is safe. */
export interface State {
  round: number;
  phase: string;
  units: UnitState[];
  lost: UnitState[];
  features: FeatureState[];
  /** Hexes whose terrain is no longer the scenario's. */
  terrain: { hex: number; terrain: string }[];
  control: { hex: number; side: string }[];
  /** Each side's counts: points, command and the like. */
  tallies: { side: string; name: string; value: number }[];
  /** Decks, hands and cards in play. */
  piles: { id: string; cards: string[] }[];
  prompt: Prompt | null;
  /** The next task comes first. */
  agenda: Task[];
  /** The ruleset's place in the round. */
  flow: object;
  result: Result | null;
}

export function tallyOf(state: State, side: string, name: string): number {
  return state.tallies.find((each) => each.side === side && each.name === name)?.value ?? 0;
}

export function pileOf(state: State, id: string): string[] {
  return state.piles.find((pile) => pile.id === id)?.cards ?? [];
}

export function unitOf(state: State, id: string | undefined): UnitState | undefined {
  return state.units.find((unit) => unit.id === id);
}

export function holderOf(state: State, hex: number): string | undefined {
  return state.control.find((each) => each.hex === hex)?.side;
}

/** The id that a view gives a unit whose own id is a secret. */
export const aliasOf = (index: number): string => `?${index}`;

/** The id in the state of a unit that a view may show under an alias. */
export function trueIdOf(state: State, id: string): string {
  return state.units.find((_, index) => aliasOf(index) === id)?.id ?? id;
}

/** A unit as a view shows it, if it does. */
export function seenAs(state: State, view: State, id: string): UnitState | undefined {
  const index = state.units.findIndex((unit) => unit.id === id);
  return unitOf(view, id) ?? unitOf(view, aliasOf(index));
}
