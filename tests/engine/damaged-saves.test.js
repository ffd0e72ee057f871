import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import english from '../../lang/en.json';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { appendStored } from '../../src/engine/saves/chain.ts';
import { openSaveText } from '../../src/engine/saves/save-file.ts';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { everyViewer } from '../../src/session/feed/viewer.ts';
import { patternsOf, translator } from '../../src/text/translator.ts';
import { checkedGameOf } from '../../tools/compile/checked-game.ts';
import { saveAt } from '../released/fixtures.js';
import { setupFrom } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';

const say = translator('en', patternsOf(english));
const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** What the refusal says after its two standing sentences. */
function damageIn(save) {
  const { code, text } = openSave(save, checkedGameOf);
  expect(code).toBe('damaged-save');
  return say(text).replace(`${english.SANDTABLE.refusal['damaged-save']} `, '');
}

/** Entry 2 moves Able, 3 takes that back, 4 fires, 5 rolls a rout, and that ends the battle. */
function skirmish() {
  const setup = setupFrom({
    map: '. . .\n. . .',
    forces: ['able | us | elite, elite, elite, elite | A1', 'picket | germany | regular | B1'],
    more: '## Victory\n| Side | Condition |\n|-|-|\n| us | eliminate |',
  });
  const battle = new Battle(setup, gameOf(setup));
  const give = (command) => expect(battle.submit(command)).toBeUndefined();
  const order = (answers) => give({ type: 'decide', side: 'us', answers });
  order({ unit: 'able', action: 'advance', hex: 'A2' });
  give({ type: 'undo', side: 'us' });
  order({ unit: 'able', action: 'concentrated-fire', target: 'picket' });
  battle.rollWith(() => 6);
  expect(battle.log).toHaveLength(5);
  expect(battle.state.result.winner).toBe('us');
  return saveOf(battle);
}

const SKIRMISH = skirmish();
const eventOf = (entry, type) => entry.events.find((event) => event.type === type);

function spoilt(spoil, save = SKIRMISH) {
  const copy = copyOf(save);
  spoil(copy.setup, copy.log, copy);
  return copy;
}

/** As format 1 wrote it, so that only the chain itself can show the damage. */
const UNNUMBERED = spoilt((_, log) => log.forEach((entry) => delete entry.number));

describe('a damaged setup', () => {
  it.each([
    [({ scenario }) => (scenario.map.rows = 0), /^At setup.scenario.map.rows: .* allow 0 here/],
    [({ scenario }) => (scenario.map.rows = 3), /^At setup.scenario.map: A map of 3 × 3/],
    [({ scenario }) => delete scenario.ruleset, /^At setup.scenario.ruleset: This is missing/],
    [({ scenario }) => (scenario.map.fog = 1), /^At setup.scenario.map.fog: .* allow 1 here/],
    [({ rules }) => delete rules.ruleset, /^At setup.rules.ruleset: This is missing/],
    [({ rules }) => (rules.ruleset = 'fft2'), /^At setup.rules.ruleset: .* “toi”/],
    [({ rules }) => (rules.options.smoke = 1), /^At setup.rules.options: /],
    [({ rules }) => (rules.tables.cards = 5), /^At setup.rules.tables.cards: .* 5 here/],
    [({ rules }) => delete rules.tables.ranges, /^At setup.rules.tables.ranges: This is missing/],
    [({ rules }) => (rules.tables.units[2].move = -1), /^At setup.rules.tables.units.2.move: /],
    [({ scenario }) => (scenario.map.terrain[4] = 'lava'), /map.terrain.4: “lava” names nothing/],
    [({ scenario }) => (scenario.forces[1].hex = 'Z9'), /forces.1.hex: “Z9” names nothing/],
    [({ scenario }) => (scenario.forces[1].id = 'able'), /forces.1: The id “able” is given twice/],
    [({ scenario }) => (scenario.forces[0].carrier = 'able'), /forces.0: “able” is aboard itself/],
    [({ scenario }) => (scenario.victory[0].side = 'mars'), /victory.0.side: “mars” names nothing/],
    [(_, __, save) => (save.computer = ['mars']), /^At computer: “mars” names nothing/],
    [(_, __, save) => delete save.format, /^At format: This is missing/],
  ])('is refused with its place and cause (%#)', (spoil, expected) => {
    expect(damageIn(spoilt(spoil))).toMatch(expected);
  });

  it('is not a game that is only unknown here', () => {
    const save = spoilt(({ scenario, rules }) => (scenario.ruleset = rules.ruleset = 'chess'));
    expect(openSave(save, checkedGameOf).code).toBe('not-playable');
  });

  it('may be a file that was cut short', () => {
    const { code, text } = openSaveText(JSON.stringify(SKIRMISH).slice(0, 500), gameOf);
    expect([code, say(text)]).toEqual(['damaged-save', expect.stringContaining('not whole JSON')]);
  });
});

