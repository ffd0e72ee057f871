import type { Reserve, RulesetId, Scenario } from '../../../src/schema/scenario.ts';
import { pileOf, type State, type Task, type UnitState } from '../../../src/engine/battle/state.ts';
import { isDoomed } from '../../../src/games/fft2/rules/position.ts';
import { OPENING_FLOW as FFT2_FLOW } from '../../../src/games/fft2/rules/tasks.ts';
import { inPlay } from '../../../src/games/toi/rules/effects.ts';
import { hand, silent } from '../../../src/games/toi/rules/round/cards.ts';
import { OPENING_FLOW as TOI_FLOW } from '../../../src/games/toi/rules/tasks.ts';
import type { ToiUnit } from '../../../src/games/toi/rules/position.ts';

/** What only a ruleset can say of a position. */
export interface Standing extends Pick<State, 'units' | 'features'> {
  /** The round that the scenario's first stands for, and the side that moves first in it. */
  round: number;
  first: string;
  /** Units to come that the scenario did not list. */
  called: Reserve[];
  losses: (side: string) => number;
  hand?: (side: string) => string[];
  inPlay?: (side: string) => string[];
  year?: number;
}

export const tasksOf = ({ prompt, agenda }: State): (Task & Record<string, unknown>)[] =>
  [...(prompt ? [prompt.task] : []), ...agenda].map((task) => ({ ...task }));

/** Fan site, The Status Phase. */
const recovered = (markers: string[]): string[] =>
  markers
    .filter((marker) => !['fatigued', 'op-fire', 'pinned'].includes(marker))
    .map((marker) => (marker === 'disrupted' ? 'pinned' : marker));

/** Once its Action Phase is over, a round has nothing left that a scenario could begin with. */
function inToi(state: State): Standing {
  const flow = { ...TOI_FLOW, ...state.flow };
  const isOver = ['command-phase', 'status-phase'].includes(state.phase);
  const tidies =
    state.phase === 'command-phase' || tasksOf(state).some(({ type }) => type === 'remove-tokens');
  const isUnderground = ({ data }: ToiUnit) => data?.cave !== undefined;

  function placed(unit: ToiUnit): UnitState {
    const { id, hex, side, data, markers } = unit;
    const overruns = state.units.some((other) => other.hex === hex && other.side !== side);
    const back = overruns && flow.activation?.unit === id ? flow.activation.safeHex : hex;
    return {
      ...unit,
      hex: data?.cave?.entrance ?? back,
      markers: tidies ? recovered(markers) : markers,
    };
  }
  return {
    // A squad that comes up from a cave gives way to whoever is in the hex.
    units: state.units
      .toSorted((a, b) => Number(isUnderground(a)) - Number(isUnderground(b)))
      .map(placed),
    features: state.features.filter(
      ({ feature, until = 0 }) => !(tidies && feature === 'smoke' && until <= state.round),
    ),
    round: state.round + Number(isOver),
    first: (state.phase === 'action-phase' && flow.side) || flow.initiative,
    called: flow.called,
    losses: (side) => state.lost.filter((unit) => unit.side === side).length,
    hand: (side) => [...pileOf(state, hand(side)), ...pileOf(state, silent(side))],
    inPlay: (side) => pileOf(state, inPlay(side)),
  };
}

/** A stand that goes when the phase ends is gone already. A broken one counts half (Rulebook 5.9). */
function inFft2(state: State, scenario: Scenario): Standing {
  const { side, mustered, year = scenario.year } = { ...FFT2_FLOW, ...state.flow };
  const gone = [...state.lost, ...state.units.filter(isDoomed)];
  return {
    units: state.units
      .filter((stand) => !isDoomed(stand))
      .map((stand) => ({ ...stand, markers: stand.markers.filter((each) => each !== 'check') })),
    features: state.features.filter(({ feature }) => feature !== 'barrage-marker'),
    round: state.round,
    first: side,
    called: mustered,
    losses: (of) =>
      gone
        .filter((stand) => stand.side === of)
        .reduce((sum, { markers }) => sum + (markers.includes('broken') ? 0.5 : 1), 0),
    year,
  };
}

export const STANDINGS: Record<RulesetId, (state: State, scenario: Scenario) => Standing> = {
  toi: inToi,
  fft2: inFft2,
};
