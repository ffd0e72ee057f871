// The opponent as a page runs it. Hosts load this on demand.
import { seededRoller } from '../dice/roller.ts';
import type { Battle } from '../engine/battle/battle.ts';
import { letPageDraw, SLICE } from '../bot/pacing.ts';
import { playerViewOf, type Decision } from '../bot/player.ts';
import { loadPlayers } from './players.ts';

/** Undefined if the battle moves on meanwhile. */
export async function ponder(
  battle: Battle,
  side: string,
  seed: number,
): Promise<Decision | undefined> {
  const { stateNumber } = battle;
  const { bot } = await loadPlayers(battle.setup.scenario.ruleset);
  const thinking = bot(playerViewOf(battle, side), seededRoller(seed + stateNumber));
  for (;;) {
    await letPageDraw();
    if (battle.stateNumber !== stateNumber) return undefined;
    const until = performance.now() + SLICE;
    do {
      const step = thinking.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
}
