import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { taughtHexes } from '../../src/ui/hint-marks.ts';
import { hintOf } from '../../src/ui/views/hints.ts';
import { compile, problemMessage } from '../../tools/compile/compile.ts';
import { builtIn, builtInSetups, setupFrom, Trial } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';
import { screenOn } from '../support/session.js';

/** A screen at which one side is played. Its commands go nowhere. */
function screenOf(trial, [side]) {
  const { controller } = screenOn(trial, side);
  controller.request = async () => undefined;
  return controller;
}

/** The hints on show while a command's answers are clicked, one after another. */
function hintsOnTheWay(trial, { side, answers }) {
  const screen = screenOf(trial, [side]);
  const shown = [hintOf(screen)];
  for (const [field, value] of Object.entries(answers)) {
    const group = screen.menu.form.groups.find((each) => each.field === field);
    const choice = group?.choices().find((each) => each.value === value);
    if (choice) screen.choose(group, choice);
    shown.push(hintOf(screen));
  }
  return shown.flatMap((hint) => hint?.text ?? []);
}

/** Plays games of a scenario, and notes which of its hints have yet to be shown. */
class Learner {
  visits = new Map();
  /** Every phase, decision, question and answer that has come up. */
  words = new Set();

  constructor(id) {
    this.setup = builtInSetups.find(({ scenario }) => scenario.id === id);
    this.unseen = new Set(this.setup.scenario.hints.map(({ text }) => text));
  }

  begin() {
    this.visits.clear();
    this.trial = new Trial(this.setup);
    return this.trial;
  }

  /** Clicking through a command is slow, so each kind of moment is looked at a few times only. */
  give(command) {
    const { state, waiting, battle } = this.trial;
    const { unit, action, fire, gear } = command.answers;
    const named =
      ['sherman', 'charlie', 'gunners', 'baker', 'reserve', 'granit-1'].includes(unit) && unit;
    const moment = [state.round, state.phase, waiting, named, action, fire, gear].join();
    const visits = this.visits.get(moment) ?? 0;
    this.visits.set(moment, visits + 1);
    this.words.add(state.phase).add(state.prompt.task.type);
    for (const answer of Object.entries(command.answers).flat(2)) this.words.add(answer);
    if (visits < 2) for (const text of hintsOnTheWay(this.trial, command)) this.unseen.delete(text);
    expect(battle.submit(command)).toBeUndefined();
  }

  /** What a side is told with no order begun, as when it waits. */
  look(side) {
    this.unseen.delete(hintOf(screenOf(this.trial, [side]))?.text);
  }

  order(answers) {
    this.give({ type: 'decide', side: this.trial.state.prompt.side, answers });
  }

  /** Plays on at random. `quiet` are answers that are given instead wherever they will do. */
  playOn({ seed = 1, commands = Infinity, quiet = [] }) {
    const { battle } = this.trial;
    const roller = seededRoller(seed);
    battle.rollWith(roller);
    for (let count = 0; count < commands && !battle.state.result; count++) {
      const { side } = battle.state.prompt;
      const answers = quiet.find((each) => battle.referee.menu(battle.state, side, each).order);
      this.give(answers ? { type: 'decide', side, answers } : randomCommand(battle, roller));
      battle.rollWith(roller);
      this.look(side);
    }
  }

  /** What the compiler says of the scenario with one more hint, for each word that has come up. */
  complaints() {
    const { id, ruleset } = this.setup.scenario;
    const rows = [...this.words].filter((word) => /^[\w-]+$/.test(word)).map((w) => `| ${w} | A |`);
    const source = readFileSync(`rules-data/${ruleset}/scenarios/${id}.md`, 'utf8');
    const bytes = Buffer.from(source + rows.join('\n'));
    const { problems } = compile([{ name: 'lesson', files: [{ path: 'a.md', bytes }] }], builtIn);
    return problems.map((problem) => problemMessage(problem));
  }

  /** As a GM would, to save the march. */
  put(unit, hex) {
    expect(this.trial.battle.submit({ type: 'edit-unit', unit, edit: { hex } })).toBeUndefined();
  }
}

const QUIET = ['pass', 'done', 'hold', 'cancel', 'default'].map((play) => ({ play }));

