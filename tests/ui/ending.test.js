import { expect, it } from 'vitest';
import { feedOf } from '../../src/session/feed/filter.ts';
import { UMPIRE } from '../../src/session/feed/viewer.ts';
import { outcomeOf } from '../../src/ui/outcome.ts';
import { trial } from '../support/battles.js';

const victory = (...rows) =>
  `## Victory\n\n| Side | Condition | Hexes | Count |\n|-|-|-|-|\n${rows.map((row) => `| ${row} |`).join('\n')}`;

const outcome = ({ battle, t }) =>
  Object.fromEntries(
    outcomeOf(feedOf(battle, UMPIRE)).map(({ side, aims, lost, casualties }) => [
      side,
      {
        aims: aims.map((aim) => `${aim.reached}/${aim.needed}${aim.isDecisive ? ' won' : ''}`),
        lost: lost.map(({ name, face }) => [t(name), face.pieces.length]),
        casualties,
      },
    ]),
  );

function passToTheEnd(played) {
  const quiet = [{ play: 'pass' }, { play: 'done' }, {}];
  while (!played.state.result) {
    const { battle, state } = played;
    played.order(quiet.find((each) => battle.referee.menu(state, state.prompt.side, each).order));
  }
}

it('tells which aim won, how the others stood, and what each side lost', () => {
  const played = trial({
    map: '. . . . .',
    head: 'rounds: 3',
    forces: [
      'able | us | regular, regular, regular, regular | A1',
      'picket | germany | regular, regular | C1',
      'guard | germany | regular, regular, regular, regular | D1',
    ],
    more: victory(
      'us | eliminate | |',
      'us | losses | | 1',
      'germany | losses | | 1',
      'germany | hold-out | |',
    ),
  });
  const edit = (unit, pieces) =>
    expect(played.battle.submit({ type: 'edit-unit', unit, edit: { pieces } })).toBeUndefined();
  edit('guard', ['regular']);
  edit('picket', ['regular']);
  played.order({ unit: 'able', action: 'concentrated-fire', target: 'picket' }).sixes(1);
  passToTheEnd(played);
  expect(outcome(played)).toEqual({
    us: { aims: ['1/2', '1/1 won'], lost: [], casualties: 0 },
    // The picket is shown with both of the figures that it began with.
    germany: { aims: ['0/1', '0/3'], lost: [[expect.any(String), 2]], casualties: 3 },
  });
});

it('counts the hexes held, and every round of one who held out', () => {
  const played = trial({
    map: '. . . . .',
    head: 'rounds: 2',
    forces: ['able | us | regular | A1', 'guard | germany | regular | E1'],
    more: victory('us | hold | A1 C1 E1 | 2', 'germany | hold-out | |'),
  });
  passToTheEnd(played);
  expect(outcome(played)).toMatchObject({ us: { aims: ['1/2'] }, germany: { aims: ['2/2 won'] } });
});

it('counts a broken stand as half (FFT2 rulebook 5.9)', () => {
  const played = trial({
    ruleset: 'fft2',
    map: '. . . . f f f . .',
    head: 'rounds: 1\nyear: 1991',
    forces: ['a | us | m1a1 | A1', 'b | soviet | t-80u | I1', 'c | soviet | t-80u | H1'],
    more: victory('us | losses | | 2', 'soviet | hold-out | |'),
  });
  const { battle } = played;
  const events = battle.referee.carryOut(battle.state, (tx) => {
    tx.next(battle.state.prompt.task);
    tx.mark('b', 'broken');
    tx.emit({ type: 'unit-lost', id: 'b' });
  });
  battle.append({ command: { type: 'edit-unit', unit: 'b', edit: { remove: true } }, events });
  passToTheEnd(played);
  expect(outcome(played)).toMatchObject({ us: { aims: ['0.5/2'] }, soviet: { aims: ['1/1 won'] } });
});
