import { describe, expect, it } from 'vitest';
import { playingOut, playOut } from '../../src/games/play-out.ts';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { gameOf } from '../../src/games/registry.ts';
import { builtInSetups, setupFrom, Trial } from '../support/battles.js';
import { PLAYERS } from '../support/players.js';

const builtIn = (id) => builtInSetups.find(({ scenario }) => scenario.id === id);
const both = ({ scenario }, first, second = first) =>
  Object.fromEntries(scenario.sides.map(({ id }, index) => [id, index === 0 ? first : second]));
const choiceIn = (battle, side) =>
  thinkThrough(PLAYERS.bot(playerViewOf(battle, side), seededRoller(1))).answers;

/** The state before each of the first decisions of a battle between two opponents. */
function statesOf(setup, maxDecisions) {
  const states = [];
  const onDecision = (_, battle) => states.push(battle.state);
  const { game } = playOut(setup, 1, both(setup, PLAYERS.bot), { maxDecisions, onDecision });
  return { game, states };
}

/** How many of the states `alter` changes, and in how many it changes the choice. */
function changesBy(setup, { game, states }, alter) {
  const counts = { states: 0, choices: 0 };
  for (const state of states) {
    const { side } = state.prompt;
    const altered = alter(state, side);
    if (JSON.stringify(altered) === JSON.stringify(state)) continue;
    const [before, after] = [state, altered].map((each) =>
      choiceIn({ setup, game, state: each }, side),
    );
    counts.states++;
    if (JSON.stringify(before) !== JSON.stringify(after)) counts.choices++;
  }
  return counts;
}

const changing = (which, change) => (state, side) => ({
  ...state,
  units: state.units.map((unit) =>
    unit.side !== side && which(unit) ? { ...unit, ...change(unit) } : unit,
  ),
});

describe('what is hidden from the opponent does not change its choice', () => {
  const setup = builtIn('coral-ridge');
  const played = statesOf(setup, 40);
  const concealed = ({ markers }) => markers.includes('concealed');
  const rearmed = () => ({ pieces: ['machine-gun', 'machine-gun'] });

  it('in concealed squads', () => {
    const { states, choices } = changesBy(setup, played, changing(concealed, rearmed));
    expect(states).toBeGreaterThan(10);
    expect(choices).toBe(0);
  });

  it('though the same change to squads in sight does', () => {
    const seen = (unit) => !concealed(unit) && unit.pieces.length > 1;
    expect(changesBy(setup, played, changing(seen, rearmed)).choices).toBeGreaterThan(0);
  });

  it('in the order of the decks, or the enemy’s hand and standing orders', () => {
    const { states, choices } = changesBy(setup, played, (state, side) => {
      const enemy = side === 'us' ? 'japan' : 'us';
      const piles = state.piles.map(({ id, cards }) => ({
        id,
        cards:
          id === `hand:${enemy}`
            ? ['battery-salvo']
            : id.startsWith('deck:')
              ? cards.toReversed()
              : cards,
      }));
      const standingOrders = [{ side: enemy, orders: { when: 'never', fire: 'normal' } }];
      return { ...state, piles, standingOrders };
    });
    expect(states).toBe(40);
    expect(choices).toBe(0);
  });

  it('in unspotted stands', () => {
    const modern = builtIn('ridge-road');
    const unspotted = ({ markers, hex }) => hex >= 0 && !markers.includes('spotted');
    const shifted = ({ hex }) => ({ pieces: ['m1a1'], hex: hex ^ 1 });
    const { states, choices } = changesBy(
      modern,
      statesOf(modern, 25),
      changing(unspotted, shifted),
    );
    expect(states).toBeGreaterThan(10);
    expect(choices).toBe(0);
  });
});

