import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { play } from '../../src/ui/sound/synth.ts';
import { TurnNotice } from '../../src/ui/turn-notice.ts';
import { trial } from '../support/battles.js';
import { screenOn } from '../support/session.js';

const skirmish = (picket = '') =>
  trial({
    map: '. . . . . .\n. . . . . .',
    forces: [
      'able | us | regular, regular | A1',
      'baker | us | regular, regular | A2',
      'charlie | us | regular, regular | B2',
      `picket | germany | regular, regular | E1 | ${picket}`,
      'reserve | germany | regular, regular | F2',
    ],
    more: '## Sides\n\n| Side |\n|-|\n| us |\n| germany |',
  });

/** Gives whether the chime sounds now, and whether the title is changed. */
function noticeOf(game, side) {
  const { controller, follow } = screenOn(game, side);
  const notice = new TurnNotice(controller);
  return (isAway = false) => (follow(), [notice.follow(isAway), notice.isDue]);
}

describe('the notice of a turn', () => {
  it('chimes once when the turn comes, and not at the player’s own prompts or dice', () => {
    const game = skirmish();
    const [german, watcher] = [noticeOf(game, 'germany'), noticeOf(game)];
    expect(german()).toEqual([false, false]);
    for (const unit of ['able', 'baker', 'charlie']) game.order({ unit, action: 'fatigue' });
    expect(german()).toEqual([true, true]);
    expect(german()).toEqual([false, true]);
    expect(watcher()).toEqual([false, false]);
    game.order({ unit: 'picket', action: 'concentrated-fire', target: 'able' });
    expect(german()).toEqual([false, true]);
    game.sixes(0);
    expect(german(true)).toEqual([false, true]);
  });

  it.each([false, true])('chimes for op fire, and for the mover only if away: %s', (isAway) => {
    const game = skirmish('op-fire');
    const [american, german] = [noticeOf(game, 'us'), noticeOf(game, 'germany')];
    game.order({ unit: 'able', action: 'advance', hex: 'B1' });
    expect([american(), german()]).toEqual([
      [false, false],
      [true, true],
    ]);
    game.order({ unit: 'picket', action: 'fire', fire: 'suppressive' }).sixes(0);
    expect(american(isAway)).toEqual([isAway, true]);
  });
});

it('asks for no audio until the user has touched the page, since the browser would warn', () => {
  const AudioContext = vi.fn();
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal('AudioContext', AudioContext);
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive: false } });
  play(['turn']);
  expect(AudioContext).not.toHaveBeenCalled();
});
