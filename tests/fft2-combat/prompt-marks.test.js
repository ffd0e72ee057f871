import { expect, it } from 'vitest';
import { fight } from './support.js';

function about(battle, answers) {
  const { firers = [], victims = [], hexes = [] } = battle.form(answers).about;
  return { firers, victims, hexes: hexes.map((hex) => battle.grid.name(hex)) };
}

it('marks the mover under overwatch and those that could harm it, then the one chosen', () => {
  const battle = fight([
    't | soviet | t-80u | A3',
    'other | soviet | t-80u | A1',
    'a | us | m1a1 | K3 | overwatch',
    'b | us | m1a1 | K4 | overwatch',
    'asleep | us | m1a1 | K2',
  ]);
  battle.until('soviet: movement').order({ unit: 't', hex: 'B3' });
  expect(about(battle, {})).toEqual({ firers: ['a', 'b'], victims: ['t'], hexes: [] });
  expect(about(battle, { unit: 'b', target: 't' })).toMatchObject({
    firers: ['b'],
    victims: ['t'],
  });
});

it('marks only the stands that are in a close combat', () => {
  const battle = fight([
    'a | us | m1a1 | B3',
    'b | soviet | t-80u | E3',
    'far | soviet | t-80u | M3',
  ]);
  battle.order({ unit: 'a', hex: 'D3' }).order({ play: 'done' });
  expect(about(battle, {})).toMatchObject({ firers: ['b'], victims: ['a'] });
});

it('marks the stands that may pivot, and the enemy on their flank', () => {
  const battle = fight(['b | us | m1a1 | H3', 'a | soviet | t-80u | E5 | facing-e']);
  battle.order({ unit: 'b', hex: 'C2' }).order({ play: 'done' });
  expect(about(battle, {})).toMatchObject({ firers: ['b'], victims: ['a'] });
});

it('follows a barrage’s correction, and marks no unspotted stand under it', () => {
  const forces = [
    'eye | us | observer | A3',
    'p | us | sp-155mm | off-map',
    'seen | soviet | truck | K3',
    'hidden | soviet | soviet-infantry | M3',
  ];
  const battle = fight(forces, { ground: { M3: 'h' } });
  battle.order({ hex: 'M3' }).until('us: land');
  expect(about(battle, {})).toEqual({ firers: ['p'], victims: [], hexes: ['M3'] });
  expect(about(battle, { hex: 'K3' })).toEqual({ firers: ['p'], victims: ['seen'], hexes: ['K3'] });
});
