// A player's requests over a link that drops, repeats and delays, to a session that is reloaded.
import { expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Requester } from '../../src/session/requester.ts';
import { setupFrom } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';
import { player, sessionOn, TestClock } from '../support/session.js';
import { SKIRMISH } from '../support/skirmish.js';

const SETUP = setupFrom({ ...SKIRMISH, head: 'rounds: 4' });
const game = gameOf(SETUP);
const SEATS = { us: 'us', germany: 'germany' };

it('gives up after its last try, and not before', async () => {
  const clock = new TestClock();
  const requester = new Requester(clock, { interval: 100, tries: 3 });
  const times = [];
  const send = () => times.push(clock.now);
  const answer = requester.submit(new Battle(SETUP, game), { request: 'a', stateNumber: 1 }, send);
  await clock.advance(300);
  expect([(await answer).code, times]).toEqual(['no-answer', [0, 100, 200]]);
});

it.each([
  ['a', undefined],
  ['b', 'stale'],
])('with no reply, reads from the log that request %s took the place', async (request, code) => {
  const [clock, battle] = [new TestClock(), new Battle(SETUP, game)];
  const entry = battle.prepare(randomCommand(battle, seededRoller(1)));
  const requester = new Requester(clock, { interval: 100, tries: 3 });
  const send = () => battle.append({ ...entry, request });
  const answer = requester.submit(battle, { request: 'a', stateNumber: 1 }, send);
  await clock.advance(100);
  expect((await answer)?.code).toBe(code);
});

it.each([1, 2, 3, 4, 5])(
  'logs each command once, whatever happens on the way (seed %i)',
  async (seed) => {
    const [clock, roll] = [new TestClock(), seededRoller(seed)];
    const requester = new Requester(clock, { interval: 100, tries: 50 });
    let session = sessionOn(new Battle(SETUP, game), SEATS);
    const copiesMade = new Set();
    /** A message arrives not at all, once or twice, and up to three intervals late. */
    const carry = (arrive) => {
      const copies = roll(3) - 1;
      copiesMade.add(copies);
      for (let copy = 0; copy < copies; copy++) void clock.wait(roll(300)).then(arrive);
    };
    const reopened = () => new Battle(SETUP, game, session.battle.log);

    const given = [];
    while (!session.battle.state.result) {
      const seen = reopened();
      const command = randomCommand(seen, roll);
      const request = {
        request: `r${given.push(command)}`,
        command,
        stateNumber: seen.stateNumber,
      };
      const answer = requester.submit(seen, request, () =>
        carry(async () => {
          if (roll(4) === 1) session = sessionOn(reopened(), SEATS);
          const refused = await session.submit(player(command.side), request);
          carry(() => requester.receive(request.request, refused));
        }),
      );
      let answered = false;
      void answer.then(() => (answered = true));
      while (!answered) await clock.advance(100);
      expect(await answer).toBeUndefined();
    }
    await clock.advance(1000);
    const logged = session.battle.log.map(({ command }) => command);
    expect(logged.filter(({ type }) => type === 'decide')).toEqual(given);
    expect(copiesMade.size).toBe(3);
  },
);
