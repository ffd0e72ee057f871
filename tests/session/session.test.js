import { describe, expect, it, vi } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { gameOf } from '../../src/games/registry.ts';
import { ROLL_FOR_ME } from '../../src/session/request.ts';
import { setupFrom } from '../support/battles.js';
import { give, GM, player, sessionOn } from '../support/session.js';

const SETUP = setupFrom({
  map: '. . . .\n. . . .',
  forces: [
    'able | us | regular, regular | A1 | | first',
    'baker | us | regular | A2 | | second',
    'picket | germany | regular, regular | C1',
  ],
});
const SEATS = { pat: ['us', 'first'], wes: ['us', 'second'], quinn: 'germany' };
const [pat, quinn, watcher] = ['pat', 'quinn', 'zoe'].map(player);
const order = (answers) => ({ type: 'decide', side: 'us', answers });
const aside = (id, answers, side = 'us') => ({ type: 'aside', side, aside: id, answers });
const REST = order({ unit: 'able', action: 'fatigue' });
const FIRE = order({ unit: 'able', action: 'concentrated-fire', target: 'picket' });

const start = (host) => sessionOn(new Battle(SETUP, gameOf(SETUP)), SEATS, host);
const typesIn = ({ battle }) => battle.log.slice(1).map(({ command }) => command.type);
const notesIn = ({ battle }) => battle.log.at(-1).events.flatMap(({ text }) => text?.key ?? []);

describe('a request', () => {
  it.each([
    ['for the other side', quinn, REST, 'not-your-seat'],
    ['from a watcher', watcher, REST, 'not-your-seat'],
    ['for another division', pat, order({ unit: 'baker', action: 'fatigue' }), 'not-your-division'],
    ['for the enemy’s orders', pat, aside('standing-orders', {}, 'germany'), 'not-your-seat'],
    ['to force an undo', pat, { type: 'undo', force: true }, 'gm-only'],
    ['to undo for anybody', pat, { type: 'undo' }, 'gm-only'],
    ['to edit a unit', pat, { type: 'edit-unit', unit: 'picket', edit: {} }, 'gm-only'],
    ['to skip a decision', pat, aside('skip', {}), 'gm-only'],
    ['to end the battle', pat, aside('end', { side: 'us' }), 'gm-only'],
    ['to hurry the computer', pat, 'go-on', 'gm-only'],
    ['for real dice', pat, aside('real-dice', { dice: 'real' }), 'not-allowed'],
    ['to waive a rule', pat, aside('waiver', { unit: 'able', deed: 'move' }), 'not-allowed'],
    ['with its own dice', pat, { type: 'roll', faces: [[6]], byHand: true }, 'not-allowed'],
    ['with a GM’s chosen dice', GM, { type: 'roll', faces: [[6]] }, 'not-allowed'],
    ['for dice that are not waiting', pat, ROLL_FOR_ME, 'no-dice'],
    ['with no command', pat, null, 'malformed'],
    ['with a number for an answer', pat, order({ unit: 7 }), 'malformed'],
    ['with a field too many', pat, { ...REST, extra: 'x' }, 'malformed'],
  ])('%s is refused, and changes nothing', async (_, user, command, code) => {
    const session = start();
    expect(await give(session, user, command)).toBe(code);
    expect(typesIn(session)).toEqual([]);
  });

  it.each([
    [0, 'stale'],
    [2, 'stale'],
    ['1', 'malformed'],
    [null, 'malformed'],
  ])('for the state number %j is %s', async (stateNumber, code) => {
    const session = start();
    expect(await give(session, pat, REST, { stateNumber })).toBe(code);
    expect(typesIn(session)).toEqual([]);
  });

  it('acts once however often it comes, and a rival for its place is stale', async () => {
    const session = start();
    const copies = ['a', 'a', 'b', 'a'].map((request) => give(session, pat, FIRE, { request }));
    expect(await Promise.all(copies)).toEqual([undefined, undefined, 'stale', undefined]);
    expect(typesIn(session)).toEqual(['decide', 'roll']);
  });

  it('is refused by a window that is not the authority', async () => {
    expect(await give(start({ isAuthority: () => false }), pat, REST)).toBe('not-saved');
  });

  it('from a GM who acts for a player says so in the log', async () => {
    const session = start();
    await give(session, GM, REST);
    expect(notesIn(session)).toContain('log.answered-for');
    await give(session, GM, { type: 'undo' });
    expect(notesIn(session)).toEqual(['log.undone']);
    await give(session, pat, REST);
    expect(notesIn(session)).not.toContain('log.answered-for');
  });
});

describe('a store that fails', () => {
  /** The first write of that type of command is lost. */
  function failing(session, type) {
    const { store } = session.host;
    const append = store.append.bind(store);
    store.append = async (entry) => {
      if (entry.command.type !== type) return append(entry);
      store.append = append;
      throw new Error('The disk is full.');
    };
    vi.spyOn(console, 'warn').mockImplementationOnce(() => undefined);
    return session;
  }

  it('refuses the command, which can be given again', async () => {
    const session = failing(start(), 'decide');
    expect([await give(session, pat, REST), typesIn(session)]).toEqual(['not-saved', []]);
    expect([await give(session, pat, REST), typesIn(session)]).toEqual([undefined, ['decide']]);
  });

  it('leaves a roll waiting, which a reloaded session makes once', async () => {
    const report = vi.fn();
    const session = failing(start({ report }), 'roll');
    expect(await give(session, pat, FIRE, { request: 'a' })).toBeUndefined();
    expect([report.mock.calls[0][0], typesIn(session)]).toEqual(['not-rolled', ['decide']]);

    const reloaded = sessionOn(new Battle(SETUP, gameOf(SETUP), session.battle.log), SEATS);
    await Promise.all([reloaded.resume(), reloaded.resume()]);
    expect(await give(reloaded, pat, FIRE, { request: 'a', stateNumber: 1 })).toBeUndefined();
    expect(typesIn(reloaded)).toEqual(['decide', 'roll']);
  });
});

describe('real dice', () => {
  async function waitingForDice() {
    const session = start({ allowsRealDice: () => true });
    await give(session, pat, aside('real-dice', { dice: 'real' }));
    await give(session, pat, FIRE);
    expect(typesIn(session)).toEqual(['aside', 'decide']);
    return session;
  }

  it('are entered only by their own side', async () => {
    const session = await waitingForDice();
    // Two regulars fire a die each, and open ground gives no cover.
    const roll = { type: 'roll', faces: [[1, 2], []], byHand: true };
    expect(await give(session, GM, { ...roll, byHand: undefined })).toBe('not-your-dice');
    expect(await give(session, quinn, roll)).toBe('not-your-seat');
    expect(await give(session, pat, roll)).toBeUndefined();
    expect(session.battle.log.at(-1).command).toEqual(roll);
  });

  it('are rolled for their side when it asks, once', async () => {
    const session = await waitingForDice();
    expect(await give(session, quinn, ROLL_FOR_ME)).toBe('not-your-seat');
    const copies = [1, 2].map(() => give(session, pat, ROLL_FOR_ME, { request: 'a' }));
    expect(await Promise.all(copies)).toEqual([undefined, undefined]);
    expect(typesIn(session)).toEqual(['aside', 'decide', 'roll']);
  });

  it('are rolled when the computer takes the side', async () => {
    const session = await waitingForDice();
    session.host.opponent = () => new Promise(() => undefined);
    await session.reseat((seating) => seating.withComputer('us', true));
    expect(typesIn(session)).toEqual(['aside', 'decide', 'roll']);
  });
});
