import { describe, expect, it } from 'vitest';
import { gameOf } from '../../src/games/registry.ts';
import { beginningOf, giveSettings, isUnplayed, newBattle } from '../../src/library/beginning.ts';
import { StartChoices } from '../../src/library/start-choices.ts';
import { readLink } from '../../src/table/link.ts';
import { builtIn, builtInSetups, Trial } from '../support/battles.js';
import { give, sessionOn } from '../support/session.js';

const setupOf = (id) => builtInSetups.find(({ scenario }) => scenario.id === id);
const mill = setupOf('mill-crossing');
const playersOf = ({ players }) => Object.fromEntries(players);
const user = (id, isWaiting = true) => ({ id, name: id, isWaiting, isAway: !isWaiting });
const choosing = (users, setup = mill) => new StartChoices(setup, { users, allowsRealDice: true });

describe('Play', () => {
  it.each([
    [undefined, 'us', { us: 'person', germany: 'computer' }],
    [[user('pat', false)], 'us', { us: 'person', germany: 'computer' }],
    [[user('pat')], 'germany', { us: 'pat', germany: 'person' }],
    [[user('pat'), user('quinn')], undefined, { us: 'pat', germany: 'quinn' }],
  ])('first offers sides to those who are there: %j', (users, side, players) => {
    const choices = choosing(users);
    expect([choices.side, playersOf(choices)]).toEqual([side, players]);
  });

  it('keeps the opponent when one changes sides, and gives no user two', () => {
    const choices = choosing([user('pat')]);
    choices.takeSide('us');
    expect(playersOf(choices)).toEqual({ us: 'person', germany: 'pat' });
    choices.takeSide(undefined);
    expect(playersOf(choices)).toEqual({ us: 'computer', germany: 'pat' });
    choices.seat('us', 'pat');
    expect(playersOf(choices)).toEqual({ us: 'pat', germany: 'computer' });
  });

  it('lays the rules again for a changed option, and keeps the scenario’s own', () => {
    const library = { builtIn: [...builtIn], own: [] };
    const dozer = setupOf('dozer-trail');
    const choices = choosing(undefined, dozer);
    expect(choices.setupIn(library)).toBe(dozer);
    choices.readings.set('huts-cost', '2');
    const { scenario, rules } = choices.setupIn(library);
    expect(scenario.options).toEqual({ 'tree-bursts': 'yes', 'huts-cost': '2' });
    // The rulebook has huts cost a squad 3, and the Japanese reference sheet 2.
    const huts = ({ tables }) => tables.terrain.find(({ id }) => id === 'huts').squadCost;
    expect([huts(dozer.rules), huts(rules)]).toEqual([3, 2]);
  });

  it.each(builtInSetups.map(({ scenario }) => scenario.id))(
    'gives the settings to one’s own side in %s, and finds them for Play again',
    async (id) => {
      const choices = choosing(undefined, setupOf(id));
      const { setup, side } = choices;
      const beginning = { players: choices.players, realDice: true, fewInterruptions: true };
      const battle = newBattle(setup, gameOf(setup), beginning);
      const session = sessionOn(battle, {}, { allowsRealDice: () => true });
      await session.resume();
      const send = (command) => give(session, { id: 'gm', isGM: true }, command);
      expect(await giveSettings(battle, beginning, send)).toBeUndefined();
      expect(battle.state.realDice).toEqual([side]);
      expect(battle.state.standingOrders.map((each) => each.side)).toEqual([side]);
      expect(beginningOf(battle, session.host.store.seating)).toMatchObject(beginning);
    },
  );

  it('passes over questions that have no useful answer', () => {
    expect(newBattle(mill, gameOf(mill)).state.flow.skipsIdle).toBe(true);
  });

  it('counts a battle as unplayed until its first order', () => {
    const trial = new Trial(mill);
    trial.battle.submit({
      type: 'aside',
      side: 'us',
      aside: 'real-dice',
      answers: { dice: 'real' },
    });
    expect([trial.state.realDice, isUnplayed(trial.battle)]).toEqual([['us'], true]);
    expect(isUnplayed(trial.order({ play: 'pass' }).battle)).toBe(false);
  });
});

describe('a link', () => {
  const setups = [mill, setupOf('wells-at-dawn')];
  const read = (query) => readLink(new URLSearchParams(query), setups);

  it.each([
    [
      'scenario=mill-crossing&side=germany&opponent=computer',
      { us: 'computer', germany: 'person' },
    ],
    ['scenario=mill-crossing&opponent=computer', { us: 'person', germany: 'computer' }],
    ['scenario=mill-crossing&side=us', { us: 'person', germany: 'computer' }],
    ['scenario=mill-crossing&side=us&opponent=person', { us: 'person', germany: 'person' }],
    ['scenario=mill-crossing', { us: 'person', germany: 'person' }],
    ['scenario=wells-at-dawn&side=us', { germany: 'computer', britain: 'person' }],
  ])('%s', (query, players) => {
    expect(playersOf(read(query).beginning)).toEqual(players);
  });

  it('need not ask for a battle', () => {
    expect(read('seed=1&lang=it&battle=0.5')).toBeUndefined();
  });

  it.each([
    ['scenario=mill', /“mill”.*: mill-crossing, wells-at-dawn\.$/],
    ['side=us', /no scenario.*: mill-crossing, wells-at-dawn\.$/],
    ['scenario=mill-crossing&side=japan', /“japan”.*: us, germany\.$/],
    ['scenario=mill-crossing&opponent=bot', /“bot”.*: computer, person\.$/],
  ])('%s is refused, with what is allowed', (query, message) => {
    expect(new Trial(mill).t(read(query).fault)).toMatch(message);
  });
});