describe('with none dismissed, every hint comes up in play, and the compiler knows every word that does', () => {
  it('in The Mill Crossing', () => {
    const learner = new Learner('mill-crossing');
    expect(learner.unseen.size).toBeGreaterThan(20);
    for (const seed of [1, 2, 3, 4]) {
      learner.begin();
      learner.playOn({ seed });
    }
    const opening = learner.begin();
    learner.order({ unit: 'sherman', action: 'concentrated-fire', target: 'guard' });
    opening.sixes(1);
    learner.look('us');
    learner.order({ casualties: ['guard/1'] });
    learner.order({ unit: 'baker', action: 'advance', hex: 'E3' });
    learner.order({ unit: 'reserve', action: 'advance', hex: 'I5' });
    const trial = learner.begin();
    while (trial.waiting !== 'us: action-turn') trial.order({});
    learner.put('baker', 'G4');
    learner.order({ unit: 'baker', action: 'assault', step: 'assault', target: 'H4' });
    trial.sixes(1);
    learner.playOn({ commands: 4 });
    expect([...learner.unseen]).toEqual([]);
    expect(learner.complaints()).toEqual([]);
  }, 60_000);

  it('in Ridge Road', () => {
    const learner = new Learner('ridge-road');
    expect(learner.unseen.size).toBeGreaterThan(15);
    learner.begin();
    learner.playOn({ quiet: QUIET });
    const opening = learner.begin();
    while (opening.waiting !== 'soviet: movement') learner.playOn({ commands: 1, quiet: QUIET });
    learner.order({ unit: 'granit-1', hex: 'Y3' });
    learner.begin();
    learner.playOn({ seed: 2, commands: 120 });

    const trial = learner.begin();
    learner.put('granit-1', 'M6');
    learner.put('granit-2', 'M5');
    const until = (waiting) => {
      while (trial.waiting !== waiting) learner.playOn({ commands: 1, quiet: QUIET });
    };
    until('soviet: movement');
    learner.order({ unit: 'sokol-3', gear: 'strategic', hex: 'AB13' });
    learner.order({ unit: 'granit-2', hex: 'I5' });
    until('soviet: movement');
    learner.order({ unit: 'granit-1', hex: 'L6' });
    learner.playOn({ commands: 12, quiet: QUIET });
    expect([...learner.unseen]).toEqual([]);
    expect(learner.complaints()).toEqual([]);
  }, 60_000);
});

it('the first battle leads through selecting, firing, the result, moving and the enemy’s turn', () => {
  const trial = new Trial(builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing'));
  let screen = screenOf(trial, ['us']);
  const expectStep = (words, hexes) => {
    expect(hintOf(screen).text).toContain(words);
    expect(taughtHexes(screen).map((hex) => trial.grid.name(hex))).toEqual(hexes);
  };
  expectStep('Click your Sherman', ['A5']);
  screen.clickUnit('sherman');
  expectStep('Click the Mill guard', ['H4']);
  screen.clickUnit('guard');
  expectStep('Press Fire', []);
  trial.order(screen.menu.form.draft).sixes(0);
  // A new screen, as after a reload, is at the same step.
  screen = screenOf(trial, ['us']);
  expectStep('The result is just below', ['C3']);
  screen.clickUnit('baker');
  expectStep('Click a lit hex', ['E3']);
  trial.order({ unit: 'baker', action: 'advance', hex: 'E3' });
  screen = screenOf(trial, ['us']);
  expectStep('Now watch the enemy', []);
});

describe('a hint', () => {
  const skirmish = (...hints) => {
    const trial = new Trial(
      setupFrom({
        map: '. . . . . w',
        forces: ['rifles | us | regular | A1', 'lurker | germany | regular | F1 | concealed'],
        more: `## Hints\n\n| When | Text |\n| - | - |\n${hints.map((row) => `| ${row} |`).join('\n')}`,
      }),
    );
    while (trial.state.prompt.task.type !== 'action-turn') trial.order({});
    return trial;
  };

  it('is the first whose ids all hold, and follows the half-built command', () => {
    const trial = skirmish('round-2 us | Later', 'rifles action | Chosen', 'round-1 us | Begin');
    const screen = screenOf(trial, ['us']);
    expect(hintOf(screen).text).toBe('Begin');
    screen.clickUnit('rifles');
    expect(hintOf(screen).text).toBe('Chosen');
  });

  it('may name a hex that has been chosen', () => {
    const trial = skirmish('C1 | Open ground');
    const answers = { unit: 'rifles', action: 'advance', hex: 'C1' };
    const screen = screenOf(trial, ['us']);
    screen.menu = trial.battle.referee.menu(trial.state, 'us', answers);
    expect([hintOf(screen).text, taughtHexes(screen)]).toEqual(['Open ground', [2]]);
  });

  it('is shown only to the side that decides', () => {
    const trial = skirmish('action-phase | Act');
    expect(hintOf(screenOf(trial, ['us'])).text).toBe('Act');
    expect(hintOf(screenOf(trial, ['germany']))).toBeUndefined();
    expect(hintOf(screenOf(trial, []))).toBeUndefined();
  });

  it('is shown in the enemy’s turn if it says so, and then only', () => {
    const trial = skirmish('round-1 | Act', 'enemy-turn | Watch');
    expect(hintOf(screenOf(trial, ['us'])).text).toBe('Act');
    expect(hintOf(screenOf(trial, ['germany'])).text).toBe('Watch');
    expect(hintOf(screenOf(trial, []))).toBeUndefined();
  });

  it('marks whole names and hexes in brackets, but no hidden unit', () => {
    const marked = (text) => taughtHexes(screenOf(skirmish(`us | ${text}`), ['us']));
    expect(marked('Take the Rifles to the road (C1, D1, Z9).')).toEqual([0, 2, 3]);
    expect(marked('No trifles: a B1 is a tank, and there is a lurker.')).toEqual([]);
  });

  it('about a hidden unit reaches its own side alone', () => {
    const trial = skirmish('lurker | Lie low');
    const americans = screenOf(trial, ['us']);
    americans.clickUnit('rifles');
    americans.clickUnit(americans.view.units.find(({ side }) => side === 'germany').id);
    expect(hintOf(americans)).toBeUndefined();

    trial.order({ play: 'pass' });
    const germans = screenOf(trial, ['germany']);
    germans.clickUnit('lurker');
    expect(hintOf(germans).text).toBe('Lie low');
  });
});
