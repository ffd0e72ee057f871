import { describe, expect, it } from 'vitest';
import {
  battle,
  done,
  east,
  events,
  field,
  has,
  move,
  rollAll,
  section,
  shoot,
  skipTo,
  tanks,
} from './field.js';

const apart = (more) =>
  battle('. . l . .', ['a | us | m1a1 | A1', 'b | soviet | t-80u | E1'], more);
const victory = (...rows) => section('Victory', 'Side | Condition | Hexes | Count', ...rows);
const SIDES = section('Sides', 'Side', 'us', 'soviet');

describe('the sequence of play (3.2)', () => {
  it('runs every phase of both player turns, asking only for moves when nothing else is open', () => {
    const game = apart();
    expect([game.waiting, done(game).waiting, done(game).waiting]).toEqual([
      'us: movement',
      'soviet: movement',
      'us: movement',
    ]);
    const phases = events(game)
      .filter(({ type, round }) => type === 'phase-begun' && round === 1)
      .map(({ phase }) => phase.replace('-phase', ''))
      .filter((phase, index, all) => phase !== all[index - 1]);
    const turn = [
      'command',
      'overwatch-first',
      'movement',
      'overwatch-last',
      'fire',
      'artillery',
      'final',
    ];
    expect(phases).toEqual(['setup', ...turn, ...turn]);
    expect(game.state.round).toBe(2);
  });

  it('opens overwatch before, during and after movement, and in the Fire Phase', () => {
    const game = tanks('', 'overwatch');
    const now = () => `${game.waiting} in ${game.state.phase}`;
    expect(now()).toBe('soviet: fire in overwatch-first-phase');
    move(done(game), 'a', 'B1');
    expect(now()).toBe('soviet: fire in movement-phase');
    done(done(game));
    expect(now()).toBe('soviet: fire in overwatch-last-phase');
    done(done(game));
    expect(now()).toBe('soviet: fire in fire-phase');
  });

  it('lets a stand that is destroyed in the Fire Phase use its held fire', () => {
    const game = shoot(done(tanks('facing-w', 'hold-fire')), 'a', 'b', 6);
    shoot(skipTo(game, 'soviet: fire'), 'b', 'a', 6);
    expect(game.state.lost.map(({ id }) => id).sort()).toEqual(['a', 'b']);
  });

  it.each([
    ['m1a1', 0, 'overwatch'],
    ['m1a1', 5, 'overwatch'],
    ['m1a1', 6, 'hold-fire'],
    ['m2-bradley', 1, 'hold-fire'],
  ])('gives %s that moved %i and did not fire %s (12.6, 12.8)', (unit, hexes, marker) => {
    const game = battle(field(9, 1), [`a | us | ${unit} | A1`]);
    if (hexes > 0) move(game, 'a', east(hexes));
    const placed = events(done(game)).flatMap((event) => event.unit?.markers ?? []);
    expect(['overwatch', 'hold-fire'].filter((each) => placed.includes(each))).toEqual([marker]);
  });

  it('costs a stand its Fire Phase to answer a scoot in its own turn (12.6)', () => {
    const game = battle(field(9, 1), [
      'a | us | m1a1 | A1 | overwatch',
      'b | soviet | t-80u | E1 | overwatch',
    ]);
    rollAll(game.order({ unit: 'b', target: 'a', then: 'scoot' }), 1).order({ hex: 'G1' });
    rollAll(game.order({ unit: 'a', target: 'b' }), 1);
    expect(skipTo(game, 'us: movement').odds('a', 'b').reason).toBe('fired-early');
  });

  it("lifts a side's pins in its own Final Phase only", () => {
    const game = battle('. l l l .', [
      'a | us | us-infantry | A1 | pinned',
      'b | soviet | t-80u | E1 | suppressed',
    ]);
    expect([has(done(game), 'a', 'pinned'), has(game, 'b', 'suppressed')]).toEqual([false, true]);
    expect(has(done(game), 'b', 'suppressed')).toBe(false);
  });

  it.each([
    [undefined, true],
    ['artillery-pins: next', false],
  ])('keeps a pin from artillery under %s: %s', (options, kept) => {
    const game = battle(
      field(9, 1),
      ['a | us | truck | A1', 'g | us | sp-155mm | off-map', 'b | soviet | soviet-infantry | I1'],
      { options },
    );
    skipTo(game.order({ play: 'mission', hex: 'I1' }), 'us: land').order({ hex: 'I1' });
    expect(has(skipTo(game, 'soviet: movement', 2), 'b', 'pinned')).toBe(kept);
    expect(has(skipTo(game, 'us: movement', 3), 'b', 'pinned')).toBe(false);
  });
});

describe('the turn clock (3.3)', () => {
  const options = 'turn-clock: yes';

  it('is off unless chosen', () => {
    expect(apart().form().clock).toBeUndefined();
    expect(apart().refusal({ play: 'time-out' })).toBe('not-a-choice');
  });

  it('gives one minute for barrages and five for the whole of movement', () => {
    const game = battle('. . .', ['a | us | m1a1 | A1', 'g | us | sp-155mm | off-map'], {
      options,
    });
    expect(game.form().clock.seconds).toBe(60);
    const { key, seconds, expiry } = game.order(game.form().clock.expiry).form().clock;
    expect(seconds).toBe(300);
    expect(move(game, 'a', 'B1').form().clock.key).toBe(key);
    expect(game.order(expiry).state.round).toBe(2);
    expect(done(game).form().clock.key).not.toBe(key);
  });

  it('adds five minutes once a game for each side', () => {
    const game = apart({ options }).order({ play: 'time-out' });
    expect(game.form().clock.seconds).toBe(600);
    expect(done(game).form().clock.seconds).toBe(300);
    done(game.order({ play: 'time-out' }));
    expect([game.form().clock.seconds, game.refusal({ play: 'time-out' })]).toEqual([
      300,
      'not-a-choice',
    ]);
  });
});

