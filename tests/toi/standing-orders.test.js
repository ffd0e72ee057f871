import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import {
  assault,
  de,
  field,
  fight,
  idleUntil,
  move,
  offered,
  pile,
  RIFLES,
  section,
  shoot,
  skipTo,
  stateOf,
  us,
} from './shorthand.js';

const HOLD = { action: 'hold' };
const LET_PASS = { action: 'let-pass' };
const watcher = (id, unit, hex = 'G1') => de(id, unit, hex, 'op-fire');

function give(t, side, answers) {
  const command = { type: 'aside', side, aside: 'standing-orders', answers };
  expect(t.battle.submit(command)).toBeUndefined();
  return t;
}

/** What the form shows as chosen, by field. */
function shown(t, side, answers = {}) {
  const { groups } = t.battle.referee.menu(t.state, side, answers, 'standing-orders').form;
  const chosen = ({ choices }) => choices().find(({ selected }) => selected)?.value;
  return Object.fromEntries(groups.map((group) => [group.field, chosen(group)]));
}

/** The same battle, as a version without the newer orders saved it. */
function asOlderSave(t) {
  const log = JSON.parse(
    JSON.stringify(t.battle.log, (k, v) => (k === 'fullOrders' ? undefined : v)),
  );
  t.battle = new Battle(t.battle.setup, t.game, log);
  return t;
}

/** The prompts met on the way to the next round, when nobody does anything. */
function askedUntilNextRound(t) {
  const { round } = t.state;
  const asked = [];
  idleUntil(t, () => {
    const { phase, prompt } = t.state;
    if (phase === 'status-phase' && prompt.kind === 'decision') asked.push(t.waiting);
    return t.state.round > round;
  });
  return asked;
}

describe('holding for a move', () => {
  const watched = () =>
    fight({ forces: [us('a', 'sherman', 'A1'), us('b', RIFLES, 'A1'), watcher('x', 'panzer-iv')] });

  it('is one answer where holding fire is four', () => {
    const slow = move(watched(), 'a', 'E1');
    for (const hex of ['B1', 'C1', 'D1', 'E1']) {
      expect([slow.waiting, slow.hexOf('a')]).toEqual(['germany: op-fire', hex]);
      slow.order(HOLD);
    }
    const quick = move(watched(), 'a', 'E1').order(LET_PASS);
    expect([quick.waiting, quick.hexOf('a')]).toEqual(['us: action-turn', 'E1']);
    expect(quick.game.view(quick.state, 'us')).toEqual(slow.game.view(slow.state, 'us'));
  });

  it('lasts through a move in stages, unseen, and not into the next unit’s', () => {
    const t = move(watched(), 'a', 'B1', { then: 'go-on' }).order(LET_PASS);
    expect(JSON.stringify(t.game.view(t.state, 'us'))).not.toContain('passing');
    expect(t.order({ hex: 'D1' }).waiting).toBe('us: action-turn');
    expect(move(t, 'b', 'B1').waiting).toBe('germany: op-fire');
  });

  it('is taken back by “Ask me each time”', () => {
    const t = move(watched(), 'a', 'B1', { then: 'go-on' }).order(LET_PASS);
    give(t, 'germany', { for: 'ask-all' });
    expect(t.order({ hex: 'D1' }).waiting).toBe('germany: op-fire');
  });

  it('comes to an older save with its next action turn', () => {
    const t = move(asOlderSave(watched()), 'a', 'B1');
    expect(offered(t, 'action')).toEqual(['fire', 'hold']);
    t.order(HOLD);
    t.order({ unit: 'us-spare', action: 'fatigue' });
    t.order({ unit: 'b', action: 'fatigue' });
    expect(t.waiting).toBe('germany: action-turn');
    expect(shown(t, 'us')).toMatchObject({ for: 'side', casualties: 'ask', idle: 'ask' });
  });
});

