import { describe, expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { wantsRealDice } from '../../src/engine/out-of-turn/real-dice.ts';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { facesIn } from '../../src/ui/views/real-dice.ts';
import { builtInSetups, trial, Trial } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';

const ROW = '. . . . . w . . . . . .';
const toi = (more = {}) =>
  trial({
    map: `${ROW}\n${ROW}\n. . l . . w . . . . . .`,
    forces: [
      'able | us | regular, regular | A1 | | first',
      'baker | us | officer, regular, elite | A2 | | second',
      'guard | germany | regular, regular | L1',
      'picket | germany | regular | D2 | op-fire',
    ],
    ...more,
  });
const fft2 = () =>
  trial({
    ruleset: 'fft2',
    map: `${'. '.repeat(60)}\n${'. '.repeat(60)}`,
    forces: ['abrams | us | m1a1 | A1 | facing-e', 'tank | soviet | t-80u | AV1 | facing-w'],
  });

/** Gives the refusal's code, if there is one. */
const aside = ({ battle }, id, answers = {}, side = 'us') =>
  battle.submit({ type: 'aside', side, aside: id, answers })?.code;
const lines = ({ battle, t }) =>
  battle.log
    .filter((entry) => battle.stands(entry))
    .flatMap(({ events }) => events.flatMap(({ text }) => (text ? t(text) : [])));

describe("a GM's overrides", () => {
  it('add a unit that then plays like any other', () => {
    const game = toi();
    const squad = { nation: 'us', pieces: 'mortar,regular,regular' };
    expect(aside(game, 'add-unit', { ...squad, hex: 'C3' })).toBe('impassable');
    expect(aside(game, 'add-unit', { ...squad, hex: 'D2' })).toBe('enemy-hex');
    expect(aside(game, 'add-unit', { pieces: 'mortar,mortar,elite', hex: 'B1' })).toBe(
      'too-many-pegs',
    );
    expect(
      aside(game, 'add-unit', { ...squad, markers: ['concealed'], hex: 'F3' }),
    ).toBeUndefined();
    expect(
      aside(game, 'add-unit', { nation: 'germany', pieces: 'tiger-i', hex: 'K2' }),
    ).toBeUndefined();
    expect(lines(game).slice(-2)).toEqual(['The GM adds Concealed squad.', 'The GM adds Tiger I.']);
    game.order({ unit: 'us-extra-1', action: 'fatigue' });
    expect(game.unit('us-extra-1').markers).toEqual(['concealed', 'fatigued']);
  });

  it('offer only units that can be added as they are', () => {
    for (const game of [toi(), fft2()]) {
      for (const { id: nation } of game.battle.setup.scenario.sides) {
        const recruits = game.game.recruits(game.state, nation);
        expect(recruits.length).toBeGreaterThan(5);
        for (const { pieces } of recruits) {
          const answers = { nation, pieces: pieces.join(), hex: 'H1' };
          expect(
            game.battle.referee.menu(game.state, 'us', answers, 'add-unit').order,
          ).toBeDefined();
        }
      }
    }
  });

  it('lay and lift a feature, but not from under a squad', () => {
    const game = toi();
    const trench = { feature: 'entrenchment', hex: 'A1' };
    expect(aside(game, 'feature', { ...trench, way: 'lift' })).toBe('no-such-feature');
    aside(game, 'feature', trench);
    game.battle.submit({ type: 'edit-unit', unit: 'able', edit: { markers: ['in-entrenchment'] } });
    expect(aside(game, 'feature', { ...trench, way: 'lift' })).toBe('no-shelter');
    expect(game.state.features).toEqual([{ feature: 'entrenchment', hex: 0 }]);
  });

  it('change a count and a hex, and end the battle', () => {
    const game = toi();
    aside(game, 'tally', { side: 'germany', tally: 'command', by: '3' });
    expect(aside(game, 'tally', { side: 'germany', tally: 'command', by: '-5' })).toBe(
      'below-zero',
    );
    aside(game, 'control', { side: 'germany', hex: 'B1' });
    aside(game, 'end', { side: 'germany' });
    expect(game.state).toMatchObject({
      tallies: [{ side: 'germany', name: 'command', value: 3 }],
      control: [{ hex: 1, side: 'germany' }],
      result: { winner: 'germany' },
    });
    expect(game.battle.submit({ type: 'undo' })).toBeUndefined();
    expect(game.waiting).toBe('us: action-turn');
  });

  it("are not a player's to undo", () => {
    const game = toi();
    aside(game, 'tally', { side: 'germany', tally: 'points', by: '1' });
    expect(game.battle.submit({ type: 'undo', side: 'us' }).code).toBe('undo-not-yours');
  });

  it('take back an attack with its roll, and the log says so', () => {
    const game = toi();
    const before = game.state;
    game.order({ unit: 'able', action: 'concentrated-fire', target: 'picket' }).sixes(2, 0);
    expect(game.unit('picket')).toBeUndefined();
    expect(game.battle.submit({ type: 'undo' }).code).toBe('undo-past-roll');
    game.battle.submit({ type: 'undo', force: true });
    expect(game.state).toBe(before);
    expect(lines(game).at(-1)).toBe('The GM takes back a command, and its roll.');
    expect(openSave(JSON.parse(JSON.stringify(saveOf(game.battle))), gameOf).state).toEqual(before);
    expect(game.battle.submit({ type: 'undo', force: true }).code).toBe('nothing-to-undo');
  });
});

describe('a waived rule', () => {
  it('lets a squad go too far, as one action that draws op fire', () => {
    const game = toi();
    expect(game.refusal({ unit: 'able', action: 'advance', hex: 'E3' })).toBe('too-far');
    expect(aside(game, 'waiver', { unit: 'able', deed: 'move', hex: 'C3' })).toBe('impassable');
    aside(game, 'waiver', { unit: 'able', deed: 'move', hex: 'E3' });
    expect([game.hexOf('able'), game.waiting]).toEqual(['E3', 'germany: op-fire']);
    game.order({ action: 'hold' });
    expect(game.unit('able').markers).toEqual(['fatigued']);
    expect(game.state.flow.actionsLeft).toBe(toi().state.flow.actionsLeft - 1);
    expect(lines(game)).toContain('United States: able moves outside the rules.');
  });

  it('lets a squad fire through woods and beyond its range, as at long range', () => {
    const game = toi();
    expect(game.odds('able', 'guard').reason).toBe('out-of-range');
    aside(game, 'waiver', { unit: 'able', deed: 'attack', target: 'guard' });
    // Two regulars have a die each, and long range hits on 6.
    expect(game.dice[0]).toEqual([2, 6]);
    game.sixes(1, 0);
    expect(game.unit('guard').pieces).toEqual(['regular']);
  });

  it('costs no action out of turn, and gives the turn back', () => {
    const game = toi();
    const { flow } = game.state;
    aside(game, 'waiver', { unit: 'guard', deed: 'move', hex: 'H3' }, 'germany');
    expect([game.hexOf('guard'), game.waiting, game.state.flow]).toEqual([
      'H3',
      'us: action-turn',
      flow,
    ]);
    expect(aside(game, 'waiver', { unit: 'able', deed: 'move', hex: 'B1' }, 'germany')).toBe(
      'not-a-choice',
    );
  });

  it('lets a stand fire in its Movement Phase, with the result at once', () => {
    const game = fft2();
    aside(game, 'waiver', { unit: 'abrams', deed: 'move', hex: 'AN1' });
    expect(game.unit('abrams').markers).toContain('moved');
    game.battle.submit({
      type: 'edit-unit',
      unit: 'tank',
      edit: { markers: ['spotted', 'facing-e'] },
    });
    expect(
      aside(game, 'waiver', { unit: 'abrams', deed: 'attack', target: 'tank' }),
    ).toBeUndefined();
    while (game.state.prompt.kind === 'dice')
      game.roll(
        ...game.state.prompt.pools.map(({ count, colour }) =>
          Array(count).fill(colour === 'red' ? 1 : 6),
        ),
      );
    expect([game.unit('tank'), game.waiting]).toEqual([undefined, 'us: movement']);
  });
});

describe('divisions', () => {
  const as = (game, others, answers) =>
    game.battle.prepare({ type: 'decide', side: game.state.prompt.side, answers }, others).code;

  it("keep a player from a teammate's units, but not from their support", () => {
    const game = toi();
    expect(as(game, ['second'], { unit: 'baker', action: 'fatigue' })).toBe('not-your-division');
    const fire = {
      unit: 'able',
      action: 'concentrated-fire',
      target: 'picket',
      support: ['baker'],
    };
    expect(as(game, ['second'], fire)).toBeUndefined();
  });

  it('leave casualties to the owner of the squad', () => {
    const game = toi();
    aside(game, 'waiver', { unit: 'picket', deed: 'attack', target: 'baker' }, 'germany');
    game.sixes(1, 0);
    expect(as(game, ['second'], { casualties: ['baker/1'] })).toBe('not-your-division');
    expect(as(game, ['first'], { casualties: ['baker/1'] })).toBeUndefined();
  });
});

describe('real dice', () => {
  it('are waited for, on the side that chose them alone', () => {
    const game = toi();
    const roller = () => 1;
    aside(game, 'real-dice', { dice: 'real' });
    aside(game, 'waiver', { unit: 'picket', deed: 'attack', target: 'baker' }, 'germany');
    game.battle.rollWith(roller);
    game.order({ unit: 'able', action: 'concentrated-fire', target: 'picket' });
    game.battle.rollWith(roller);
    expect(wantsRealDice(game.state)).toBe(true);
    game.battle.submit({ type: 'roll', faces: [[6, 1], []], byHand: true });
    expect(game.unit('picket')).toBeUndefined();
    expect(lines(game)).toContain('United States: real dice are entered.');
  });

  it.each([
    ['6 5 1', [6, 5, 1]],
    ['651', [6, 5, 1]],
    [' 6, 5;1 ', [6, 5, 1]],
    ['６５１', [6, 5, 1]],
    ['6 5', undefined],
    ['6 5 7', undefined],
    ['6 5 one 1', undefined],
  ])('are read from "%s"', (typed, faces) => expect(facesIn(typed, { count: 3 })).toEqual(faces));
});

describe('whatever a GM does at random', () => {
  const small = builtInSetups.filter(({ scenario }) => scenario.map.terrain.length <= 450);

  it.each(small.map((setup) => [setup.scenario.id, setup]))('%s goes on', (_, setup) => {
    const { battle, grid } = new Trial(setup);
    const roller = seededRoller(7);
    const pick = (list) => list[roller(list.length) - 1];
    const done = new Set();
    for (
      battle.rollWith(roller);
      !battle.state.result && battle.stateNumber < 160;
      battle.rollWith(roller)
    ) {
      const { units, prompt } = battle.state;
      expect(prompt).not.toBeNull();
      const [{ id: unit, side } = prompt, target] =
        units.length > 0 ? [pick(units), pick(units).id] : [];
      const hex = grid.name(roller(grid.size) - 1);
      const whim = pick([
        { type: 'aside', side, aside: 'skip', answers: {} },
        { type: 'aside', side, aside: 'waiver', answers: { unit, deed: 'move', hex } },
        { type: 'aside', side, aside: 'waiver', answers: { unit, deed: 'attack', target } },
        { type: 'edit-unit', unit, edit: pick([{ hex }, { remove: true }]) },
        { type: 'undo', force: true },
      ]);
      if (roller(3) > 1) expect(battle.submit(randomCommand(battle, roller))).toBeUndefined();
      else if (!battle.submit(whim)) done.add(whim.aside ?? whim.type);
    }
    expect(done.size).toBeGreaterThan(2);
  });
});
