// The authority's page goes away, or loses its connection, in the middle of a player's attack.
import { expect, it, vi } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Requester } from '../../src/session/requester.ts';
import { setupFrom } from '../support/battles.js';
import { give, player, sessionOn, TestClock } from '../support/session.js';

const SETUP = setupFrom({
  map: '. . .',
  forces: ['able | us | regular, regular | A1', 'picket | germany | regular, regular | C1'],
});
const FIRE = {
  type: 'decide',
  side: 'us',
  answers: { unit: 'able', action: 'concentrated-fire', target: 'picket' },
};
const pat = player('pat');

/** Every die of the session shows `face`, which tells whose roll is in the log. */
function rolling(face, log, host) {
  const dice = async (pools) => pools.map(({ count }) => Array(count).fill(face));
  return sessionOn(new Battle(SETUP, gameOf(SETUP), log), { pat: 'us' }, { dice, ...host });
}
const written = ({ battle }) =>
  battle.log.slice(1).map(({ command }) => command.faces?.flat() ?? command.type);

it.each([
  ['before', 'decide', [2, 2]],
  ['after', 'decide', [2, 2]],
  ['before', 'roll', [2, 2]],
  ['after', 'roll', [1, 1]],
])('a reload %s the write of the %s loses and repeats nothing', async (when, type, faces) => {
  let session = rolling(1);
  const { store } = session.host;
  const append = store.append.bind(store);
  store.append = async (entry) => {
    if (entry.command.type !== type || when === 'after') await append(entry);
    if (entry.command.type === type) await new Promise(() => undefined);
  };
  const clock = new TestClock();
  const requester = new Requester(clock, { interval: 100, tries: 2 });
  const request = { request: 'a', command: FIRE, stateNumber: 1 };
  const answer = requester.submit(new Battle(SETUP, gameOf(SETUP)), request, async () =>
    requester.receive('a', await session.submit(pat, request)),
  );
  await clock.advance(50);
  session = rolling(2, session.battle.log);
  await session.resume();
  await clock.advance(150);
  expect([await answer, written(session)]).toEqual([undefined, ['decide', faces]]);
});

it('a session that is cut off after a write rolls only when it is back', async () => {
  const isAuthority = vi.fn(() => false).mockReturnValueOnce(true);
  const session = rolling(1, undefined, { isAuthority });
  expect([await give(session, pat, FIRE), written(session)]).toEqual([undefined, ['decide']]);
  isAuthority.mockReturnValue(true);
  await session.resume();
  expect(written(session)).toEqual(['decide', [1, 1]]);
});
