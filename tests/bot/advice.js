import { expect } from 'vitest';
import { isLegal } from '../../src/bot/forms.ts';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { bot } from '../../src/games/toi/bot/index.ts';
import { seededRoller } from '../../src/dice/roller.ts';

/** The Tide of Iron opponent's own answer, with no random play to fall back on. */
export function advice({ battle, t }) {
  const position = playerViewOf(battle, battle.state.prompt.side);
  const { answers, reason } = thinkThrough(bot(position, seededRoller(1)));
  expect(isLegal(position, answers), JSON.stringify(answers)).toBe(true);
  expect(t(reason)).toMatch(/^[A-Z][^{}]+\.$/);
  return answers;
}

/** Follows its advice while `side` is to decide and `goesOn`, with every die a 1. Gives the answers. */
export function follow(trial, side, goesOn = ({ phase }) => phase === 'action-phase') {
  const given = [];
  while (trial.state.prompt?.side === side && goesOn(trial.state)) {
    given.push(advice(trial));
    trial.order(given.at(-1)).battle.rollWith(() => 1);
  }
  return given;
}
