import { describe, expect, it } from 'vitest';
import { trial } from '../support/battles.js';
import { de, field, RIFLES, us } from '../toi/shorthand.js';

function weaponsOf(t) {
  const { rows } = t.game.sheet(t.state, t.unit('a')).weapons;
  return rows.map(({ label, cells }) => [label, ...cells].map(t.t).join(' | '));
}

// The values are those of the reference sheet: dice and range at infantry, and then at vehicles.
describe('the weapons on a sheet of Tide of Iron', () => {
  const unit = (pieces, state) =>
    trial({ map: field(4, 1), forces: [us('a', pieces, 'A1', state), de('x', RIFLES, 'D1')] });

  it('add up, at the shortest range among them', () => {
    expect(weaponsOf(unit('machine-gun, regular, regular'))).toEqual([
      'Machine gun crew | 3 | 5 | 2 | 3',
      '2 × Regular infantry | 2 | 4 | 2 | 1',
      'Together | 5 | 4 | 4 | 1',
    ]);
  });

  it('keep a mortar apart, with its suppressive dice', () => {
    expect(weaponsOf(unit('mortar, elite'))).toEqual([
      'Mortar crew | 2 | 8 | 2 | 8',
      'Mortar crew, suppressing | 4 | 8 |  | ',
      'Elite infantry | 2 | 4 | 1 | 1',
    ]);
  });

  it('count a specialization and damage', () => {
    expect(weaponsOf(unit(RIFLES, 'anti-tank')).at(-1)).toBe('As it stands | 4 | 4 | 7 | 3');
    expect(weaponsOf(unit('sherman', 'heavily-damaged'))).toEqual([
      'M4A1 Sherman | 6 | 5 | 8 | 6',
      'As it stands | 3 | 5 | 4 | 6',
    ]);
  });

  it('are none for a truck, and for a concealed enemy', () => {
    expect(weaponsOf(unit('gmc-cckw'))).toEqual([]);
    const { game, state } = unit('mortar', 'concealed');
    const view = game.view(state, 'germany');
    expect(game.sheet(view, view.units[0]).weapons.rows).toEqual([]);
  });
});

// Rulebook 13.4.1: close range is half the effective range, and long range half as much again.
it('gives the bands of a gun and the least range of a missile, in A Fistful of TOWs 2', () => {
  const forces = ['a | soviet | t-80u-refleks | A1', 'x | us | m1a1 | D1'];
  const t = trial({ ruleset: 'fft2', head: 'year: 1991', map: field(4, 1), forces });
  expect(weaponsOf(t)).toEqual([
    'Gun | 8/16/24 | 2 | 12 | 5+',
    'Missile, 2 shots | 1–50 | 1 | 14h2T | ',
  ]);
});