describe('deployment, reinforcements and musters', () => {
  const zones = section('Zones', 'Id | Hexes', 'west | A1 B1', 'east | H1 I1');
  const reserves = (...rows) =>
    SIDES + zones + section('Reserves', 'Id | Side | Unit | Zone | Round | Carrier', ...rows);

  it('has the defender deploy first, unseen, within its zone', () => {
    const more = reserves(
      'a | us | m2-bradley | west | 0 | ',
      'p | us | us-infantry | | | a',
      'b | soviet | t-80u | east | 0 | ',
    );
    const game = battle(field(9, 1), [], { more });
    expect([game.waiting, game.refusal({ hex: 'G1' })]).toEqual(['soviet: deploy', 'outside-zone']);
    expect(game.game.view(game.order({ hex: 'I1' }).state, 'us').units).toEqual([]);
    expect(game.order({ play: 'default' }).waiting).toBe('us: movement');
    expect([game.unit('p').carrier, has(game, 'b', 'spotted')]).toEqual(['a', true]);
  });

  it('brings reinforcements on in the Command Phase after their round, free to move', () => {
    const game = battle(field(9, 1, { l: 'E1' }), ['a | us | m1a1 | A1'], {
      more: reserves('b | soviet | t-80u | east | 1 | '),
    });
    skipTo(game, 'soviet: deploy');
    expect([game.state.round, game.state.phase]).toEqual([2, 'command-phase']);
    expect(move(game.order({ hex: 'I1' }), 'b', 'G1').hexOf('b')).toBe('G1');
  });

  const muster = (forces, ...rows) =>
    battle(field(20, 8), forces, {
      more:
        SIDES +
        section(
          'Zones',
          'Id | Hexes',
          ...[
            ['west', 'ABC'],
            ['east', 'RST'],
          ].map(
            ([id, columns]) =>
              `${id} | ${[...columns].flatMap((column) => [1, 2, 3, 4, 5, 6, 7, 8].map((n) => column + n)).join(' ')}`,
          ),
        ) +
        section('Musters', 'Side | Zone', ...rows),
    });
  const count = (game, piece) =>
    game.state.units.filter(({ pieces }) => pieces[0].startsWith(piece)).length;

  it("keeps both sides' musters, each hidden from the other, and deploys them", () => {
    const game = muster([], 'us | west', 'soviet | east');
    game.roll([1, 2, 3, 4]).order({ formation: 'us-tank-battalion' }).roll([5, 6, 7, 8]);
    expect(JSON.stringify(game.game.view(game.state, 'soviet'))).not.toContain('m1a');
    game
      .order({ formation: 'soviet-tank-regiment' })
      .order({ play: 'default' })
      .order({ play: 'default' });
    // Four companies of 3 tanks, and three battalions of 6.
    expect([count(game, 'm1a'), count(game, 't-80')]).toEqual([12, 18]);
  });

  it('gives mustered stands and units ids that nothing else has', () => {
    const game = muster(['us-1 | us | truck | J1 | | tank-company-1'], 'us | west');
    game.roll([1, 2, 3, 4]).order({ formation: 'us-tank-battalion' }).order({ play: 'default' });
    const { units } = game.state;
    expect(new Set(units.map(({ id }) => id)).size).toBe(units.length);
    expect(units.filter(({ division }) => division === 'tank-company-1')).toHaveLength(1);
  });
});

describe('victory', () => {
  const end = (game) => skipTo(game, 'the end').state;

  it('is a draw at the turn limit, unless a side holds out', () => {
    const state = end(apart({ head: 'rounds: 2' }));
    expect([state.round, state.result.winner]).toEqual([2, undefined]);
    expect(
      end(apart({ head: 'rounds: 2', more: victory('soviet | hold-out | | ') })).result.winner,
    ).toBe('soviet');
  });

  it('gives a hex to the last side that began in it or stopped there', () => {
    const holding = (hex) =>
      apart({ head: 'rounds: 1', more: victory(`us | hold-at-end | ${hex} | `) });
    expect(end(move(holding('B1'), 'a', 'B1')).result.winner).toBe('us');
    expect(end(move(holding('A1'), 'a', 'B1')).result.winner).toBe('us');
    expect(end(move(holding('B1'), 'a', 'C1')).result.winner).toBeUndefined();
  });

  it('does not show who holds a hex while the stand in it is unspotted', () => {
    const game = apart({ more: victory('soviet | hold-at-end | E1 | '), head: 'rounds: 2' });
    const holders = (side) => game.game.view(game.state, side).control.map((each) => each.side);
    expect([holders('soviet'), holders('us')]).toEqual([['soviet'], []]);
    expect(JSON.stringify(events(game).filter(({ text, only }) => text && !only))).not.toContain(
      'E1',
    );
  });

  it('counts a broken stand as half a loss (5.9)', () => {
    const game = () =>
      done(tanks('', '', { head: 'rounds: 1', more: victory('us | losses | | 1') }));
    expect(end(shoot(game(), 'a', 'b', 6)).result.winner).toBe('us');
    expect(end(shoot(game(), 'a', 'b', 4).roll([1])).result.winner).toBeUndefined();
    const pair = battle(
      '. . . .',
      ['a | us | m1a1 | A1', 'b | soviet | bmp-3 | D1', 'p | soviet | soviet-infantry | | | | b'],
      {
        head: 'rounds: 1',
        more: victory('us | losses | | 1'),
      },
    );
    expect(end(shoot(done(pair), 'a', 'b', 4).roll([1])).result.winner).toBe('us');
  });
});
