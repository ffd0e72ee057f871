// What the lobby makes of the table's answers.
import { expect, it } from 'vitest';
import { cardsOf } from '../../src/library/cards.ts';
import { inListOrder } from '../../src/table/battles/row.ts';
import { seatsIn } from '../../src/table/online/links-dialog.ts';
import { playersOf, seatName, textFor, waitsFor } from '../../src/table/online/listing.ts';
import { isLoopback, tableAt } from '../../src/table/online/public-address.ts';
import { viewer } from '../../src/text/viewer.ts';
import { builtIn } from '../support/battles.js';
import { hostedTable } from '../support/hosted.js';

const cards = cardsOf({ builtIn, own: [] }, (setup) => viewer.textFor(setup));

it.each([
  ['http://127.0.0.1:4173/', true],
  ['http://127.8.0.2/', true],
  ['http://localhost:4173/', true],
  ['http://table.localhost/', true],
  ['http://[::1]:4173/', true],
  ['http://0.0.0.0:4173/', true],
  ['http://[::]:4173/', true],
  ['http://192.168.1.20:4173/', false],
  ['https://127.0.0.1.example.org/', false],
  ['https://localhost.example.org/', false],
])('%s leads only to this computer: %s', (address, expected) => {
  expect(isLoopback(new URL(address))).toBe(expected);
});

it.each([
  ['https://example.org', 'https://example.org/'],
  ['https://example.org/club', 'https://example.org/club/'],
  ['https://example.org/club/index.html', 'https://example.org/club/'],
  ['https://example.org:8443/club/?lang=it&battle=0.5#host=key', 'https://example.org:8443/club/'],
])('begins the links at %s with %s', (address, expected) => {
  expect(tableAt(address).href).toBe(expected);
});

it('names the players, even of a scenario that the library lacks', async () => {
  const { host, as } = await hostedTable();
  const links = await host.post('/api/battles', {
    scenario: 'mill-crossing',
    computer: ['germany'],
  });
  await as(links.seats.us).post('/api/seat/name', { name: 'Ann' });
  const [listing] = (await host.get('/api/battles')).battles;
  for (const scenario of ['mill-crossing', 'imported'])
    expect(playersOf(listing).map(textFor({ ...listing, scenario }, cards))).toEqual([
      'Ann (United States)',
      'Computer (Germany)',
    ]);
});

it('shows each link of a split side beside the seat that it leads to', async () => {
  const { host, as } = await hostedTable();
  const links = await host.post('/api/battles', { scenario: 'ridge-road', split: ['us'] });
  const [listing] = (await host.get('/api/battles')).battles;
  const t = textFor(listing, cards);
  const shown = seatsIn(links, listing.sides);
  expect(shown.filter(({ side }) => side === 'us').length).toBeGreaterThan(1);
  expect(shown).toHaveLength(listing.seats.length);
  for (const seat of shown) {
    const { own, seats } = await as(seat.token).get('/api/seat/listing');
    const reached = seats.find(({ id }) => id === own);
    expect(t(seatName(listing.sides, seat))).toBe(t(seatName(listing.sides, reached)));
  }
});

it('waits for a seat that must decide, or answer a request to undo that is still open', () => {
  const [us, germany] = ['us', 'germany'].map((side) => ({ id: side, side }));
  const awaited = (undo) =>
    [us, germany, { id: 'watch' }]
      .filter((seat) => waitsFor({ waitingFor: ['us'], stateNumber: 7, undo }, seat))
      .map(({ id }) => id);
  const undo = { side: 'us', stateNumber: 7, awaited: ['germany'] };
  expect(awaited()).toEqual(['us']);
  expect(awaited(undo)).toEqual(['us', 'germany']);
  expect(awaited({ ...undo, isRefused: true })).toEqual(['us']);
  expect(awaited({ ...undo, stateNumber: 6 })).toEqual(['us']);
});

it('lists the battles that wait for you first, and then the latest', () => {
  const rows = [{ date: 2 }, { date: 1, isDue: true }, { date: 4, isDue: false }, { date: 3 }];
  expect(rows.sort(inListOrder).map(({ date }) => date)).toEqual([1, 4, 3, 2]);
});
