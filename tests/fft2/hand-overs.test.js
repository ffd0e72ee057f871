import { expect, it } from 'vitest';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { bot } from '../../src/games/fft2/bot/index.ts';
import { builtInSetups, Trial } from '../support/battles.js';

it.each(['ridge-road', 'three-bridges'])(
  'with the quickest settings, two turns of %s change hands only between their four player turns',
  (id) => {
    const setup = builtInSetups.find(({ scenario }) => scenario.id === id);
    const game = new Trial(setup);
    const { battle } = game;
    const roller = seededRoller(1);
    const { id: aside, quickest } = battle.referee.outOfTurn.find((form) => form.quickest);
    for (const { id: side } of setup.scenario.sides) {
      expect(battle.submit({ type: 'aside', aside, side, answers: quickest })).toBeUndefined();
      battle.rollWith(roller);
    }
    const deciders = [];
    while (game.state.round <= 2) {
      const { side } = game.state.prompt;
      if (side !== deciders.at(-1)) deciders.push(side);
      game.order(thinkThrough(bot(playerViewOf(battle, side), roller)).answers);
      battle.rollWith(roller);
    }
    expect(deciders).toHaveLength(4);
    expect(game.state.lost.length).toBeGreaterThan(0);
  },
  120_000,
);
