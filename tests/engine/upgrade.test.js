import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { upgradeEntry } from '../../src/engine/saves/upgrade.ts';
import { gameOf } from '../../src/games/registry.ts';
import { pathOf, saveAt } from '../released/fixtures.js';

const NAMES = readdirSync(pathOf('battles')).flatMap(
  (file) => /^(.*)\.battle\.json\.gz$/.exec(file)?.[1] ?? [],
);

it.each(NAMES)('%s is upgraded once, and then keeps only cards in its piles', (name) => {
  const { log, game, state } = openSave(saveAt(name), gameOf);
  expect(JSON.stringify(log.map((entry) => upgradeEntry(entry, game)))).toBe(JSON.stringify(log));
  expect(JSON.stringify(log)).not.toContain('"notes":');
  for (const { id } of state.piles) expect(id).toMatch(/^(deck|hand|play|silent):/);
});

it('gives what were piles and notes their own events and fields', () => {
  const { game } = openSave(saveAt('toi-mill-crossing', 1), gameOf);
  const pile = (id, ...cards) => ({ type: 'pile-set', id, cards });
  const events = [
    pile('orders:us', '50', 'normal'),
    pile('real-dice', 'us', 'germany'),
    pile('arrived', 'a'),
    pile('built:first', 'a'),
    { type: 'unit-changed', unit: { id: 'a', notes: { entrance: 0, range: 3 } } },
  ];
  expect(upgradeEntry({ command: { type: 'begin' }, events }, game).events).toEqual([
    { type: 'standing-orders-set', side: 'us', orders: { when: '50', fire: 'normal' } },
    { type: 'real-dice-set', sides: ['us', 'germany'] },
    { type: 'unit-changed', unit: { id: 'a', data: { cave: { entrance: 0, range: 3 } } } },
  ]);
});

it('reads a played card from its line in the log, and passes over a line that names none', () => {
  const { game } = openSave(saveAt('toi-mill-crossing', 1), gameOf);
  const hand = { type: 'pile-set', id: 'hand:us', cards: [] };
  const upgraded = (args) => {
    const events = [hand, { type: 'note', text: { key: 'log.card', args } }];
    return upgradeEntry({ command: { type: 'begin' }, events }, game).events.slice(2);
  };
  expect(upgraded({ card: { table: 'cards', id: 'rally' } })).toEqual([
    { type: 'card', side: 'us', card: 'rally', action: 'played' },
  ]);
  for (const args of [undefined, {}, { card: 'rally' }]) expect(upgraded(args)).toEqual([]);
});

it('a save says which sides the computer plays, and one of format 1 has none', () => {
  const battle = openSave(saveAt('toi-mill-crossing', 1), gameOf);
  expect(battle.computer).toEqual([]);
  battle.computer = ['germany'];
  const save = JSON.parse(JSON.stringify(saveOf(battle)));
  expect([save.format, openSave(save, gameOf).computer]).toEqual([2, ['germany']]);
});
