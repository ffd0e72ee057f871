import { expect, it } from 'vitest';
import {
  addUnit,
  boardUnit,
  findUnit,
  moveUnit,
  removeUnit,
} from '../../src/editor/model/forces.ts';
import { addFeature } from '../../src/editor/model/ground.ts';
import { removeSide, renameZone, swapNation } from '../../src/editor/model/sides.ts';
import { builtInSetups } from '../support/battles.js';
import { Host, stroke, toolOf } from './support.js';

const unit = (id, piece, hex) => ({ id, nation: 'us', pieces: [piece], markers: [], hex });
const chapelRoad = builtInSetups.find(({ scenario }) => scenario.id === 'chapel-road').scenario;

async function deskWith(ruleset, ...units) {
  const doc = await new Host().blank(ruleset);
  doc.edit(units.reduce(addUnit, doc.scenario));
  return doc;
}

it('puts a figure on a full base of four pegs, and a vehicle alone', async () => {
  const { validator } = await deskWith('toi');
  expect(
    ['officer', 'mortar', 'sherman'].map((piece) => validator.fullBase('us', piece).pieces),
  ).toEqual([
    ['officer', 'regular', 'regular', 'regular'],
    ['mortar', 'regular', 'regular'],
    ['sherman'],
  ]);
});

it.each(['toi', 'fft2'])('can show every unit of %s for every nation', async (ruleset) => {
  const { validator, palette } = await deskWith(ruleset);
  for (const { id: nation } of palette.rows('nations')) {
    for (const { id } of palette.unitsOf(nation))
      expect(validator.face(validator.fullBase(nation, id)).nation).toBe(nation);
  }
  expect(validator.sheet(unit('lost', 'of-a-removed-pack', 'A1'))).toBeUndefined();
});

it('keeps one marker of a group', async () => {
  const { validator } = await deskWith('fft2');
  const spec = { markers: ['green', 'facing-e', 'recon'] };
  expect(validator.toggled(spec, 'elite')).toEqual(['facing-e', 'recon', 'elite']);
  expect(validator.toggled(spec, 'recon')).toEqual(['green', 'facing-e']);
});

it('puts a dragged squad into a free entrenchment, and takes it out again', async () => {
  const doc = await deskWith(
    'toi',
    unit('a', 'regular', 'A1'),
    unit('b', 'regular', 'A2'),
    unit('tank', 'sherman', 'A3'),
  );
  doc.edit(addFeature(doc.scenario, 'entrenchment', 'C1', 3));
  const forces = toolOf(doc, 'forces');
  const markers = () => doc.scenario.forces.map((each) => each.markers);
  for (const drag of ['A3 C1', 'A1 C1', 'A2 C1']) stroke(doc, forces, drag);
  expect(markers()).toEqual([['in-entrenchment'], [], []]);
  expect(doc.check().findings).toEqual([]);
  doc.selected = 'a';
  stroke(doc, forces, 'C1 D1');
  expect(markers()).toEqual([[], [], []]);
});

it('offers only carriers that the rules allow', async () => {
  const [toi, fft2] = [await deskWith('toi'), await deskWith('fft2')];
  const carries = ({ validator }, carrier, passenger) =>
    validator.carries(unit('c', carrier, 'A1'), unit('p', passenger));
  expect([
    carries(toi, 'm3a1', 'regular'),
    carries(toi, 'sherman', 'regular'),
    carries(toi, 'm3a1', 'sherman'),
  ]).toEqual([true, false, false]);
  expect([
    carries(fft2, 'm2a2-bradley', 'us-infantry'),
    carries(fft2, 'm2a2-bradley', 'm1a1'),
  ]).toEqual([true, false]);
});

it('moves passengers with their carrier, into the reserves too, and sets them down when it is removed', async () => {
  const { scenario } = await deskWith(
    'fft2',
    unit('track', 'm2a2-bradley', 'A1'),
    unit('rifles', 'us-infantry', 'B1'),
  );
  const aboard = boardUnit(scenario, 'rifles', 'track');
  expect(boardUnit(aboard, 'track', 'rifles')).toBe(aboard);
  const later = moveUnit(aboard, 'track', { zone: 'west', round: 2 });
  expect(later.forces).toEqual([]);
  expect(later.reserves[1]).toEqual({
    ...unit('rifles', 'us-infantry'),
    carrier: 'track',
    zone: 'west',
    round: 2,
  });
  expect(findUnit(removeUnit(moveUnit(aboard, 'track', { hex: 'C3' }), 'track'), 'rifles')).toEqual(
    unit('rifles', 'us-infantry', 'C3'),
  );
});

it('carries a change of nation or of a zone’s name into every row that has it', async () => {
  const doc = await new Host().open({ scenario: chapelRoad });
  doc.edit(renameZone(swapNation(doc.scenario, 'us', 'france'), 'west', 'orchard'));
  expect(JSON.stringify({ ...doc.scenario, briefing: [] })).not.toMatch(/"(us|west)"/);
  expect(doc.check().findings).toEqual([]);
  expect(removeSide(doc.scenario, 'france').victory.map(({ side }) => side)).not.toContain(
    'france',
  );
});