describe('a damaged log', () => {
  const moved = (log) => eventOf(log[1], 'unit-moved');

  it('opens before it is damaged', () => {
    for (const save of [SKIRMISH, UNNUMBERED])
      expect(openSave(copyOf(save), checkedGameOf).state.result.winner).toBe('us');
  });

  it.each([
    [(log) => log.shift(), /^Entry 1 of the log: A battle begins/],
    [(log) => log.splice(1, 0, log[0]), /^Entry 2 of the log: A battle begins/],
    [(log) => log.splice(1, 1), /^Entry 2 of the log: This undo has no command/],
    [(log) => (log[2].undone = 1e15), /^Entry 3 of the log: This undo has no command/],
    [(log) => log.splice(3, 1), /^Entry 4 of the log: .* waiting for a decision of “us”/],
    [(log) => log.splice(4, 1, log[1]), /^Entry 5 of the log: .* waiting for the dice of “us”/],
    [(log) => log.splice(2, 1, log[1]), /^Entry 3 of the log: /],
    [(log) => log.push(log[1]), /^Entry 6 of the log: The battle is already over/],
    [(log) => log.push(log[2]), /^Entry 6 of the log: This undo has no command/],
    [(log) => (log[1].command.side = 'germany'), /^Entry 2 of the log: .* decision of “us”/],
    [(log) => log[4].command.faces[0].pop(), /^Entry 5 of the log, at command.faces: /],
    [(log) => (log[4].command.faces[0][0] = 7), /^Entry 5 of the log, at command.faces: /],
    [(log) => (log[1].command.answers = 3), /^Entry 2 of the log, at command: /],
    [(log) => (log[1] = null), /^Entry 2 of the log: .* null here/],
    [(log) => log[1].events.pop(), /^Entry 2 of the log, at events: The events stop/],
    [(log) => (moved(log).type = 'meteor'), /^Entry 2 .* no event “meteor”/],
    [(log) => (moved(log).hex = 6), /^Entry 2 .* no hex number 6/],
    [(log) => (moved(log).hex = 'A2'), /^Entry 2 of the log, at events.\d+.hex: .* "A2" here/],
    [(log) => (moved(log).id = 'baker'), /^Entry 2 .* “baker” is not in the battle/],
    [(log) => (log[0].events.at(-1).agenda[0] = { type: 'nap' }), /^Entry 1 .* no task “nap”/],
    [(log) => delete log[3].events.at(-1).prompt.pools, /^Entry 4 .*prompt.pools: This is missing/],
    [(log) => (eventOf(log[4], 'ended').result.winner = 'mars'), /^Entry 5 .*winner: “mars”/],
    [
      (log) => log.pop() && delete log[3].events.at(-1).prompt.task.attack,
      /^Entry 4 .* cannot read/,
    ],
  ])('is refused with its entry and cause (%#)', (spoil, expected) => {
    expect(damageIn(spoilt((_, log) => spoil(log), UNNUMBERED))).toMatch(expected);
  });

  it('shows a gap by its numbers, even where the chain still fits', () => {
    expect(damageIn(spoilt((_, log) => log.splice(1, 2)))).toMatch(/^Entry 2 .* as entry 4/);
  });

  it.each([
    ['toi-mill-crossing', 0, 60],
    // The first rolls draw cards from decks of one size, and a GM undoes the last.
    ['toi-bald-hill', 0, 36],
    // Mines, then op fire with as many dice.
    ['toi-dozer-trail', 85, 90],
    // Fire that is rolled in stages, and the checks after it.
    ['fft2-random-13', 65, 90],
    ['fft2-random-44', 20, 28],
    // Two companies check their losses.
    ['fft2-ridge-road', 97, 102],
  ])('shows any roll that is cut out of the released %s', (name, from, to) => {
    const save = saveAt(name, to);
    const isRoll = (index) => save.log[index].command.type === 'roll';
    const rolls = [...save.log.keys()].slice(from, -1).filter(isRoll);
    expect(rolls.length).toBeGreaterThan(1);
    expect(openSave(save, checkedGameOf).stateNumber).toBe(to);
    for (const index of rolls) {
      const log = save.log.toSpliced(index, 1);
      expect(damageIn({ ...save, log })).toMatch(`Entry ${index + 1} of the log`);
    }
  });

  it('grows by a sound entry, and is left as it was by a damaged one', () => {
    const battle = openSave(
      spoilt((_, log) => log.splice(3)),
      gameOf,
    );
    expect(appendStored(battle, SKIRMISH.log[4]).code).toBe('damaged-save');
    expect(battle.stateNumber).toBe(3);
    expect(appendStored(battle, SKIRMISH.log[3])).toBeUndefined();
    expect(battle.state.prompt.kind).toBe('dice');
  });
});