describe('op fire that can do no harm', () => {
  // A regular has one die against a vehicle, and a Tiger's thick armor always cancels one hit.
  const tiger = (...squads) => {
    const forces = squads.map((unit, index) => us(`w${index}`, unit, 'C1', 'op-fire'));
    const t = fight({ forces: [...forces, de('x', 'tiger-i', 'E1')] }).forPeople();
    return skipTo(t, 'germany: action-turn');
  };

  it('is not asked about, nor fired under orders', () => {
    expect(move(tiger('regular'), 'x', 'D1').waiting).toBe('germany: action-turn');
    const t = move(give(tiger('regular'), 'us', { when: 'always' }), 'x', 'D1');
    expect([t.waiting, stateOf(t, 'w0')]).toEqual(['germany: action-turn', 'op-fire']);
  });

  it.each([[['regular, regular']], [['regular', 'regular']]])(
    'is when %j have two dice',
    (squads) => {
      expect(move(tiger(...squads), 'x', 'D1').waiting).toBe('us: op-fire');
    },
  );

  it('is asked about on request, with a warning', () => {
    const t = give(tiger('regular'), 'us', { idle: 'ask' });
    const { warnings } = move(t, 'x', 'D1').form({ unit: 'w0' });
    expect(warnings.map(({ key }) => key)).toEqual(['slip.harmless']);
  });
});

describe('one unit’s orders', () => {
  function ordered(...orders) {
    const t = fight({
      forces: [us('a', RIFLES, 'A1'), watcher('x', 'regular', 'E1'), watcher('y', RIFLES, 'E1')],
    });
    for (const answers of orders) give(t, 'germany', answers);
    return move(t, 'a', 'B1');
  }

  it('fire it before the side is asked, with its own kind of fire', () => {
    const t = ordered({ unit: 'x', when: 'always', fire: 'normal' });
    expect(t.dice[0]).toEqual([1, 5]);
    expect(t.sixes(1).unit('a').pieces).toHaveLength(3);
  });

  it('keep it silent, though its shot is the better', () => {
    expect(ordered({ when: 'always' }).dice[0]).toEqual([4, 5]);
    expect(ordered({ when: 'always' }, { unit: 'y', when: 'never' }).dice[0]).toEqual([1, 5]);
  });

  it('ask for it, whatever the side does', () => {
    for (const when of ['never', 'always'])
      expect(ordered({ unit: 'x', when: 'ask' }, { when }).waiting).toBe('germany: op-fire');
  });

  it('can be taken back', () => {
    const t = ordered({ when: 'never' }, { unit: 'x', when: 'ask' }, { unit: 'x', when: 'side' });
    expect(t.waiting).toBe('us: action-turn');
  });

  it.each([
    ['a', 'not-a-choice'],
    ['de-spare', 'nothing-to-op-fire'],
  ])('cannot be given to %s', (unit, code) => {
    const command = { type: 'aside', side: 'germany', aside: 'standing-orders', answers: { unit } };
    expect(ordered().battle.submit(command).code).toBe(code);
  });
});

describe('casualties', () => {
  const shot = (target) =>
    shoot(fight({ forces: [us('a', RIFLES, 'A1'), de('x', target, 'C1')] }), 'a', 'x');

  it.each([
    ['officer, regular, elite, regular', 2, ['officer', 'elite']],
    ['machine-gun-german, regular, regular', 2, ['machine-gun-german']],
  ])('fall on the regulars of %s, even once the question is open', (squad, hits, left) => {
    const t = shot(squad).sixes(hits);
    expect(t.waiting).toBe('germany: losses');
    give(t, 'germany', { casualties: 'cheapest' });
    expect([t.waiting, t.unit('x').pieces]).toEqual(['us: action-turn', left]);
  });

  it('spare a squad’s last figure', () => {
    const t = fight({
      forces: [us('a', RIFLES, 'B1'), de('x', 'regular', 'C1'), de('y', 'elite, elite', 'C1')],
    });
    assault(give(t, 'germany', { casualties: 'cheapest' }), 'a', 'C1').sixes(1, 0, 1);
    expect([t.unit('x').pieces, t.unit('y').pieces]).toEqual([['regular'], ['elite']]);
  });
});

describe('a retreat', () => {
  // C2 touches C1, D1, B2, D2, C3 and D3. The attacker is in B2.
  function beaten(map, features) {
    const t = fight({ map, features, forces: [us('a', RIFLES, 'B2'), de('x', RIFLES, 'C2')] });
    return assault(give(t, 'germany', { retreats: 'cover' }), 'a', 'C2').sixes(1);
  }
  const COVER = '. . w . .\n. . . . .\n. . b . .';

  it('goes to the best cover, and leaves the winner its choice', () => {
    const t = beaten(COVER);
    expect([t.hexOf('x'), t.waiting]).toEqual(['C3', 'us: take-ground']);
  });

  it('keeps out of mines', () => {
    expect(beaten('. . w . .\n. . . . .\n. . r . .', ['minefield | C1']).hexOf('x')).toBe('C3');
  });

  it('goes away from the attacker where all is open', () => {
    expect(['D1', 'D2', 'D3']).toContain(beaten(field(5, 3)).hexOf('x'));
  });
});

