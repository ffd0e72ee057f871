import { describe, expect, it } from 'vitest';
import { baseline, bot } from '../../src/games/fft2/bot/index.ts';
import { playOut } from '../../src/games/play-out.ts';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { gameOf } from '../../src/games/registry.ts';
import { battle, field } from '../fft2-movement/field.js';
import { builtInSetups, Trial } from '../support/battles.js';
import { decision } from './fft2-support.js';

// These play the opponent without its fallback, so an illegal answer throws.
const setupOf = (id) => builtInSetups.find(({ scenario }) => scenario.id === id);
const both = ({ scenario }, player = bot) =>
  Object.fromEntries(scenario.sides.map(({ id }) => [id, player]));
const choice = (position) => thinkThrough(bot(position, seededRoller(1)));

describe('a battle at Ridge Road', () => {
  const setup = setupOf('ridge-road');
  const decided = [];
  const onDecision = (each, { state }) => decided.push({ ...each, state });
  const played = playOut(setup, 3, both(setup), { onDecision });
  const sample = decided.filter((_, index) => index % 4 === 0);

  it('ends, with a reason in words for every decision', () => {
    const { t } = new Trial(setup);
    expect(played.state.result.winner).toBeDefined();
    for (const { decision: made } of decided) expect(t(made.reason)).toMatch(/^[A-Z][^{}]+\.$/);
  });

  it('repeats from its seed', () => {
    expect(playOut(setup, 3, both(setup)).log).toEqual(played.log);
  });

  it('goes on the same way after a reload, which loses every cache', () => {
    for (const { position, decision: made } of sample.filter((_, index) => index % 3 === 0)) {
      const [fresh, view] = JSON.parse(JSON.stringify([setup, position.view]));
      expect(choice({ ...position, setup: fresh, game: gameOf(fresh), view })).toEqual(made);
    }
  });

  it('is played the same whatever is hidden: stands, passengers, and which markers are decoys', () => {
    const changed = { stands: 0, missions: 0 };
    // The scenario lists the enemy's forces, and the opponent must not look them up.
    const without = (side) => {
      const own = ({ nation }) => nation === side;
      const { forces, reserves } = setup.scenario;
      const scenario = {
        ...setup.scenario,
        forces: forces.filter(own),
        reserves: reserves.filter(own),
      };
      return { ...setup, scenario };
    };
    const setups = { us: without('us'), soviet: without('soviet') };
    for (const { position, decision: made, state } of sample) {
      const { side } = position;
      const objective = (hex) => state.control.some((each) => each.hex === hex);
      const units = state.units.map((stand) => {
        if (stand.side === side || stand.markers.includes('spotted')) return stand;
        changed.stands++;
        const hex = stand.hex < 0 || objective(stand.hex) ? stand.hex : 0;
        return { ...stand, hex, pieces: ['challenger-2'], markers: ['elite'] };
      });
      const missions = state.flow.missions.map((mission) => {
        if (mission.side === side) return mission;
        changed.missions++;
        return { ...mission, batteries: mission.batteries.length > 0 ? [] : [['guns-1']] };
      });
      const other = { ...state, units, flow: { ...state.flow, missions } };
      const seen = playerViewOf({ setup: setups[side], game: played.game, state: other }, side);
      expect(choice(seen)).toEqual(made);
    }
    expect(Math.min(changed.stands, changed.missions)).toBeGreaterThan(5);
  });
});

it('musters and deploys a force with tanks in it, for each side', () => {
  const setup = setupOf('meeting-engagement');
  const game = new Trial(setup);
  for (let musters = 0; musters < 2; musters++)
    game.order(decision(game.roll([1, 2, 3, 4])).answers);
  const { mustered } = game.state.flow;
  const tanks = mustered.filter(({ pieces: [id] }) =>
    setup.rules.tables.units.some((row) => row.id === id && row.kind === 'tank'),
  );
  expect(new Set(tanks.map(({ zone }) => zone))).toEqual(new Set(['west', 'east']));
  game.order(decision(game).answers);
  expect(game.state.units.some(({ hex }) => game.grid.column(hex) >= 40)).toBe(true);
});

it.each([
  ['opponent', bot],
  ['baseline', baseline],
])('finds the enemy in a sandbox with no victory conditions, as the %s', (_, player) => {
  const woods = Array.from({ length: 7 }, (__, row) => `L${row + 1} M${row + 1}`).join(' ');
  const { setup } = battle(field(24, 7, { h: woods }), [
    'a | us | m1a1 | A2',
    'b | us | m2a2-bradley | A4',
    'x | soviet | t-80u | X3',
    'y | soviet | soviet-infantry | X5',
  ]).battle;
  const { state } = playOut(setup, 1, both(setup, player), { maxRounds: 8, maxDecisions: 400 });
  expect(state.round).toBe(9);
  expect(state.lost.length).toBeGreaterThan(0);
});
