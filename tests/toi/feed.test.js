// What each seat's feed says of Tide of Iron, in new battles and in those that the release saved.
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openSave } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Grid } from '../../src/hex/grid.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { UMPIRE } from '../../src/session/feed/viewer.ts';
import { pathOf, saveAt } from '../released/fixtures.js';
import { assault, de, fight, move, pile, RIFLES, section, shoot, skipTo, us } from './shorthand.js';

const told = (battle, viewer, type) =>
  feedOf(battle, viewer).updates.flatMap(({ happenings }) =>
    happenings.filter((each) => each.type === type),
  );
const shots = (t, viewer) =>
  told(t.battle, viewer, 'fired').map(({ kind, side, unit = '-', from = '-', target = '-', to }) =>
    [kind, side, unit, from, target, to].join(' '),
  );

function holding(deck, card, scenario) {
  const more =
    section('Sides', 'Side | Command', 'us | 9', 'germany | 9') +
    section('Decks', 'Deck | Side | Start', `${deck} | us | 1`);
  const t = fight({ ...scenario, more });
  return t.roll([pile(t, t.state.prompt.task.pile).indexOf(card) + 1]);
}

describe('who fired at whom', () => {
  it('names the lead unit and its supporters, then the casualties and the loss', () => {
    const t = fight({
      forces: [
        us('a', RIFLES, 'A1'),
        us('b', RIFLES, 'B1'),
        us('c', RIFLES, 'A1'),
        de('x', 'regular, regular', 'D1'),
      ],
    });
    shoot(t, 'a', 'x', { support: ['b'] }).sixes(1);
    shoot(t, 'c', 'x').sixes(1);
    expect(shots(t, 'germany')).toEqual([
      'fire us a A1 x D1',
      'fire us b B1 x D1',
      'fire us c A1 x D1',
    ]);
    expect(told(t.battle, 'us', 'casualties')).toEqual([
      { type: 'casualties', unit: 'x', hex: 'D1', pieces: ['regular'] },
    ]);
    expect(told(t.battle, 'us', 'lost')).toEqual([
      { type: 'lost', side: 'germany', unit: 'x', hex: 'D1', pieces: ['regular'] },
    ]);
  });

  it('tells of op fire under standing orders, and of the squad that it gives away', () => {
    const t = fight({
      map: '. . . . w . . . . . . .',
      forces: [us('a', RIFLES, 'A1'), de('x', RIFLES, 'E1', 'op-fire, concealed')],
    });
    const answers = { when: 'always' };
    t.battle.submit({ type: 'aside', side: 'germany', aside: 'standing-orders', answers });
    move(t, 'a', 'C1').sixes(1);
    expect(shots(t, 'us')).toEqual(['opportunity germany x E1 a B1']);
    expect(told(t.battle, 'us', 'moved')).toEqual([
      { type: 'moved', unit: 'a', path: ['A1', 'B1'] },
    ]);
    expect(told(t.battle, 'us', 'sighted')).toEqual([{ type: 'sighted', unit: 'x', hex: 'E1' }]);
  });

  it('tells of an assault once', () => {
    const t = fight({ forces: [us('a', RIFLES, 'B1'), de('x', RIFLES, 'C1')] });
    assault(t, 'a', 'C1').sixes();
    expect(shots(t, undefined)).toEqual(['assault us a B1 x C1']);
  });

  it('gives a barrage no firer, and tells of its card', () => {
    const forces = [us('a', 'officer', 'A1'), de('x', RIFLES, 'F1')];
    const t = holding('field-guns', 'ranging-shots', { forces });
    t.order({ play: 'card', card: 'ranging-shots' }).sixes(1);
    t.order({ hex: 'F1' }).sixes(1, 1).sixes();
    expect(shots(t, 'germany')).toEqual(['barrage us - - x F1']);
    expect(told(t.battle, 'germany', 'card')).toEqual(
      ['drawn', 'played'].map((action) => ({
        type: 'card',
        side: 'us',
        card: 'ranging-shots',
        action,
      })),
    );
  });

  it('does not take mines for a shot', () => {
    const t = fight({ forces: [us('a', RIFLES, 'A1')], features: ['minefield | C1'] });
    expect(move(t, 'a', 'C1').waiting).toBe('us: attack');
    expect(shots(t.sixes(), 'us')).toEqual([]);
    expect(told(t.battle, 'germany', 'moved')[0].path).toEqual(['A1', 'B1', 'C1']);
  });
});