describe.each(['toi-random-2', 'fft2-random-7'])('%s, damaged at random,', (name) => {
  const text = JSON.stringify(saveAt(name, 40));
  const GAMES_OWN = ['flow', 'task', 'agenda', 'notes'];
  const JUNK = [undefined, null, -2, 0, 0.5, 1e9, '', 'x', 'constructor', true, [], {}, [[]]];

  /** Walks down by `turns`, and gives the last object with the key that it would follow next. */
  function placeIn(root, turns) {
    let [parent, key] = [{ root }, 'root'];
    for (const turn of turns) {
      const value = parent[key];
      const keys = typeof value === 'object' && value ? Object.keys(value) : [];
      // Inside these only the game knows the shapes: see docs/saves.md.
      if (keys.length === 0 || GAMES_OWN.includes(key)) break;
      [parent, key] = [value, keys[turn % keys.length]];
    }
    return [parent, key];
  }

  function playOn(battle) {
    const t = translator('en', patternsOf(english), battle.setup.rules);
    for (const viewer of everyViewer(battle.setup)) {
      for (const { happenings } of feedOf(battle, viewer).updates)
        for (const each of happenings) t(each.text ?? each.card?.title ?? '');
    }
    const roller = seededRoller(1);
    for (let count = 0; count < 3; count++) {
      battle.rollWith(roller);
      if (battle.state.prompt?.kind !== 'decision') return;
      battle.submit(randomCommand(battle, roller));
    }
  }

  it('is either refused as damaged or can be replayed and played on', () => {
    const outcomes = new Set();
    const damage = fc.record({
      part: fc.constantFrom('scenario', 'rules', 'log', 'log'),
      turns: fc.array(fc.nat(9999), { minLength: 1, maxLength: 9, size: 'max' }),
      junk: fc.constantFrom(...JUNK),
    });
    const property = fc.property(damage, ({ part, turns, junk }) => {
      const save = JSON.parse(text);
      const [parent, key] = placeIn(part === 'log' ? save.log : save.setup[part], turns);
      if (junk === undefined && Array.isArray(parent)) parent.splice(key, 1);
      else parent[key] = junk;
      const opened = openSaveText(JSON.stringify(save), checkedGameOf);
      outcomes.add(opened.code ?? 'opens');
      if (opened.code) expect(say(opened.text)).toMatch(/untouched\. (At|Entry) .+: .+\.$/);
      else playOn(opened);
    });
    fc.assert(property, { seed: 13, numRuns: 150, unbiased: true });
    expect(outcomes).toEqual(new Set(['damaged-save', 'opens']));
  });
});
