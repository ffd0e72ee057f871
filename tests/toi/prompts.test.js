import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import {
  assault,
  de,
  field,
  fight,
  move,
  nextRound,
  pile,
  RIFLES,
  section,
  shoot,
  skipTo,
  us,
} from './shorthand.js';

const GUN = 'machine-gun-german';
const MIXED = 'officer, regular, regular';

function about(t, answers) {
  const { firers = [], victims = [], hexes = [] } = t.form(answers).about;
  return [firers, victims, hexes.map((hex) => t.grid.name(hex))].map((list) => list.join(' '));
}

const warnings = (t, answers) => t.form(answers).warnings.map((each) => t.t(each));

describe('a prompt says who does what to whom', () => {
  it('in op fire: all who could fire, and then those chosen', () => {
    const watchers = [
      de('x', RIFLES, 'E1', 'op-fire'),
      de('y', RIFLES, 'F1', 'op-fire'),
      de('far', RIFLES, 'L1', 'op-fire'),
    ];
    const t = move(fight({ forces: [us('a', RIFLES, 'A1'), ...watchers] }), 'a', 'B1');
    expect(about(t)).toEqual(['x y', 'a', '']);
    expect(about(t, { unit: 'y' })).toEqual(['y', 'a', '']);
  });

  it('in casualties, where an older save knows only the victim', () => {
    const t = fight({
      forces: [us('a', RIFLES, 'A1'), us('b', RIFLES, 'A1'), de('x', MIXED, 'C1')],
    });
    shoot(t, 'a', 'x', { support: ['b'] }).sixes(1);
    expect([about(t), t.form().subject]).toEqual([['a b', 'x', ''], 'x']);
    const log = JSON.stringify(t.battle.log, (key, value) => (key === 'cause' ? undefined : value));
    t.battle = new Battle(t.battle.setup, t.game, JSON.parse(log));
    expect(about(t)).toEqual(['', 'x', '']);
  });

  it('through an assault, and never of a squad that stays hidden from the side asked', () => {
    const t = fight({
      map: '. . . . .\n. . w . .\n. . . . .',
      forces: [us('a', MIXED, 'A2'), de('x', MIXED, 'C2'), de('h', RIFLES, 'C2', 'concealed')],
    });
    t.order({ unit: 'a', action: 'assault', hex: 'B2' }).order({ step: 'assault', target: 'C2' });
    expect([t.waiting, about(t)]).toEqual(['germany: ambush', ['a', 'x h', 'C2']]);
    t.order({}).sixes(2, 0, 1);
    expect([t.waiting, about(t)]).toEqual(['germany: losses', ['a', 'x', '']]);
    t.order({ casualties: ['x/1', 'x/2'] });
    expect([t.waiting, about(t)]).toEqual(['us: losses', ['x', 'a', '']]);
    expect(JSON.stringify(t.game.view(t.state, 'us'))).not.toContain('"h"');
    t.order({ casualties: ['a/1'] });
    expect([t.waiting, about(t)]).toEqual(['germany: retreat', ['a', 'x', 'C2']]);
  });

  it('in taking ground', () => {
    const t = fight({ forces: [us('a', RIFLES, 'B1'), de('x', 'regular', 'C1')] });
    expect(about(assault(t, 'a', 'C1').sixes(1))).toEqual(['a', '', 'C1']);
  });
});

