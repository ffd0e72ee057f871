import { expect, it } from 'vitest';
import { upgrade } from '../../src/games/fft2/rules/upgrade.ts';

it('reads the notes of the first release as a stand’s data', () => {
  const notes = {
    spent: 120,
    from: 1,
    bog: 8,
    engaged: 1,
    'shots-gun': 2,
    'shots-gun at t-1': 1,
    'shots-gun at t-2': 1,
    'fire-kind': 1,
    'close-small-arms': 3,
    'close-kind': 2,
    'shots-shell': 1,
    'passed-fire': 4,
    'pin-kept': 1,
    'last-mission': 2,
  };
  expect(upgrade.unitData(notes)).toStrictEqual({
    spent: 120,
    from: 0,
    bog: 7,
    engaged: true,
    fire: [{ weapon: 'gun', shots: 2, against: 'vehicles', targets: ['t-1', 't-2'] }],
    closeFire: [{ weapon: 'small-arms', shots: 3, against: 'infantry', targets: [] }],
    shelled: true,
    passedFire: 4,
    pinKept: true,
    lastMission: 2,
  });
});
