// Battles saved by the first version. Never write them anew: a change that breaks one needs a migration.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openSave } from '../../src/engine/saves/save.ts';
import { Grid } from '../../src/hex/grid.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Chance } from '../random/chance.js';
import { Words } from '../random/checks/words.js';
import { RandomGame } from '../random/game.js';

const read = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

describe.each(['toi-op-fire', 'fft2-overwatch'])('the saved battle %s', (name) => {
  const recorded = read(`${name}.position`);
  const open = () => openSave(read(`${name}.battle`), gameOf);

  it('opens at the recorded position, with a log that can be read', () => {
    const { state, setup, log } = open();
    const grid = new Grid(setup.scenario.map);
    const line = ({ id, hex, carrier, pieces, markers }) =>
      [id, carrier ?? (hex < 0 ? 'off-map' : grid.name(hex)), pieces, markers].join(' | ');
    expect({
      round: state.round,
      phase: state.phase,
      waiting: { side: state.prompt.side, task: state.prompt.task },
      units: state.units.map(line),
      lost: state.lost.map(({ id }) => id),
      tallies: state.tallies,
      piles: state.piles,
    }).toEqual(recorded.position);
    expect(() => new Words(setup).check(log)).not.toThrow();
  });

  it('takes the recorded shot at the mover', () => {
    const battle = open();
    expect(battle.submit(recorded.shot)).toBeUndefined();
    expect(battle.state.prompt).toMatchObject({
      kind: 'dice',
      side: recorded.shot.side,
      task: { type: 'attack' },
    });
  });

  it.each([1, 2])('plays on to its end with seed %i', (seed) => {
    const { setup, log } = open();
    const game = new RandomGame(setup, new Chance(seed), { log });
    expect(game.play()?.message).toBeUndefined();
    expect(game.battle.state.result).not.toBeNull();
  });
});