describe('a battle between computer players', () => {
  const setup = builtIn('mill-crossing');

  it('repeats with its seed, and differs with another', () => {
    const logOf = (seed) => playOut(setup, seed, both(setup, PLAYERS.bot, PLAYERS.random)).log;
    expect(logOf(7)).toEqual(logOf(7));
    expect(logOf(8)).not.toEqual(logOf(7));
  });

  it('loses nothing to a reload: with no caches, each choice is the same', () => {
    const beach = builtIn('green-beach');
    const { game, states } = statesOf(beach, 90);
    for (const state of states.filter((_, index) => index % 10 === 9)) {
      const [reloaded, { side }] = [structuredClone(beach), state.prompt];
      const fresh = { setup: reloaded, game: gameOf(reloaded), state: structuredClone(state) };
      expect(choiceIn(fresh, side)).toEqual(choiceIn({ setup: beach, game, state }, side));
    }
  });

  it('pauses inside its decisions, and times each', () => {
    const times = [];
    let [now, pauses] = [0, 0];
    const options = { clock: () => now++, onDecision: ({ time }) => times.push(time) };
    const playing = playingOut(setup, 1, both(setup, PLAYERS.bot), options);
    // Time that passes in a pause is not the player's.
    for (; !playing.next().done; now += 1000) pauses++;
    expect(pauses).toBeGreaterThan(2 * times.length);
    expect(times.every((time) => time > 0 && time < 1000)).toBe(true);
  });

  it('is stopped if nobody can ever win', () => {
    const apart = setupFrom({
      map: '.  w  l  w  .',
      forces: ['able | us | regular | A1', 'anton | germany | regular | E1'],
    });
    const { state } = playOut(apart, 1, both(apart, PLAYERS.bot), { maxRounds: 5 });
    expect([state.result, state.round]).toEqual([null, 6]);
  });
});

describe.each(['bot', 'baseline'])('%s', (name) => {
  it('fights a sandbox out, though it has no conditions of victory', () => {
    const setup = setupFrom({
      map: '.  .  .  w  .  .  .  .  .\n .  r  .  w  w  .  b  .  .\n.  .  .  w  .  .  .  .  .',
      forces: [
        'able | us | officer, regular, regular | A1',
        'tank | us | sherman | A3',
        'anton | germany | regular, regular | I1',
        'berta | germany | machine-gun-german, regular | G2',
      ],
    });
    const { units } = playOut(setup, 1, both(setup, PLAYERS[name]), { maxRounds: 12 }).state;
    expect(new Set(units.map(({ side }) => side)).size).toBe(1);
  });

  it('wins a scenario on points with units of a user’s own making', () => {
    const setup = setupFrom({
      map: '.  .  .  w  .  .  .  .\n .  r  .  .  .  .  b  .\n.  .  .  w  .  .  .  .',
      head: 'rounds: 4',
      rules: `## Units

        | Id | Name | Kind | Nations | Move | Armor | Infantry range | Infantry firepower | Vehicle range | Vehicle firepower | Traits | Art |
        | - | - | - | - | - | - | - | - | - | - | - | - |
        | scout-car | Scout car | light vehicle | us | 9 | 2 | 3 | 5 | 2 | 2 | light-vehicle | half-track |`,
      forces: [
        'car | us | scout-car | A1',
        'able | us | elite, elite, regular | A3',
        'anton | germany | regular | H3',
      ],
      more: `## Objectives

        | Hex | Points |
        | - | - |
        | E2 | 2 |
        | G2 | 1 |

        ## Victory

        | Side | Condition |
        | - | - |
        | us | points |
        | germany | points |`,
    });
    expect(playOut(setup, 1, both(setup, PLAYERS[name], PLAYERS.random)).state.result.winner).toBe(
      'us',
    );
  });
});

it.each(['bald-hill', 'the-escarpment', 'green-beach'])(
  'every decision in %s has a reason that reads as a sentence',
  (id) => {
    const setup = builtIn(id);
    const { t } = new Trial(setup);
    const onDecision = ({ decision }) => expect(t(decision.reason)).toMatch(/^[A-Z][^{}]+\.$/);
    const battle = playOut(setup, 1, both(setup, PLAYERS.bot), { onDecision, maxRounds: 2 });
    expect(battle.log.length).toBeGreaterThan(50);
  },
);