describe('the enemy’s view', () => {
  const viewsOf = (t) =>
    JSON.stringify(['germany', undefined].map((side) => feedOf(t.battle, side).updates));

  it('is the same whatever a concealed squad is, as it moves and is lost', () => {
    const played = (id, unit, token) => {
      const t = fight({
        map: 'w w w . . . . . . . . .',
        forces: [us(id, unit, 'A1', `concealed${token}`), de('x', RIFLES, 'L1')],
      });
      move(t, id, 'B1');
      expect(t.battle.submit({ type: 'edit-unit', unit: id, edit: { remove: true } })).toBe(
        undefined,
      );
      return viewsOf(t);
    };
    expect(played('a', RIFLES, '')).toBe(played('sappers', 'elite, regular', ', engineer'));
  });

  it('is the same whatever a side’s standing orders are', () => {
    const ordered = (answers) => {
      const t = fight({ forces: [us('a', RIFLES, 'A1')] });
      t.battle.submit({ type: 'aside', side: 'us', aside: 'standing-orders', answers });
      expect(t.game.view(t.state, 'us').standingOrders).toEqual([{ side: 'us', orders: answers }]);
      return viewsOf(t);
    };
    expect(ordered({ when: 'never', fire: 'normal' })).toBe(
      ordered({ when: '50', fire: 'suppressive' }),
    );
  });

  it('does not list a called squad that has arrived and been concealed', () => {
    const forces = [us('a', RIFLES, 'A1'), de('x', RIFLES, 'F1')];
    const t = holding('replacements', 'weapons-team', { map: 'w w w . . .', forces });
    skipTo(t, 'us: spend-command').order({ play: 'card', card: 'weapons-team' });
    skipTo(t, 'us: deploy').order({ hex: 'A1' });
    const unit = 'weapons-team-1';
    const shown = () => JSON.stringify(t.game.view(t.state, 'germany')).includes(unit);
    expect(shown()).toBe(true);
    for (const edit of [{ markers: ['concealed'] }, { remove: true }]) {
      expect(t.battle.submit({ type: 'edit-unit', unit, edit })).toBeUndefined();
      expect(shown()).toBe(false);
    }
  });

  it('shows everything once the battle has ended', () => {
    const t = fight({ map: 'w w w .', forces: [us('a', RIFLES, 'A1', 'concealed')] });
    const ids = () => t.game.view(t.state, 'germany').units.map(({ id }) => id);
    expect(ids()).not.toContain('a');
    t.battle.submit({ type: 'aside', side: 'us', aside: 'end', answers: { side: 'us' } });
    expect(ids()).toContain('a');
  });
});

// The expected values are read from the events as the release wrote them.
describe('a battle saved by the release', () => {
  const names = readdirSync(pathOf('battles')).flatMap(
    (file) => /^(toi-.*)\.battle\.json\.gz$/.exec(file)?.[1] ?? [],
  );

  it.each(names)('%s tells of each attack, step, loss and card', (name) => {
    const save = saveAt(name);
    const battle = openSave(save, gameOf);
    const grid = new Grid(save.setup.scenario.map);
    const { updates } = feedOf(battle, UMPIRE);
    save.log.forEach(({ events }, index) => {
      const happened = (type) => updates[index].happenings.filter((each) => each.type === type);
      const written = (type) => events.filter((each) => each.type === type);
      const cards = written('rolled').map(({ card }) => card);
      const attacks = cards.filter(
        ({ title, pools }) => pools[0].id === 'attack' && title.key !== 'card.mines',
      );
      expect(Math.min(happened('fired').length, 1), `entry ${index}`).toBe(attacks.length);

      const reached = new Set([
        ...happened('moved').flatMap(({ unit, path }) => path.map((hex) => `${unit} ${hex}`)),
        ...happened('placed').map(({ unit, hex }) => `${unit} ${hex}`),
      ]);
      for (const { id, hex } of written('unit-moved').filter((each) => each.hex >= 0))
        expect(reached).toContain(`${id} ${grid.name(hex)}`);
      expect(happened('lost').map(({ unit }) => unit)).toEqual(
        written('unit-lost').map(({ id }) => id),
      );

      const drawn = cards.filter(({ title }) => title.key === 'card.draw');
      const played = written('note').filter(({ text }) => text.key === 'log.card');
      expect(happened('card').map(({ action, card }) => `${action} ${card}`)).toEqual([
        ...drawn.map(({ results }) => `drawn ${results[0].args.name.id}`),
        ...played.map(({ text }) => `played ${text.args.card.id}`),
      ]);
    });
  });
});
