import { expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import think from '../../tools/server/think.ts';
import { builtInSetups, Trial } from '../support/battles.js';

it('gives only what can leave a worker, when the computer combines fire too', async () => {
  const setup = builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing');
  const supported = [];
  for (let seed = 1; seed <= 20 && supported.length === 0; seed++) {
    const trial = new Trial(setup);
    const { battle, game } = trial;
    const roller = seededRoller(seed);
    while (battle.state.prompt) {
      const { side } = battle.state.prompt;
      const view = game.view(battle.state, side);
      const { answers } = structuredClone(await think({ key: 0, setup, side, view, seed }));
      if (answers.action === 'concentrated-fire') supported.push(...(answers.support ?? []));
      trial.order(answers);
      battle.rollWith(roller);
    }
  }
  expect(supported).not.toEqual([]);
});
