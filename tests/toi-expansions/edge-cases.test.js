import { describe, expect, it } from 'vitest';
import { OpeningPosition } from '../../tools/cli/position.ts';
import { advance, assault, field, FOUR, nextRound, section, shot, step, strip } from './support.js';

describe('where the expansions meet the base game', () => {
  it('a gun written into an enemy’s hex is that enemy’s', () => {
    const forces = [
      `own | us | ${FOUR} | A1`,
      'gun | germany | flak-36 | A1',
      'tank | germany | panzer-iv | E1',
    ];
    const battle = field(strip(5), forces);
    expect(shot(battle, 'gun', 'tank')).toEqual([13, 5, 4]);
    expect(new OpeningPosition(battle.battle.setup, battle.game).unit('gun').side).toBe('us');
  });

  it('a gun is seized by a unit that the GM moves in', () => {
    const battle = field(strip(2), [`own | us | ${FOUR} | A1`, 'gun | germany | flak-36 | B1']);
    battle.battle.submit({ type: 'edit-unit', unit: 'own', edit: { hex: 'B1' } });
    expect(battle.unit('gun').side).toBe('us');
  });

  it('a gun with nowhere to go is not offered an advance', () => {
    const battle = field('. x', ['gun | us | m1-57mm | A1', `crew | us | ${FOUR} | A1`]);
    expect(battle.refusal({ unit: 'gun', action: 'advance' })).toBe('nowhere-to-go');
  });

  it('a dozer does not drive into a bunker in dense jungle', () => {
    const battle = field('. J', ['dozer | us | sherman | A1 | tank-dozer'], {
      features: ['bunker | B1'],
    });
    expect(battle.reach('dozer')).toEqual({});
  });

  it('bravo earns no star from its own side’s aircraft', () => {
    const more =
      section('Sides', 'Side | Command', 'us | 2') +
      section('Decks', 'Deck | Side | Start', 'air-cover | us | 1');
    const battle = field(strip(2), [`own | us | ${FOUR} | A1 | bravo-1`], { more }).roll([1]);
    battle.order({ play: 'card', card: 'strafing-pass' }).sixes(1).order({ hex: 'A1' }).sixes(2, 1);
    expect(battle.unit('own').markers).toContain('bravo-1');
  });

  it('two squads of armored infantry both cover an assaulted half-track', () => {
    const escorts = ['a', 'b'].map((id) => `${id} | us | regular | B1 | armored-infantry`);
    const battle = field(strip(2), [
      `foe | japan | ${FOUR} | A1`,
      'track | us | m3a1 | B1',
      ...escorts,
    ]);
    expect(battle.order(assault('foe', 'B1')).dice[1]).toEqual([2, 5]);
  });

  it('an engineer cuts no wire in the ocean', () => {
    const battle = field('o z', [`own | us | ${FOUR} | A1 | engineer`], {
      features: ['razor-wire | A1'],
    });
    expect(battle.refusal(step('own', 'cut-wire'))).toBe('ocean');
  });

  it('a squad that comes up and reveals itself must still act', () => {
    const forces = [`mole | japan | ${FOUR} | A1 | concealed`, 'idle | japan | regular | B1'];
    const battle = field('j . j', forces, { features: ['cave | A1 C1'] });
    nextRound(battle.order(step('mole', 'enter-cave')), 'japan');
    battle.order({ unit: 'mole', action: 'leave-cave', hex: 'C1' }).order({ action: 'reveal' });
    battle.refusal(advance('idle', 'A1'));
  });

  it('a craft that the GM removes takes its passengers’ passengers along', () => {
    const forces = [
      'boat | us | landing-craft | A1',
      'track | us | m3a1 | A1',
      `rider | us | ${FOUR} | A1`,
    ];
    const battle = field('z', forces).order(step('rider', 'board', { carrier: 'track' }));
    battle.order(step('track', 'board'));
    battle.battle.submit({ type: 'edit-unit', unit: 'boat', edit: { remove: true } });
    expect(battle.state.units).toEqual([]);
  });
});