describe('the Status Phase', () => {
  const stacked = (other = RIFLES, state = '') =>
    fight({ map: 'w . .', forces: [us('a', RIFLES, 'A1'), us('b', other, 'A1', state)] });

  it('asks as ever without orders', () => {
    expect(askedUntilNextRound(stacked())).toEqual(['us: place-op-fire', 'us: transfers']);
  });

  it('spares people a transfer between like squads, even after “Ask me each time”', () => {
    const t = stacked().forPeople();
    expect(askedUntilNextRound(t)).toEqual(['us: place-op-fire']);
    expect(askedUntilNextRound(give(t, 'us', { for: 'ask-all' }))).toEqual(['us: place-op-fire']);
    expect(askedUntilNextRound(stacked('regular').forPeople())).toContain('us: transfers');
  });

  it('puts the same units in op fire mode, once it has been told which', () => {
    const t = give(stacked(), 'us', { watch: 'repeat', transfers: 'never' });
    skipTo(t, 'us: place-op-fire').order({ units: ['b'] });
    expect(askedUntilNextRound(t)).toEqual([]);
    expect([t.state.round, stateOf(t, 'a'), stateOf(t, 'b')]).toEqual([3, '', 'op-fire']);
  });

  it.each([
    [RIFLES, '', []],
    // A machine gun's two pegs fit on no full base, so only regulars could change places.
    ['machine-gun, regular, regular', '', []],
    ['regular', '', ['us: transfers']],
    ['elite, regular, regular, regular', '', ['us: transfers']],
    [RIFLES, 'concealed', ['us: transfers']],
  ])('asks for a transfer with %s %s only if it may be useful', (other, state, asked) => {
    const t = give(stacked(other, state), 'us', { watch: 'nobody', transfers: 'useful' });
    expect(askedUntilNextRound(t)).toEqual(asked);
  });

  it('draws from the chosen deck, and places reinforcements', () => {
    const more =
      section('Decks', 'Deck | Side | Start', 'field-guns | us | 0', 'leadership | us | 0') +
      section('Zones', 'Id | Hexes', 'rear | C1') +
      section('Reserves', 'Id | Side | Unit | Zone | Round', 'late | us | sherman | rear | 1');
    const t = fight({ forces: [us('a', RIFLES, 'A1')], more });
    const guns = pile(t, 'deck:us:field-guns');
    give(t, 'us', { deck: 'leadership', watch: 'nobody', reinforcements: 'place' });
    expect(askedUntilNextRound(t)).toEqual([]);
    expect(pile(t, 'hand:us')).not.toEqual([]);
    expect([pile(t, 'deck:us:field-guns'), t.hexOf('late')]).toEqual([guns, 'C1']);
  });
});

describe('the quickest settings', () => {
  const start = () => fight({ forces: [us('a', RIFLES, 'A1'), de('x', RIFLES, 'F1')] });

  it('leave no setting at “ask”, and are undone with one answer', () => {
    const t = start().forPeople();
    const before = shown(t, 'us');
    give(give(t, 'us', { unit: 'a', when: 'ask' }), 'us', { for: 'quickest' });
    expect(Object.values(shown(t, 'us'))).not.toContain('ask');
    expect(shown(t, 'us', { unit: 'a' }).when).toBe('side');
    expect(shown(give(t, 'us', { for: 'ask-all' }), 'us')).toEqual(before);
  });

  it('outlast a command that names only op fire', () => {
    const t = give(give(start(), 'us', { for: 'quickest' }), 'us', { when: 'never' });
    expect(shown(t, 'us')).toMatchObject({ when: 'never', casualties: 'cheapest' });
  });

  it('are not seen by the enemy, or by a spectator', () => {
    const t = start();
    const views = () => ['germany', undefined].map((side) => t.game.view(t.state, side));
    const before = views();
    give(give(t, 'us', { for: 'quickest' }), 'us', { unit: 'a', when: 'never' });
    expect(views()).toEqual(before);
  });
});
