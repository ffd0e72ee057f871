import type { Text } from '../../text/text.ts';
import type { DiceCard } from './dice-card.ts';
import type { FeatureState, GameTypes, Prompt, Result, State, UnitOf } from './state.ts';

/** The sides that are told of an event. Without it, everybody is. */
export type Audience = string | string[];

/** Events hold outcomes, not causes, so that replaying them needs no rules. */
export type BattleEvent<G extends GameTypes = GameTypes> =
  | { type: 'unit-added'; unit: UnitOf<G> }
  | { type: 'unit-moved'; id: string; hex: number }
  | { type: 'unit-changed'; unit: UnitOf<G> }
  | { type: 'unit-lost'; id: string }
  | { type: 'unit-removed'; id: string }
  | { type: 'features-set'; hex: number; features: FeatureState[] }
  | { type: 'terrain-set'; hex: number; terrain: string }
  | { type: 'control-set'; hex: number; side: string }
  | { type: 'tally-set'; side: string; name: string; value: number }
  | { type: 'pile-set'; id: string; cards: string[] }
  | { type: 'phase-begun'; round: number; phase: string }
  | { type: 'standing-orders-set'; side: string; orders: G['standingOrders'] }
  | { type: 'real-dice-set'; sides: string[] }
  // The fields that it leaves out stay as they were.
  | { type: 'flow-set'; flow: Partial<G['flow']> }
  | { type: 'waiting'; prompt: Prompt<G['task']> | null; agenda: G['task'][] }
  | { type: 'ended'; result: Result }
  | { type: 'card'; side: string; card: string; action: 'drawn' | 'played'; only?: Audience }
  | { type: 'rolled'; card: DiceCard; only?: Audience }
  // Its audience has learnt a secret, and so cannot take the command back.
  | { type: 'revealed'; text?: Text; only?: Audience }
  | { type: 'note'; text: Text; only?: Audience };

/** With no side, whether a spectator is told. */
export function isToldTo({ only }: { only?: Audience }, side: string | undefined): boolean {
  return only === undefined || (side !== undefined && [only].flat().includes(side));
}

function replacing<T>(list: readonly T[], isOld: (item: T) => boolean, ...items: T[]): T[] {
  return [...list.filter((item) => !isOld(item)), ...items];
}

function changesOf(state: State, event: BattleEvent): Partial<State> {
  const { units } = state;
  switch (event.type) {
    case 'unit-added':
      return { units: [...units, event.unit], arrived: [...state.arrived, event.unit.id] };
    case 'unit-moved':
      return { units: units.map((u) => (u.id === event.id ? { ...u, hex: event.hex } : u)) };
    case 'unit-changed':
      return { units: units.map((unit) => (unit.id === event.unit.id ? event.unit : unit)) };
    case 'unit-lost':
      return {
        units: units.filter(({ id }) => id !== event.id),
        lost: [...state.lost, ...units.filter(({ id }) => id === event.id)],
      };
    case 'unit-removed':
      return { units: units.filter(({ id }) => id !== event.id) };
    case 'features-set':
      return { features: replacing(state.features, (f) => f.hex === event.hex, ...event.features) };
    case 'terrain-set': {
      const { hex, terrain } = event;
      return { terrain: replacing(state.terrain, (old) => old.hex === hex, { hex, terrain }) };
    }
    case 'control-set': {
      const { hex, side } = event;
      return { control: replacing(state.control, (old) => old.hex === hex, { hex, side }) };
    }
    case 'tally-set': {
      const { side, name, value } = event;
      const tally = { side, name, value };
      return {
        tallies: replacing(state.tallies, (t) => t.side === side && t.name === name, tally),
      };
    }
    case 'pile-set': {
      const { id, cards } = event;
      return { piles: replacing(state.piles, (old) => old.id === id, { id, cards }) };
    }
    case 'standing-orders-set': {
      const { side, orders } = event;
      const all = replacing(state.standingOrders, (old) => old.side === side, { side, orders });
      return { standingOrders: all };
    }
    case 'real-dice-set':
      return { realDice: event.sides };
    case 'phase-begun':
      return { round: event.round, phase: event.phase };
    case 'flow-set':
      return { flow: { ...state.flow, ...event.flow } };
    case 'waiting':
      return { prompt: event.prompt, agenda: event.agenda };
    case 'ended':
      return { result: event.result };
    case 'card':
    case 'rolled':
    case 'revealed':
    case 'note':
      return {};
    default:
      // Only a damaged save can hold one, and skipping it would play on from a wrong position.
      throw new Error('Unknown event');
  }
}

export function applyEvent(state: State, event: BattleEvent): State {
  return { ...state, ...changesOf(state, event) };
}
