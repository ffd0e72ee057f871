import { beforeAll, expect, it } from 'vitest';
import { loadDuel } from './bundle.js';

let sandtable, problems, setup, players;

beforeAll(async () => {
  const duel = await loadDuel();
  ({ sandtable, problems } = duel);
  [setup] = sandtable.setupsOf(duel.library);
  const { random } = await sandtable.loadPlayers('duel');
  players = { red: random, blue: random };
});

it('its pack compiles with no problem', () => {
  expect(problems.map((problem) => sandtable.problemMessage(problem))).toEqual([]);
  expect(setup.rules.tables.units).toMatchObject([{ id: 'tank', range: 2, hitOn: 4, hull: 2 }]);
});

it.each([1, 2, 3])('is won by the first side to roll 4 or more twice, with seed %i', (seed) => {
  const battle = sandtable.playOut(setup, seed, players);
  const { log, state } = battle;
  const hits = log.flatMap(({ command }, index) =>
    command.faces?.[0][0] >= 4 ? log[index - 1].command.side : [],
  );
  const winner = hits.find((side, index) => hits.indexOf(side) < index);
  expect([state.result.winner, hits.at(-1)]).toEqual([winner, winner]);

  const happenings = sandtable.feedOf(battle, 'red').updates.flatMap((each) => each.happenings);
  const count = (list, type) => list.filter((each) => each.type === type).length;
  const commands = log.map(({ command }) => command);
  expect(count(happenings, 'fired')).toBe(count(commands, 'roll'));
  expect(count(happenings, 'lost')).toBe(1);

  const save = JSON.parse(JSON.stringify(sandtable.saveOf(battle)));
  expect(sandtable.openSave(save, sandtable.gameOf).state).toEqual(state);
});

it('a running position becomes a scenario', () => {
  const battle = sandtable.playOut(setup, 1, players, { maxDecisions: 0 });
  battle.submit({
    type: 'decide',
    side: 'red',
    answers: { unit: 'rose', action: 'move', hex: 'B1' },
  });
  expect(sandtable.scenarioAt(setup, battle.state, 'later')).toMatchObject({
    sides: [{ id: 'blue' }, { id: 'red' }],
    forces: [{ hex: 'B1' }, { hex: 'D1' }],
  });
});
