import { describe, expect, it, vi } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { gameOf } from '../../src/games/registry.ts';
import { GO_ON } from '../../src/session/request.ts';
import { builtInSetups, setupFrom } from '../support/battles.js';
import { flush, give, GM, sessionOn } from '../support/session.js';

const SETUP = setupFrom({
  map: '. . . .',
  forces: ['able | us | regular | A1', 'picket | germany | regular, regular | D1'],
});
const order = (answers, side = 'us') => ({ type: 'decide', side, answers });
const REST = { unit: 'picket', action: 'fatigue' };

/** The computer has Germany, and rests its squad. Over any other decision it thinks for ever. */
function solo(host) {
  const battle = Object.assign(new Battle(SETUP, gameOf(SETUP)), { computer: ['germany'] });
  const opponent = vi.fn(async ({ view }) =>
    view.prompt.task.type === 'action-turn' ? { answers: REST } : new Promise(() => undefined),
  );
  const session = sessionOn(battle, {}, { opponent, ...host });
  const played = () => battle.log.some(({ command }) => command.answers?.unit === 'picket');
  return { session, played, ...session.host };
}
const pass = (session) => give(session, GM, order({ unit: 'able', action: 'fatigue' }));

describe('the computer', () => {
  it.each([
    ['a move', { action: 'advance', hex: 'B1' }, 30],
    ['a roll', { action: 'concentrated-fire', target: 'picket' }, 70],
  ])('leaves time to take in %s', async (_, answers, pause) => {
    const dice = async (pools) => pools.map(({ count }) => Array(count).fill(1));
    const { session, played, clock } = solo({ pauses: { move: 30, roll: 70 }, dice });
    await give(session, GM, order({ unit: 'able', ...answers }));
    await clock.advance(pause - 1);
    expect(played()).toBe(false);
    await clock.advance(1);
    expect(played()).toBe(true);
  });

  it('pauses after its first four moves in a row, and then makes the rest at once', async () => {
    const tanks = [1, 2, 3, 4, 5, 6, 7, 8];
    const setup = setupFrom({
      map: Array(8).fill('. . . . . . . . . . . . . . . . . . . .').join('\n'),
      forces: [
        'able | us | regular | A1',
        ...tanks.map((row) => `t${row} | germany | panzer-iv | T${row}`),
      ],
    });
    const battle = Object.assign(new Battle(setup, gameOf(setup)), { computer: ['germany'] });
    const moved = () => battle.log.filter(({ command }) => command.answers?.hex).length;
    const opponent = async ({ view }) => {
      const row = moved() + 1;
      if (view.prompt.task.type !== 'action-turn') return new Promise(() => undefined);
      return { answers: { unit: `t${row}`, action: 'advance', hex: `S${row}` } };
    };
    const session = sessionOn(battle, {}, { opponent, pauses: { move: 100, roll: 0 } });
    await pass(session);
    await session.host.clock.advance(399);
    expect(moved()).toBe(4);
    await session.host.clock.advance(1);
    expect(moved()).toBe(8);
  });

  it('gives no command from a window that was relieved while it thought, and thinks again later', async () => {
    let isAuthority = true;
    const { session, played, opponent } = solo({ isAuthority: () => isAuthority });
    opponent.mockImplementationOnce(async () => ((isAuthority = false), { answers: REST }));
    await pass(session);
    await flush();
    expect(played()).toBe(false);
    isAuthority = true;
    await session.resume();
    await flush();
    expect(played()).toBe(true);
  });

  it('waits after a GM’s undo, until it is told to go on', async () => {
    const { session, opponent } = solo();
    await pass(session);
    await flush();
    const { battle, computer } = session;
    await give(session, GM, { type: 'undo' });
    const [stateNumber, thoughts] = [battle.stateNumber, opponent.mock.calls.length];
    await session.resume();
    await flush();
    expect([computer.stopped.key, opponent.mock.calls.length]).toEqual([
      'computer.undone',
      thoughts,
    ]);
    await give(session, GM, GO_ON);
    await flush();
    expect(battle.log[stateNumber].command).toEqual(order(REST, 'germany'));
  });

  it.each([
    ['computer.refused', async () => ({ answers: { unit: 'able' } })],
    ['computer.failed', () => Promise.reject(new Error('No plan.'))],
  ])('stops with %s, and does not try again unasked', async (key, thinking) => {
    vi.spyOn(console, 'warn').mockImplementationOnce(() => undefined);
    const { session, opponent, report } = solo({ opponent: vi.fn(thinking), report: vi.fn() });
    await pass(session);
    await flush();
    await session.resume();
    expect(session.computer.stopped.key).toBe(key);
    expect([opponent.mock.calls.length, report.mock.calls.length]).toEqual([1, 1]);
  });

  it.each(['mill-crossing', 'ridge-road'])('plays both sides of %s to its end', async (id) => {
    const setup = builtInSetups.find(({ scenario }) => scenario.id === id);
    const battle = new Battle(setup, gameOf(setup));
    battle.computer = setup.scenario.sides.map((side) => side.id);
    await sessionOn(battle).resume();
    await flush();
    expect(battle.state.result).not.toBeNull();
  });
});
