import { describe, expect, it } from 'vitest';
import { fight } from './support.js';

const warnings = (battle, answers) => battle.form(answers).warnings.map(battle.t);
const EYE = 'eye | us | observer | A3';
const FOE = 's | soviet | soviet-infantry | N5';
const battery = (unit) => ['p', 'q'].map((id) => `${id} | us | ${unit} | off-map | | guns`);

describe('counterbattery risk (15.11)', () => {
  const AGAIN = /^Firing two turns running/;

  /** Plots and lands a barrage on empty ground, and survives any counterbattery roll. */
  function fireOnce(battle) {
    battle.until('us: place-barrages').order({ hex: 'H3' }).until('us: land').order({});
    battle.battle.rollWith(() => 1);
    return battle.until('us: place-barrages');
  }

  it.each([
    ['first', (guns) => [EYE, ...guns, FOE]],
    ['second', (guns) => [FOE, EYE, ...guns]],
  ])('is told to the %s side’s self-propelled guns only in a second turn running', (_, forces) => {
    const battle = fight(forces(battery('sp-155mm'))).until('us: place-barrages');
    expect(warnings(battle, { hex: 'H3' })).toEqual([]);
    // 1 - (4/6)² = 56%.
    const [plotting] = warnings(fireOnce(battle), { hex: 'H3' });
    expect(plotting).toMatch(AGAIN);
    expect(plotting).toMatch(/2 guns on 5\+.*56%/);
    battle.order({ hex: 'H3' }).until('us: land');
    expect(warnings(battle, {})).toEqual([plotting]);
    expect(warnings(battle, { play: 'cancel' })).toEqual([]);
    expect(battle.order({}).dice).toEqual(Array(2).fill([1, 5]));
  });

  it('is gone after a turn’s rest', () => {
    const battle = fireOnce(fight([EYE, ...battery('sp-155mm'), FOE])).next('us: place-barrages');
    expect(warnings(battle, { hex: 'H3' })).toEqual([]);
  });

  it('is always there for towed guns, and worse in a second turn running', () => {
    const battle = fight([EYE, ...battery('towed-155mm'), FOE]);
    expect(warnings(battle, { hex: 'H3' })).toEqual([expect.stringMatching(/^This.*5\+.*56%/)]);
    expect(warnings(battle, { play: 'decoy', hex: 'H3' })).toEqual([]);
    // 1 - (2/6)² = 89%.
    expect(warnings(fireOnce(battle), { hex: 'H3' })[0]).toMatch(/running.*3\+.*89%/);
  });
});

it('warns of a friend under a barrage (15.3), but not under plain smoke', () => {
  const forces = [EYE, ...battery('sp-155mm'), 'able | us | truck | G3', FOE];
  const landing = (shell) => fight(forces).order({ shell, hex: 'H3' }).until('us: land');
  expect(warnings(landing('he'), {})).toEqual([]);
  expect(warnings(landing('he'), { hex: 'G3' })).toEqual([expect.stringContaining('(able)')]);
  expect(warnings(landing('smoke'), { hex: 'G3' })).toEqual([]);
});

describe('a lone shot (12.3)', () => {
  const SHOT = { unit: 'able', target: 's' };
  const firing = (friend, target = 'soviet-infantry') =>
    fight(['able | us | us-infantry | B3', friend, `s | soviet | ${target} | D3`]).until(
      'us: fire',
    );

  it('names those who could join, with the chance alone and together', () => {
    const battle = firing('baker | us | us-infantry | B3');
    const [{ count, hitOn }] = battle.form(SHOT).forecast().pools;
    const [alone, together] = [count, 2 * count].map((dice) =>
      Math.round(100 * (1 - ((hitOn - 1) / 6) ** dice)),
    );
    const [warning] = warnings(battle, SHOT);
    expect(warning).toContain('(baker)');
    expect(warning).toContain(`${alone}% alone, ${together}% together`);
    expect(warnings(battle, { ...SHOT, support: ['baker'] })).toEqual([]);
  });

  it('says nothing of a friend that is out of range, or whose fire could do no harm', () => {
    expect(warnings(firing('baker | us | us-infantry | N5'), SHOT)).toEqual([]);
    const battle = fight([
      'able | us | m1a1 | B3',
      'baker | us | m2-bradley | B3',
      's | soviet | t-80u | D3 | facing-w',
    ]).until('us: fire');
    expect(battle.form(SHOT).refused).toBeUndefined();
    expect(warnings(battle, SHOT)).toEqual([]);
  });

  it('says nothing in overwatch, where the others may fire afterwards', () => {
    const watchers = ['able', 'baker'].map((id) => `${id} | us | us-infantry | B3 | overwatch`);
    const battle = fight(['s | soviet | soviet-infantry | D3 | fired', ...watchers]);
    expect([battle.asks, warnings(battle, SHOT)]).toEqual(['us: overwatch', []]);
  });
});
