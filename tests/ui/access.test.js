import { describe, expect, it } from 'vitest';
import { hexLabel } from '../../src/ui/access/names.ts';
import { Narrator } from '../../src/ui/access/narrator.ts';
import { dashesOf, PAINT } from '../../src/ui/shapes.ts';
import { trial } from '../support/battles.js';
import { screenOn } from '../support/session.js';

const sides = (other) => `## Sides\n\n| Side |\n|-|\n| us |\n| ${other} |`;

/** One side's screen, with what its cursor and its live region say. */
function screenOf(game, side) {
  const { t, grid } = game;
  const { controller, follow } = screenOn(game, side);
  const narrator = new Narrator(controller);
  const { cursor } = controller;
  return {
    controller,
    cursor,
    say(hex) {
      if (hex) cursor.moveTo(grid.find(hex));
      return hexLabel(controller, cursor.hex, cursor.units).map(t).join(' ');
    },
    news() {
      follow();
      return narrator.news();
    },
  };
}

const skirmish = () =>
  trial({
    map: '. w . .\n. r1 . .',
    features: ['entrenchment | B2'],
    forces: [
      'rifles | us | regular, regular | A1',
      'guards | us | elite | A1 | pinned',
      'picket | germany | regular | C2',
      'lurker | germany | machine-gun | D1 | concealed',
    ],
    more: sides('germany'),
  });

describe('the names of hexes', () => {
  it('give the terrain, features, level, cost, sight and who is there', () => {
    const screen = screenOf(skirmish(), 'us');
    expect(screen.say('B2')).toMatch(/^B2: Rough.*Entrenchment\. Level: 1\./);
    expect(screen.say('A1')).toMatch(/in A1: Regular.*It can be chosen\..* in A1: Elite.*Pinned\./);
    screen.cursor.click();
    // Woods cost a squad two points, and hide the hex behind them.
    expect(screen.say('B1')).toContain('Moving here costs 2. In sight, 1 hex away.');
    expect(screen.say('C1')).toContain('Out of sight, 2 hexes away.');
  });

  it('say what a concealed squad is only to its own side', () => {
    const game = skirmish();
    expect(screenOf(game, 'germany').say('D1')).toMatch(/machine.gun/i);
    expect(screenOf(game, 'us').say('D1')).toMatch(/in D1/);
    expect(screenOf(game, 'us').say('D1')).not.toMatch(/machine.gun|lurker/i);
  });
});

describe('the map cursor', () => {
  it('stops at the edge, and reaches each counter of a stack and of the map', () => {
    const game = skirmish();
    const { cursor, controller } = screenOf(game, 'germany');
    cursor.moveTo(0);
    cursor.step(-1, 0);
    cursor.nextInStack();
    cursor.click();
    expect(controller.shown.id).toBe('guards');
    const tour = [1, 1, 1, 1, -1].map((way) => (cursor.jump(way), cursor.units[0].id));
    expect(tour).toEqual(['lurker', 'picket', 'rifles', 'guards', 'rifles']);
  });
});

describe('announcements', () => {
  it('tell of the turn, a roll and an undo, once each', () => {
    const game = trial({
      map: '. . .',
      forces: ['rifles | us | regular, regular | A1', 'picket | germany | regular, regular | C1'],
      more: sides('germany'),
    });
    const screen = screenOf(game, 'germany');
    expect(screen.news()).toEqual([expect.stringMatching(/Round 1.* to decide\.$/)]);
    expect(screen.news()).toEqual([]);
    game.order({ unit: 'rifles', action: 'advance', hex: 'B1' });
    expect(screen.news().filter((line) => line.includes('B1'))).toHaveLength(1);
    game.battle.submit({ type: 'undo', side: 'us' });
    expect(screen.news()).toContain('A command is taken back.');
    game.order({ unit: 'rifles', action: 'concentrated-fire', target: 'picket' }).sixes(1);
    expect(screen.news().filter((line) => line.endsWith(': 6 1.'))).toHaveLength(1);
    expect(screen.news()).toEqual([]);
  });

  it('tell of an enemy stand’s move only if it is spotted', () => {
    const game = trial({
      ruleset: 'fft2',
      head: 'year: 1991',
      map: '. . . . . . f f . . .',
      forces: [
        'near | us | m1a1 | B1 | facing-e',
        'far | us | m1a1 | K1 | facing-w',
        'tank | soviet | t-80u | E1 | facing-w',
      ],
      more: sides('soviet'),
    });
    const [own, enemy] = ['us', 'soviet'].map((side) => screenOf(game, side));
    game.order({ unit: 'near', hex: 'C1' }).order({ unit: 'far', hex: 'J1' });
    const places = (screen) => screen.news().flatMap((line) => line.match(/[A-K]1(?=\.$)/) ?? []);
    expect(places(own)).toEqual(['C1', 'J1']);
    expect(places(enemy)).toEqual(['C1']);
    expect(enemy.say('J1')).not.toContain('in J1');
  });
});

describe('overlays', () => {
  it.each([
    ['unseen', 'reach', 'idle-reach', 'aim', 'arc', 'blocked', 'cursor'],
    ['ready', 'selected', 'target'],
    ['path', 'blocked', 'link', 'band'],
    ['sight', 'blocked', 'link', 'band'],
  ])('tell %s from its like with no colour', (...roles) => {
    const looks = roles.map((role) => {
      const { dash, mark, casing } = PAINT[role];
      return `${dash} ${mark?.name} ${casing}`;
    });
    expect(new Set(looks).size).toBe(roles.length);
  });

  it('carry a dash round a corner', () => {
    const path = [
      { x: 0, y: 0 },
      { x: 8, y: 0 },
      { x: 8, y: 8 },
    ];
    const dashes = dashesOf(path, [4, 2]).map((dash) => dash.map(({ x, y }) => `${x},${y}`));
    expect(dashes.join(' ')).toBe('0,0,4,0 6,0,8,0 8,0,8,2 8,4,8,8');
  });
});
