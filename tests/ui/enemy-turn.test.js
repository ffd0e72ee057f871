// What the map and the summary keep of the enemy's doings, in the cases that A Fistful of TOWs 2 adds.
import { describe, expect, it } from 'vitest';
import { Geometry } from '../../src/hex/geometry.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { frames } from '../../src/ui/map/frames.ts';
import { labelsOf } from '../../src/ui/playback/labels.ts';
import { lastTurnMarks } from '../../src/ui/playback/last-turn.ts';
import { stepsOf, takesTime } from '../../src/ui/playback/steps.ts';
import { enlarged, hexArea } from '../../src/ui/shapes.ts';
import { diceWithin, outcomesOf } from '../../src/ui/story/gist.ts';
import { summaryOf } from '../../src/ui/story/summary.ts';
import { battle, field, move, remove, rollAll, skipTo } from '../fft2-movement/field.js';

function newsFor(t, side) {
  const feed = feedOf(t.battle, side);
  const marks = lastTurnMarks(t.grid, feed, side);
  const names = (hexes) => hexes.map((hex) => t.grid.name(hex));
  return {
    shelled: names(marks.shelled),
    losses: names(marks.losses),
    ownLosses: names(marks.ownLosses),
    lastSeen: names(marks.lastSeen),
    summary: summaryOf(feed, side).others.map(t.t),
  };
}

describe('an enemy barrage', () => {
  const plotted = () =>
    battle(field(8, 1), [
      'eye | us | observer | A1',
      ...[1, 2].map((n) => `gun${n} | us | sp-155mm | off-map | | battery`),
      'target | soviet | soviet-infantry | E1 | fired',
      'other | soviet | t-80u | H1',
    ]).order({ hex: 'E1' });

  it('is in the summary from the moment that its marker is placed', () => {
    expect(newsFor(plotted(), 'soviet').summary).toContain('Barrage marker: E1.');
  });

  it('stays on the map, although it lands in one’s own turn', () => {
    const t = skipTo(plotted(), 'us: land').order({});
    rollAll(rollAll(t, 6), 1);
    expect(t.state.flow.side).toBe('us');
    expect(newsFor(t, 'soviet')).toMatchObject({ shelled: ['E1'], ownLosses: ['E1'] });
    expect(newsFor(t, 'us')).toMatchObject({ shelled: [], losses: ['E1'], ownLosses: [] });
  });
});

describe('an enemy that is out of sight', () => {
  const watched = () =>
    battle(field(12, 1, { f: 'F1 G1' }), [
      'tank | us | m1a1 | L1',
      'eye | soviet | t-80u | H1',
      'far | soviet | t-80u | A1',
    ]);

  it('is marked and named where it was last seen', () => {
    const t = move(watched(), 'tank', 'J1');
    expect(newsFor(t, 'soviet').lastSeen).toEqual([]);
    skipTo(remove(t, 'eye'), 'soviet: movement');
    const { lastSeen, summary } = newsFor(t, 'soviet');
    expect(lastSeen).toEqual(['J1']);
    expect(summary.at(-1)).toMatch(/^Last seen: .* in J1\.$/);
    expect(summary.join()).not.toContain('Sighted');
  });
});

it('shows the dice of a check that is passed, at the stand that made it', () => {
  const t = battle(field(6, 1), [
    'a | us | m1a1 | A1 | | alpha',
    'b | us | m1a1 | B1 | | alpha',
    'x | soviet | t-80u | F1',
  ]);
  // Rulebook 5.7: a unit that is down to one stand checks in the Final Phase.
  skipTo(remove(t, 'a'), 'soviet: movement');
  const [first, ...updates] = feedOf(t.battle, 'us').updates;
  const checks = stepsOf(t, first.view, updates)
    .flatMap(({ actions }) => actions)
    .filter(({ happenings }) => happenings.some(({ type }) => type === 'rolled'));
  expect(checks.map(takesTime)).toEqual([true]);
  const [{ hex, pools, results }] = labelsOf(checks);
  expect([hex, pools[0].dice[0].face]).toEqual(['B1', 6]);
  expect(t.t(results[0])).toMatch(/^Passes its check/);
});

it('names a state once for a vehicle and its passengers', () => {
  const broken = (unit, kind) => ({
    key: 'modifier.of',
    args: { unit, what: { key: 'fft2.outcome.broken', args: { kind } } },
  });
  const results = [broken('Bravo', 'vehicle'), broken('Rifles', 'personnel')];
  const { t } = battle(field(2, 1), []);
  expect(outcomesOf({ title: '', results }).map(t)).toEqual(['Broken: Bravo and Rifles']);
});

it('leaves out the misses of a volley first', () => {
  const dice = [1, 2, 1, 6, 3, 5].map((face) => ({ face, success: face > 4 }));
  const { shown, more } = diceWithin([{ dice }], 4);
  expect([shown.map(({ die }) => die.face), more]).toEqual([[1, 6, 5], 3]);
});

it('frames a symbol as it does a counter, and leaves a hex its size', () => {
  const t = battle(field(2, 1), ['a | us | m1a1 | A1']);
  const geometry = new Geometry(t.grid);
  const widthOf = ({ outlines: [points] }) =>
    Math.max(...points.map(({ x }) => x)) - Math.min(...points.map(({ x }) => x));
  const frame = frames({ geometry, view: t.state }, 'victim', [t.unit('a')]);
  const hex = hexArea(geometry, 'victim', [0]);
  expect(widthOf(enlarged(frame, 2))).toBeCloseTo(2 * widthOf(frame));
  expect(enlarged(hex, 2)).toEqual({ ...hex, weight: 2 });
});
