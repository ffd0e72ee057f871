// The engine is tried here with a toy ruleset, to show that it knows no game.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { wordQuestion } from '../../src/engine/forms/questions.ts';
import { refusal } from '../../src/engine/refusal.ts';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { tallyOf } from '../../src/engine/battle/state.ts';
import { Transaction } from '../../src/engine/battle/transaction.ts';

const rows = (...ids) => ids.map((id) => ({ id, name: id }));

const setup = {
  scenario: {
    id: 'race',
    ruleset: 'race',
    title: 'A race',
    briefing: [],
    options: {},
    map: { grid: 'odd-r', columns: 1, rows: 1, terrain: ['track'], levels: [0] },
    sides: ['red', 'blue'].map((id) => ({ id, nations: [id] })),
    forces: [],
    features: [],
    victory: [],
  },
  rules: {
    ruleset: 'race',
    packs: [],
    options: {},
    tables: { nations: rows('red', 'blue'), terrain: rows('track'), features: [], units: [] },
    translations: [],
  },
};

const DIE = { id: 'die', label: 'Die', colour: 'white', count: 1, modifiers: [] };

/** In turn, each side takes one point or a die's worth. Ten points win. */
function race(bonus = 0) {
  const score = (play, side, points) => {
    play.add(side, 'points', points + bonus);
    if (tallyOf(play.state, side, 'points') >= 10)
      play.emit({ type: 'ended', result: { winner: side, text: side } });
    play.next({ type: 'turn', side: side === 'red' ? 'blue' : 'red' });
  };
  return {
    outOfTurn: [],
    view: (state) => state,
    headline: () => 'A race',
    status: () => [],
    transaction: (state) => new Transaction(state),
    begin: (play) => play.next({ type: 'turn', side: 'red' }),
    run: (play, task) => play.ask(task.side, task),
    decide(_, task, side, form) {
      const question = wordQuestion('way', '', ['step', 'die', 'leap'], (word) => word);
      const way = form.one({
        ...question,
        refuse: (word) => (word === 'leap' ? refusal('halted') : undefined),
      });
      return (
        way && ((play) => (way === 'step' ? score(play, side, 1) : play.roll(side, task, [DIE])))
      );
    },
    rolled: (play, { side }, _, [[face]]) => score(play, side, face),
  };
}

const decide = (side, way) => ({ type: 'decide', side, answers: { way } });

function played(...commands) {
  const battle = new Battle(setup, race());
  for (const command of commands) expect(battle.submit(command)).toBeUndefined();
  return battle;
}

const throughJson = (battle) => JSON.parse(JSON.stringify(saveOf(battle)));

describe('a battle', () => {
  it('lists the choices, with the reason for each that is barred', () => {
    const { referee, state } = played();
    const choices = referee.menu(state, 'red', {}).form.groups[0].choices();
    expect(choices.map(({ value, refusal }) => [value, refusal?.code])).toEqual([
      ['step', undefined],
      ['die', undefined],
      ['leap', 'halted'],
    ]);
  });

  it.each([
    [decide('blue', 'step'), 'not-your-turn'],
    [decide('red', 'leap'), 'halted'],
    [decide('red', 'fly'), 'not-a-choice'],
    [decide('red', ['step', 'die']), 'one-only'],
    [{ type: 'decide', side: 'red', answers: {} }, 'unanswered'],
    [{ type: 'decide', side: 'red', answers: { way: 'step', far: 'yes' } }, 'stray'],
    [{ type: 'roll', faces: [[6]] }, 'no-dice'],
    [{ type: 'undo' }, 'nothing-to-undo'],
    [{ type: 'begin' }, 'malformed'],
  ])('refuses %j as %s', (command, code) => {
    expect(played().submit(command).code).toBe(code);
  });

  it('is changed by no garbage', () => {
    const battle = played();
    const shaped = fc.record({
      type: fc.constantFrom('decide', 'aside', 'roll', 'edit-unit'),
      side: fc.constant('red'),
      answers: fc.jsonValue(),
      faces: fc.jsonValue(),
      edit: fc.jsonValue(),
      unit: fc.string(),
    });
    fc.assert(
      fc.property(
        fc.oneof(fc.jsonValue(), shaped),
        (command) => battle.submit(command) !== undefined && battle.stateNumber === 1,
      ),
      { seed: 1 },
    );
  });

  it.each([[[[7]]], [[[0]]], [[[1, 2]]], [[]], [[[1], [1]]]])(
    'takes only the dice it asked for, not %j',
    (faces) => {
      expect(played(decide('red', 'die')).submit({ type: 'roll', faces }).code).toBe('wrong-dice');
    },
  );

  it("undoes back to the last roll, and only a side's own commands", () => {
    const battle = played(decide('red', 'die'), { type: 'roll', faces: [[4]] });
    const rolled = battle.state;
    battle.submit(decide('blue', 'step'));
    expect(battle.submit({ type: 'undo', side: 'red' }).code).toBe('undo-not-yours');
    expect(battle.submit({ type: 'undo', side: 'blue' })).toBeUndefined();
    expect(battle.state).toBe(rolled);
    expect(battle.submit({ type: 'undo' }).code).toBe('undo-past-roll');
    expect(openSave(throughJson(battle), () => race()).state).toEqual(rolled);
  });

  it('is saved while it waits for dice, and plays on to its end', () => {
    const battle = openSave(throughJson(played(decide('red', 'die'))), () => race());
    battle.submit({ type: 'roll', faces: [[6]] });
    for (const command of [
      decide('blue', 'step'),
      decide('red', 'die'),
      { type: 'roll', faces: [[4]] },
    ])
      battle.submit(command);
    expect(battle.state).toMatchObject({ result: { winner: 'red' }, prompt: null });
    expect(battle.submit(decide('blue', 'step')).code).toBe('battle-over');
  });

  it('replays its events and decides nothing again, though the rules have changed', () => {
    const save = throughJson(played(decide('red', 'step')));
    expect(tallyOf(openSave(save, () => race(5)).state, 'red', 'points')).toBe(1);
  });

  it('rolls the same dice from the same seed', () => {
    const faces = (seed) => Array.from({ length: 200 }, seededRoller(seed).bind(null, 6));
    expect(faces(7)).toEqual(faces(7));
    expect(faces(7)).not.toEqual(faces(8));
    expect(new Set(faces(7))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  it.each([
    [(save) => ({ ...save, format: 3 }), 'newer-save'],
    [(save) => ({ ...save, log: [] }), 'damaged-save'],
    [(save) => ({ ...save, log: [...save.log, { command: {} }] }), 'damaged-save'],
    [
      (save) => ({
        ...save,
        log: [...save.log, { command: { type: 'roll' }, events: [{ type: 'meteor' }] }],
      }),
      'damaged-save',
    ],
    [(save) => ({ ...save, setup: null }), 'damaged-save'],
    [() => ({ hello: 1 }), 'not-a-save'],
  ])('refuses a save that it cannot trust (%#)', (spoil, code) => {
    expect(openSave(spoil(throughJson(played())), () => race()).code).toBe(code);
  });
});
