import { describe, expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { scenarioAt } from '../../tools/compile/write/position.ts';
import { writeScenario } from '../../tools/compile/write/scenario.ts';
import { builtInSetups, Trial, trial } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';
import { packOf } from './support.ts';

/** Whole games, and many positions in each, only on request. */
const THOROUGH = Number(process.env.SANDTABLE_GAMES ?? 0);
const [COMMANDS, EVERY] = THOROUGH ? [1500, 7] : [12, 10];
const BIG_MAP = 500;

/** The position's scenario, which must read back from its file as it is, with no problem. */
function saved({ battle }, state = battle.state) {
  const scenario = scenarioAt(battle.setup, state, 'later');
  expect(packOf({ 'later.md': writeScenario(scenario) }).scenarios[0]).toEqual(scenario);
  return scenario;
}

describe.each(builtInSetups.map((setup) => [setup.scenario.id, setup]))('%s', (_, setup) => {
  it.each(Array.from({ length: THOROUGH || 1 }, (_, seed) => seed + 1))(
    'can be saved in the middle of random game %i',
    (seed) => {
      const game = new Trial(setup);
      const { battle, grid } = game;
      const roller = seededRoller(seed);
      const commands = THOROUGH || grid.size < BIG_MAP ? COMMANDS : 2;
      for (let step = 0; step < commands && !battle.state.result; step++) {
        if (step % EVERY === (THOROUGH ? 0 : 6)) {
          const { forces } = saved(game);
          const standing = battle.state.units.filter(
            ({ markers, carrier }) => !carrier && !/knocked-out|broken/.test(markers),
          );
          const after = standing.map(({ id }) => forces.find((unit) => unit.id === id));
          expect(after.map((unit) => unit?.pieces)).toEqual(standing.map(({ pieces }) => pieces));
          if (battle.state.phase === 'action-phase') {
            expect(after.map(({ markers }) => markers)).toEqual(standing.map((u) => u.markers));
          }
          const moved = standing.filter(
            ({ hex }, n) => hex >= 0 && grid.name(hex) !== after[n].hex,
          );
          // Only a unit that is under way can be where it may not stay.
          expect(moved.length).toBeLessThanOrEqual(2);
        }
        battle.rollWith(roller);
        if (!battle.state.result) battle.submit(randomCommand(battle, roller));
      }
      saved(game);
    },
    600_000,
  );
});

describe('a position in Tide of Iron', () => {
  const game = trial({
    map: '. . . w\n. . . .',
    head: 'rounds: 6',
    features: ['road | A1 B1', 'razor-wire | C1', 'cave | D2'],
    forces: [
      'truck | us | m3a1 | A1',
      'riders | us | regular | | | | truck',
      'tank | us | sherman | B1',
      'guard | japan | regular, elite | D2',
    ],
    more: `## Zones\n|Id|Hexes|\n|-|-|\n|west|A2|
      ## Reserves\n|Id|Side|Unit|Zone|Round|\n|-|-|-|-|-|\n|early|us|regular|west|1|\n|late|us|regular|west|4|
      ## Victory\n|Side|Condition|Count|\n|-|-|-|\n|japan|losses|3|`,
  });
  const [truck, riders, tank, guard] = game.state.units;
  const at = (changes) =>
    saved(game, {
      ...game.state,
      round: 3,
      arrived: ['early'],
      ...changes,
    });

  it('counts rounds and losses from now, and keeps what each side has won', () => {
    const scenario = at({
      units: [{ ...truck, hex: 5 }, riders, { ...guard, markers: ['pinned'] }],
      lost: [tank],
      terrain: [{ hex: 3, terrain: 'cleared-woods' }],
      features: [{ feature: 'entrenchment', hex: 4 }],
      control: [{ hex: 2, side: 'japan' }],
      tallies: [
        { side: 'us', name: 'points', value: 7 },
        { side: 'japan', name: 'command', value: 2 },
      ],
      flow: { ...game.state.flow, side: 'japan' },
    });
    expect(scenario).toMatchObject({
      rounds: 4,
      reserves: [{ id: 'late', round: 2 }],
      victory: [{ count: 2 }],
      forces: [{ hex: 'B2' }, { hex: 'B2', carrier: 'truck' }, { markers: ['pinned'] }],
      features: [{ hexes: ['A1', 'B1'] }, { feature: 'entrenchment', hexes: ['A2'] }],
      sides: [
        { id: 'japan', command: 2, holds: ['C1'] },
        { id: 'us', points: 7 },
      ],
    });
    expect(scenario.map.terrain[3]).toBe('cleared-woods');
  });

  it('begins with the next round once the Action Phase is over', () => {
    const units = [{ ...guard, markers: ['fatigued', 'disrupted'] }];
    expect(at({ phase: 'command-phase', units })).toMatchObject({
      rounds: 3,
      forces: [{ markers: ['pinned'] }],
    });
  });

  // Fan site, The Status Phase.
  it('lets a disrupted squad with an officer recover at once', () => {
    const units = [{ ...guard, pieces: ['regular', 'officer'], markers: ['disrupted'] }];
    expect(at({ phase: 'command-phase', units }).forces[0].markers).toEqual([]);
  });

  it('brings a squad up from its cave, beside an enemy who stands on it', () => {
    const below = { ...guard, hex: -1, data: { cave: { entrance: 7, range: 3 } } };
    expect(at({ units: [below] }).forces).toMatchObject([{ hex: 'D2' }]);
    const [above, squad] = at({ units: [below, { ...tank, hex: 7 }] }).forces;
    expect([above.hex, squad.hex]).toEqual(['D2', expect.stringMatching(/D1|C2/)]);
  });

  it('opens as a battle with the same points, hexes and cards', () => {
    const card = game.battle.setup.rules.tables.cards[0].id;
    const held = {
      control: [{ hex: 2, side: 'japan' }],
      tallies: [{ side: 'us', name: 'points', value: 7 }],
      piles: [{ id: 'hand:us', cards: [card] }],
    };
    const { state } = new Trial({ ...game.battle.setup, scenario: at(held) });
    for (const [part, rows] of Object.entries(held)) {
      expect(state[part]).toEqual(expect.arrayContaining(rows));
    }
  });
});
