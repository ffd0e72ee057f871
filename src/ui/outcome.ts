// How a battle that is over stood at its end.
import { holderOf, tallyOf, type State, type UnitState } from '../engine/battle/state.ts';
import type { CounterFace } from '../engine/faces.ts';
import { describeVictory, POINTS } from '../engine/rules/victory.ts';
import { Grid } from '../hex/grid.ts';
import type { Victory } from '../schema/scenario.ts';
import { inForce, viewIn, type Feed } from '../session/feed/feed.ts';
import { refereeOf } from '../session/seat.ts';
import type { Text } from '../text/text.ts';

/** A victory condition, and how far its side got. */
export interface Aim {
  text: Text;
  reached: number;
  needed: number;
  /** The battle was won by it. */
  isDecisive: boolean;
}

export interface SideOutcome {
  side: string;
  aims: Aim[];
  /** Each as it came into the battle, since a lost squad may have no figures left. */
  lost: { name: Text; face: CounterFace }[];
  /** Figures lost by squads that are still there. */
  casualties: number;
}

function progressOf(feed: Feed, { side, condition, hexes, count }: Victory): [number, number] {
  const state = viewIn(feed);
  const { map, sides, rounds = 0 } = feed.setup.scenario;
  const isEnemy = (each: { side: string }): boolean => each.side !== side;
  const lost = state.lost.filter(isEnemy);
  switch (condition) {
    case 'hold':
    case 'hold-at-end': {
      const grid = new Grid(map);
      const held = hexes.filter((hex) => holderOf(state, grid.find(hex)) === side);
      return [held.length, count ?? hexes.length];
    }
    case 'hold-out': {
      // The round that cut the battle short does not count.
      const isWhole = state.result?.winner === side && state.round >= rounds;
      return [isWhole ? rounds : Math.min(state.round, rounds) - 1, rounds];
    }
    case 'eliminate':
      return [lost.length, lost.length + state.units.filter(isEnemy).length];
    case 'losses': {
      const counts = refereeOf(feed)
        .game.status(state)
        .filter(isEnemy)
        .map((each) => each.losses ?? lost.filter((unit) => unit.side === each.side).length);
      return [counts.reduce((sum, each) => sum + each, 0), count ?? 1];
    }
    case 'points': {
      const rivals = sides.flatMap(({ id }) => (id === side ? [] : tallyOf(state, id, POINTS)));
      return [tallyOf(state, side, POINTS), count ?? Math.max(0, ...rivals) + 1];
    }
  }
}

function aimOf(feed: Feed, victory: Victory): Aim {
  const text = describeVictory(victory, feed.setup.scenario.rounds);
  const { winner, text: verdict = '' } = viewIn(feed).result ?? {};
  const by = typeof verdict === 'object' && 'key' in verdict ? verdict.args?.by : undefined;
  const isDecisive = winner === victory.side && JSON.stringify(by) === JSON.stringify(text);
  const [reached, needed] = progressOf(feed, victory);
  // Equipment need not be destroyed for its side to be eliminated.
  const enough = isDecisive ? Math.min(needed, reached) : needed;
  // Points are a score, and are shown in full.
  const shown = victory.condition === 'points' ? reached : Math.min(reached, enough);
  return { text, reached: shown, needed: enough, isDecisive };
}

/** Transfers between squads leave the total as it was, and a unit that is lost whole is counted apart. */
function casualtiesIn(states: readonly State[], isCounted: (unit: UnitState) => boolean): number {
  const totals = states.map(({ units }) => units.filter(isCounted).flatMap(({ pieces }) => pieces));
  return totals.reduce(
    (sum, { length }, index) => sum + Math.max(0, (totals[index - 1]?.length ?? 0) - length),
    0,
  );
}

/** Give it the umpire's feed, where that is allowed, since a side may not know who holds a hex. */
export function outcomeOf(feed: Feed): SideOutcome[] {
  const { game } = refereeOf(feed);
  const { sides, victory } = feed.setup.scenario;
  const end = viewIn(feed);
  const states = inForce(feed.updates).map(({ view }) => view);
  const firsts = new Map<string, [State, UnitState]>();
  for (const state of states)
    for (const unit of state.units) if (!firsts.has(unit.id)) firsts.set(unit.id, [state, unit]);
  const gone = new Set(end.lost.map(({ id }) => id));
  const lossOf = (unit: UnitState): SideOutcome['lost'][number] => {
    const [state, first] = firsts.get(unit.id) ?? [end, unit];
    const bare = { ...first, markers: [] };
    return { name: game.name(state, bare), face: game.face(state, bare) };
  };
  return sides.map(({ id: side }) => ({
    side,
    aims: victory.filter((each) => each.side === side).map((each) => aimOf(feed, each)),
    lost: end.lost.filter((unit) => unit.side === side).map(lossOf),
    casualties: casualtiesIn(states, (unit) => unit.side === side && !gone.has(unit.id)),
  }));
}
