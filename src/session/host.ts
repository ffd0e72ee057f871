// What a session is handed by Foundry, by the table, or by a test.
import type { Decision, PlayerView } from '../bot/player.ts';
import type { Battle, LogEntry } from '../engine/battle/battle.ts';
import type { Pool } from '../engine/battle/dice-card.ts';
import type { Clock } from './request.ts';
import type { Seating } from './seating.ts';

/** Where a battle is kept. What is stored is the truth, and `battle` and `seating` follow it. */
export interface Store {
  readonly battle: Battle;
  readonly seating: Seating;
  /** Resolves once the entry is stored and in `battle`, and rejects if it cannot be. */
  append(entry: LogEntry): Promise<void>;
  saveSeating(seating: Seating): Promise<void>;
}

/** The faces of each pool. A `blind` roll draws a card, or its number of dice is a secret. */
export type Dice = (pools: readonly Pool[], blind: boolean) => Promise<number[][]>;

/** Thinks for one side. It gives up, with nothing, once `isWanted` is false. */
export type Opponent = (
  view: PlayerView,
  stateNumber: number,
  isWanted: () => boolean,
) => Promise<Decision | undefined>;

export interface SessionHost {
  store: Store;
  dice: Dice;
  clock: Clock;
  opponent: Opponent;
  /** Milliseconds that people get to take in a roll, or a move, before the computer goes on. */
  pauses: { roll: number; move: number };
  allowsRealDice(): boolean;
  /** Whether players may make a move or an attack that the rules refuse. A GM always may. */
  playersMayWaive(): boolean;
  /** Where several windows hold one battle, whether this is one that may write to it. */
  isAuthority(): boolean;
  /** Awaited before each roll and after the last, so that cards can be posted in order. */
  betweenRolls?(): Promise<void>;
  /** Awaited when the battle has come to rest, after a command or a change of seats. */
  settled(): Promise<void> | void;
  /** Something has failed that no request is waiting to hear of. */
  report(failure: 'not-rolled' | 'computer-stopped', cause: unknown): void;
}

/** About as long as playback takes to show a short move, or a shot and its dice, so the map keeps up with the words. */
export const WATCHABLE: SessionHost['pauses'] = { roll: 900, move: 400 };

/** The opponent's code is loaded when it first has to think. */
export function opponentWith(seed: number): Opponent {
  return async (view, stateNumber, isWanted) => {
    const { ponder } = await import('../games/ponder.ts');
    return ponder(view, seed + stateNumber, isWanted);
  };
}
