import type { Roller } from '../dice/roller.ts';
import type { Battle } from '../engine/battle/battle.ts';
import type { State } from '../engine/battle/state.ts';
import type { Draft } from '../engine/forms/form.ts';
import type { Game } from '../engine/game.ts';
import type { Setup } from '../engine/setup/rules-data.ts';
import type { Text } from '../text/text.ts';

/** The opponent, and the two that it is measured against. */
export const PLAYER_IDS = ['bot', 'baseline', 'random'] as const;
export type PlayerId = (typeof PLAYER_IDS)[number];

/** All that a player is given: what its side may know, and no way to the rest. */
export interface PlayerView {
  setup: Setup;
  game: Game;
  view: State;
  side: string;
}

/** The answers to the decision that the battle waits for. */
export interface Decision {
  answers: Draft;
  reason?: Text;
}

/** It pauses after each small piece of work, so that a page can draw in between. */
export type Thinking = Generator<void, Decision, void>;

/** `roller` is the player's own, and never the battle's dice. */
export type Player = (position: PlayerView, roller: Roller) => Thinking;

export function playerViewOf({ setup, game, state }: Battle, side: string): PlayerView {
  return { setup, game, side, view: game.view(state, side) };
}

export function thinkThrough<T>(thinking: Generator<void, T>): T {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}