describe('a warning', () => {
  it('comes before riflemen tire a machine gun, as lead or supporter', () => {
    const squads = ['x', 'y'].map((id) => de(id, `${GUN}, regular`, 'E1', 'op-fire'));
    const t = move(fight({ forces: [us('a', RIFLES, 'A1'), ...squads] }), 'a', 'B1');
    const alone = { unit: 'x', weapon: GUN };
    expect(warnings(t, { unit: 'x' })).toEqual([expect.stringMatching(/^x: .*machine gun/)]);
    expect(warnings(t, alone)).toEqual([]);
    expect(warnings(t, { ...alone, support: ['y'] })).toEqual([expect.stringMatching(/^y: /)]);
    expect(warnings(t, { ...alone, support: ['y'], rapid: ['y'] })).toEqual([]);
  });

  it('comes before a shot that gives a squad away, and not before a plain one', () => {
    const t = fight({
      map: 'w . . .',
      forces: [
        us('a', RIFLES, 'A1', 'concealed'),
        us('b', `machine-gun, regular`, 'A1'),
        de('x', RIFLES, 'D1'),
      ],
    });
    const fire = { action: 'concentrated-fire', target: 'x' };
    expect(warnings(t, { unit: 'a', ...fire })).toEqual(['Firing reveals a.']);
    expect(warnings(t, { unit: 'b', ...fire })).toEqual([]);
  });

  it('comes before a move into mines, but not an engineer’s', () => {
    const forces = [us('a', RIFLES, 'A1'), us('e', RIFLES, 'A1', 'engineer')];
    const t = fight({ forces, features: ['minefield | C1'] });
    const to = (unit, hex) => warnings(t, { unit, action: 'advance', hex });
    expect([to('a', 'C1'), to('a', 'B1'), to('e', 'C1')]).toEqual([
      [expect.stringMatching(/^C1 is mined/)],
      [],
      [],
    ]);
  });

  it('comes before a retreat or an advance into mines', () => {
    const t = fight({
      map: field(5, 3),
      forces: [us('a', RIFLES, 'B2'), de('x', RIFLES, 'C2')],
      features: ['minefield | C2', 'minefield | D2'],
    });
    assault(t, 'a', 'C2').sixes(1);
    expect(warnings(t, { hex: 'D2' })).toEqual([expect.stringMatching(/^D2 is mined/)]);
    expect(warnings(t, { hex: 'D1' })).toEqual([]);
    t.order({ hex: 'D1' });
    expect(warnings(t, { units: ['a'] })).toEqual([expect.stringMatching(/^C2 is mined/)]);
    expect(warnings(t, {})).toEqual([]);
  });

  it('comes before a squad gets off into mines, or a gun is hauled there', () => {
    const t = fight({
      forces: [us('gun', 'm1-57mm', 'D1'), us('crew', RIFLES, 'D1')],
      features: ['minefield | C1'],
    });
    const mined = [expect.stringMatching(/^C1 is mined/)];
    const haul = (hex) => warnings(t, { unit: 'gun', action: 'advance', hex });
    expect([haul('C1'), haul('E1')]).toEqual([mined, []]);
    const riding = fight({
      forces: [us('v', 'gmc-cckw', 'C1'), us('a', RIFLES, 'C1')],
      features: ['minefield | C1'],
    });
    riding.order({ unit: 'a', action: 'advance', step: 'board' });
    skipTo(nextRound(riding), 'us: action-turn');
    expect(warnings(riding, { unit: 'a', action: 'advance', step: 'disembark' })).toEqual(mined);
  });

  it('counts the units that a pass would waste', () => {
    const t = fight({ forces: [us('a', RIFLES, 'A1'), us('b', RIFLES, 'A1', 'pinned')] });
    expect(warnings(t, { play: 'pass' })).toEqual(['2 units have yet to act in this round.']);
  });

  it('names the friends under a barrage, and those that it may drift onto', () => {
    const more =
      section('Sides', 'Side | Command', 'us | 9', 'germany | 9') +
      section('Decks', 'Deck | Side | Start', 'field-guns | us | 1');
    const t = fight({
      map: field(20, 1),
      forces: [us('a', RIFLES, 'J1'), de('x', RIFLES, 'T1')],
      more,
    });
    t.roll([pile(t, t.state.prompt.task.pile).indexOf('battery-salvo') + 1]);
    t.order({ play: 'card', card: 'battery-salvo' }).roll([6]);
    expect(warnings(t, { hex: 'J1' })).toEqual(['This also strikes your own unit: a.']);
    expect(warnings(t, { hex: 'L1' })).toEqual(['If it drifts, it may strike your own unit: a.']);
    expect([warnings(t, { hex: 'T1' }), about(t, { hex: 'T1' })[1]]).toEqual([[], 'x']);
  });
});
