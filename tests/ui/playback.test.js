// Playback with no browser: a real session and controller, a painter that keeps its last picture,
// and frames that only the test gives.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { feedOf } from '../../src/session/feed/filter.ts';
import { Controller } from '../../src/ui/controller.ts';
import { focusOn, placeLabel } from '../../src/ui/playback/framing.ts';
import { labelsOf } from '../../src/ui/playback/labels.ts';
import { lastEnemyTurn } from '../../src/ui/playback/last-turn.ts';
import { playbackOf } from '../../src/ui/playback/playback.ts';
import { prefer } from '../../src/ui/preferences.ts';
import { battle, move } from '../fft2-movement/field.js';
import { trial } from '../support/battles.js';
import { player, seatAt, sessionOn } from '../support/session.js';

const FRAME = 20;
const row = (length) => Array(length).fill('.').join(' ');
const FIELD = {
  map: `${row(8)}\n${row(8)}`,
  forces: [
    'able | us | regular, regular, regular, regular | A1',
    'baker | us | regular, regular, regular, regular | C2',
    'charlie | us | regular | A2',
    'picket | germany | regular | F2',
    'post | germany | regular, regular | F1',
  ],
};

let nextFrame, isStill, now;
beforeEach(() => {
  [nextFrame, isStill, now] = [undefined, false, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('requestAnimationFrame', (callback) => ((nextFrame = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (nextFrame = undefined));
  vi.stubGlobal('matchMedia', () => ({ matches: isStill }));
});
afterEach(() => {
  prefer('speed', 'normal');
  prefer('follow', true);
  prefer('last-turn', true);
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** One side's screen, or with no side a screen that both share. */
class Screen {
  box = { x: 0, y: 0, width: 9000, height: 9000 };
  glides = [];
  steps = [];
  renders = 0;

  constructor(t, side) {
    const session = sessionOn(t.battle, side ? { me: side } : {});
    this.seat = seatAt(session, player('me'));
    if (!side) this.seat.sides = () => t.battle.setup.scenario.sides.map(({ id }) => id);
    this.seat.follow();
    this.t = t.t;
    this.controller = new Controller(this);
    this.playback = playbackOf(this.controller);
    this.playback.onStep.add((happenings) => this.steps.push(happenings));
    this.playback.attach(this.controller, {
      viewport: () => ({ ...this.box, scale: 1, symbol: 0 }),
      glideTo: (box) => this.glides.push(box),
      paint: (picture) => (this.picture = picture),
    });
    this.changed();
  }

  changed() {
    this.renders++;
    this.playback?.follow();
  }

  catchUp() {
    this.seat.follow();
    this.controller.reset();
    this.changed();
    return this;
  }

  /** Gives frames until `done`, or to the end, and says how many milliseconds that took. */
  play(done = () => false) {
    const start = now;
    while (nextFrame && !done(this.picture)) nextFrame((now += FRAME));
    return now - start;
  }

  /** The hex in which playback draws a unit. */
  hexOf(id) {
    const { geometry, grid } = this.controller;
    const counter = this.picture.counters.find(({ unit }) => unit.id === id);
    return counter && grid.name(geometry.hexAt(counter.at));
  }

  /** The hexes that each line of a role passes. An arrow's tip stops within its last hex. */
  lines(shapes, role) {
    const { geometry, grid } = this.controller;
    return shapes
      .flatMap((shape) => (shape.role === role ? shape.strokes : []))
      .map((points) => points.map((at) => grid.name(geometry.hexAt(at))).join(' '));
  }

  get labels() {
    return this.picture.labels.map(({ hex, pools, results, effects }) =>
      [
        hex,
        ...pools.map(({ dice }) => dice.map(({ face }) => face).join('')),
        ...[...results, ...effects.map(({ text }) => text)].map(this.t),
      ].join(' | '),
    );
  }
}

const advance = (t, unit, hex) => t.order({ unit, action: 'advance', hex });
const fire = (t, unit, target, more) =>
  t.order({ unit, action: 'concentrated-fire', target, ...more });
const labelled = ({ labels }) => labels.length > 0;

describe('a step', () => {
  it('walks a counter through each hex of its path, and redraws the page only at the end', () => {
    const t = trial(FIELD);
    const screen = new Screen(t, 'germany');
    advance(t, 'able', 'D1');
    screen.catchUp().renders = 0;
    expect([...screen.playback.hidden]).toEqual(['able']);
    const [hexes, trails] = [new Set(), new Set()];
    screen.play(({ shapes }) => {
      hexes.add(screen.hexOf('able'));
      trails.add(screen.lines(shapes, 'trail')[0]);
    });
    expect([...hexes]).toEqual(['A1', 'B1', 'C1', 'D1']);
    expect([...trails].at(-1)).toBe('A1 B1 C1 D1');
    expect(screen.picture).toMatchObject({ counters: [], shapes: [], isPlaying: false });
    expect(screen.playback.hidden.size).toBe(0);
    expect(screen.renders).toBe(1);
  });

  it('keeps a lost counter until the shot lands, and shows the dice at the target', () => {
    const t = trial(FIELD);
    const screen = new Screen(t, 'germany');
    fire(t, 'baker', 'picket').sixes(1);
    screen.catchUp();
    expect(screen.picture.counters.find(({ unit }) => unit.id === 'picket').opacity).toBe(1);
    expect(screen.labels).toEqual([]);
    screen.play(labelled);
    expect(screen.lines(screen.picture.shapes, 'shot')).toEqual(['C2 F2']);
    expect(screen.labels).toEqual(['F2 | 6111 | Eliminated']);
    screen.play(() => !screen.hexOf('picket'));
    expect(screen.picture.isPlaying).toBe(true);
  });

  it.each([
    ['a pin', { fire: 'suppressive' }, 1, /^F1 \| 6111 \| Pinned$/],
    ['a casualty', {}, 1, /^F1 \| 6111 \| 1 casualty$/],
    ['a miss', {}, 0, /^F1 \| 1111 \| .*Unharmed$/],
  ])('labels %s', (_, more, sixes, label) => {
    const t = trial(FIELD);
    const screen = new Screen(t, 'us');
    fire(t, 'baker', 'post', more).sixes(sixes);
    screen.catchUp().play(labelled);
    expect(screen.labels).toEqual([expect.stringMatching(label)]);
  });

  it('writes once what befalls two units of a stack', () => {
    const lost = (unit) => ({ type: 'lost', side: 'us', unit, hex: 'A1' });
    const [{ effects }] = labelsOf([{ happenings: ['a', 'b'].map(lost) }]);
    expect(effects.map(({ text }) => trial(FIELD).t(text))).toEqual(['Eliminated ×2']);
  });

  it('writes once a marker that does no harm, wherever it is given', () => {
    const marked = (hex) => ({ type: 'marked', unit: hex, hex, added: ['op-fire'], removed: [] });
    const labels = labelsOf([{ happenings: ['A1', 'B1', 'C1'].map(marked) }]);
    expect(labels.map(({ hex, effects }) => [hex, trial(FIELD).t(effects[0].text)])).toEqual([
      ['B1', 'In op fire mode ×3'],
    ]);
  });

  it('lays smoke at its moment, and names it', () => {
    const t = trial(FIELD);
    const screen = new Screen(t, 'germany');
    advance(t, 'able', 'B1');
    t.battle.append({
      command: { type: 'decide', side: 'us', answers: {} },
      events: [{ type: 'features-set', hex: 3, features: [{ feature: 'smoke', hex: 3 }] }],
    });
    screen.catchUp();
    expect(screen.playback.ground.features).toEqual([]);
    screen.play(labelled);
    expect(screen.labels).toEqual(['D1 | Smoke']);
    expect(screen.playback.ground.features).toHaveLength(1);
    expect(screen.steps.at(-1)).toEqual([
      { type: 'features', hex: 'D1', added: ['smoke'], removed: [] },
    ]);
  });

  it('is one still picture of its results under reduced motion', () => {
    isStill = true;
    const t = trial(FIELD);
    const screen = new Screen(t, 'germany');
    advance(t, 'able', 'D1');
    fire(t, 'baker', 'picket').sixes(1);
    const seen = new Set();
    screen.catchUp().play(() => void seen.add(`${screen.hexOf('able')} ${screen.labels}`));
    expect([...seen]).toEqual(['D1 ', 'D1 F2 | 6111 | Eliminated']);
  });

  it('goes at the speed that the player has set', () => {
    const took = (speed) => {
      prefer('speed', speed);
      const t = trial(FIELD);
      const screen = new Screen(t, 'germany');
      advance(t, 'able', 'D1');
      const time = screen.catchUp().play();
      expect(screen.steps).toHaveLength(1);
      return time;
    };
    const [slow, normal, fast, instant] = ['slow', 'normal', 'fast', 'instant'].map(took);
    expect(slow).toBeGreaterThan(1.5 * normal);
    expect(Math.abs(fast - normal / 2)).toBeLessThanOrEqual(FRAME);
    expect(instant).toBe(0);
  });
});

describe('a long turn', () => {
  const rows = Array.from({ length: 40 }, (_, index) => index + 1);
  const crowd = () =>
    trial({
      map: rows.map(() => row(20)).join('\n'),
      forces: ['able | us | regular | A1', ...rows.map((n) => `s${n} | germany | regular | T${n}`)],
    }).order({ unit: 'able', action: 'fatigue' });

  it('of forty moves takes seconds and leaves none out, even if the tab was hidden for it', () => {
    const t = crowd();
    const screen = new Screen(t, 'us');
    for (const n of rows) {
      advance(t, `s${n}`, `Q${n}`);
      screen.catchUp();
    }
    now += 600_000;
    nextFrame(now);
    expect(screen.steps).toHaveLength(1);
    expect(screen.play()).toBeLessThan(7000);
    const moved = screen.steps.flat().filter(({ type }) => type === 'moved');
    expect(moved.map(({ unit }) => unit)).toEqual(rows.map((n) => `s${n}`));
  });

  it.each([true, false])('is followed off the screen only if asked: %s', (follows) => {
    prefer('follow', follows);
    const t = crowd();
    const screen = new Screen(t, 'us');
    screen.box = { x: 1400, y: 0, width: 800, height: 600 };
    advance(t, 's2', 'R2');
    screen.catchUp().play();
    expect(screen.glides).toEqual([]);
    advance(t, 's30', 'R30');
    screen.catchUp().play();
    const { geometry, grid } = screen.controller;
    const middles = screen.glides.map(({ x, y, width, height }) =>
      grid.name(geometry.hexAt({ x: x + width / 2, y: y + height / 2 })),
    );
    expect(middles).toEqual(follows ? ['S30'] : []);
  });
});

describe('playback stops', () => {
  it.each([
    ['at a skip', (t, screen) => screen.playback.skip()],
    ['at an undo', (t, screen) => (t.battle.submit({ type: 'undo' }), screen.catchUp())],
  ])('%s', (_, interrupt) => {
    const t = trial(FIELD);
    const screen = new Screen(t, 'us');
    advance(t, 'able', 'D1');
    screen.catchUp().play(() => screen.hexOf('able') === 'B1');
    interrupt(t, screen);
    expect(screen.picture).toMatchObject({ counters: [], isPlaying: false });
    expect(nextFrame).toBeUndefined();
    advance(t, 'charlie', 'B2');
    expect([...screen.catchUp().playback.hidden]).toEqual(['charlie']);
  });

  it('showing a side’s hidden stands when the screen passes to the other', () => {
    const t = battle(`${row(4)} h h h ${row(13)}`, [
      'able | us | m1a1 | A1',
      'boris | soviet | m1a1 | T1',
    ]);
    const { side } = t.state.prompt;
    const screen = new Screen(t);
    screen.seat.takeOver(side);
    screen.catchUp();
    move(t, 'able', 'B1');
    expect(screen.catchUp().hexOf('able')).toBe('A1');
    screen.seat.viewer = 'soviet';
    screen.controller.reset();
    screen.changed();
    expect(screen.picture).toMatchObject({ counters: [], shapes: [], isPlaying: false });
    expect(screen.lines(screen.picture.lastTurn, 'trail')).toEqual([]);
  });
});

describe('the enemy’s last turn', () => {
  function played() {
    const t = trial(FIELD);
    advance(t, 'able', 'C1');
    fire(t, 'baker', 'picket').sixes(1);
    return t.order({ unit: 'charlie', action: 'fatigue' });
  }

  it('is on the map of a screen that opens later, and stays through one’s own turn', () => {
    const t = played();
    const screen = new Screen(t, 'germany');
    expect(screen.picture.isPlaying).toBe(false);
    advance(t, 'post', 'G1');
    screen.catchUp().play();
    expect(screen.lines(screen.picture.lastTurn, 'trail')).toEqual(['A1 B1 C1']);
    expect(screen.lines(screen.picture.lastTurn, 'shot')).toEqual(['C2 F2']);
    expect(screen.lines(screen.picture.lastTurn, 'loss')).toEqual(['F2 F2', 'F2 F2']);
    prefer('last-turn', false);
    screen.changed();
    expect(screen.lines(screen.picture.lastTurn, 'trail')).toEqual([]);
  });

  it('is played again from its start, at any speed, and its marks wait for their steps', () => {
    prefer('speed', 'instant');
    const screen = new Screen(played(), 'germany');
    screen.playback.playAgain(lastEnemyTurn(screen.controller.feed, 'germany').since);
    expect([screen.hexOf('able'), screen.hexOf('picket')]).toEqual(['A1', 'F2']);
    expect(screen.lines(screen.picture.lastTurn, 'trail')).toEqual([]);
    screen.play(labelled);
    expect(screen.lines(screen.picture.lastTurn, 'trail')).toEqual(['A1 B1 C1']);
    expect(screen.lines(screen.picture.lastTurn, 'shot')).toEqual([]);
  });

  it('is not ended by one’s own op fire, and is nothing before the enemy has acted', () => {
    const t = trial({
      map: row(8),
      forces: [
        'able | us | regular, regular | A1',
        'baker | us | regular | A1',
        'post | germany | regular | F1 | op-fire',
      ],
    });
    const turn = (side) => lastEnemyTurn(feedOf(t.battle, side), side);
    const since = t.battle.stateNumber;
    advance(t, 'able', 'C1');
    expect(t.waiting).toBe('germany: op-fire');
    t.order({ unit: 'post' }).sixes(0);
    expect(turn('germany')).toEqual({ since, until: t.battle.stateNumber });
    expect(turn('us')).toBeUndefined();
  });

  it('is played at a shared screen, although the viewer changes with its last order', () => {
    const t = trial(FIELD);
    t.order({ unit: 'charlie', action: 'fatigue' }).order({ unit: 'baker', action: 'fatigue' });
    const screen = new Screen(t);
    advance(t, 'able', 'C1');
    expect(screen.catchUp().controller.viewer).toBe('germany');
    expect(screen.hexOf('able')).toBe('A1');
  });
});

describe('framing', () => {
  const room = { x: 0, y: 0, width: 400, height: 300 };

  it('keeps the first point when all do not fit', () => {
    const points = [1000, 100, 1100].map((x) => ({ x, y: 100 }));
    expect(focusOn(points, room)).toEqual({ x: 960, y: 60, width: 180, height: 80 });
  });

  it('keeps a label in the room, and off another', () => {
    const at = (x, y, taken = []) =>
      placeLabel({ x, y, width: 100, height: 40 }, { gap: 20, wanted: 'above' }, room, taken);
    expect(at(200, 150)).toMatchObject({ x: 150, y: 90 });
    expect(at(10, 10)).toMatchObject({ x: 0, y: 30 });
    expect(at(200, 150, [at(220, 150)])).toMatchObject({ x: 150, y: 170 });
  });
});
