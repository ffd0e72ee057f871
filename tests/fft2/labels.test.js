// What a player reads in the built-in scenarios, through the setup that their own seat is given.
import { describe, expect, it } from 'vitest';
import english from '../../lang/en.json';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { baseline } from '../../src/games/fft2/bot/index.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { refereeOf } from '../../src/session/seat.ts';
import { Phrasebook, wordingsOf } from '../../src/text/phrasebook.ts';
import { patternsOf, translator } from '../../src/text/translator.ts';
import { builtIn, builtInSetups, Trial, trial } from '../support/battles.js';

const BOOKS = ['en', 'it'].map((tag) => new Phrasebook(tag, builtIn.flatMap(wordingsOf)));
const SETUPS = builtInSetups.filter(({ scenario }) => scenario.ruleset === 'fft2');
const COMMANDS = 40;

/** Each label, as a list of the texts that stand side by side in it. */
function labelsOf(feed, side) {
  const referee = refereeOf(feed);
  const { game } = referee;
  const labels = [];
  const addForm = ({ form }) => {
    labels.push([form.title ?? ''], ...form.warnings.map((warning) => [warning]));
    for (const { choices } of form.groups.filter((group) => group.by !== 'hex'))
      labels.push(...choices().map(({ label, detail }) => [label, detail ?? '']));
  };
  const asked = new Set();
  for (const { view } of feed.updates) {
    const { prompt } = view;
    if (prompt?.kind !== 'decision' || prompt.side !== side || asked.has(prompt.task.type))
      continue;
    asked.add(prompt.task.type);
    addForm(referee.menuIn(view, side, {}));
  }
  const { view } = feed.updates.findLast((update) => update.view.prompt?.kind === 'decision');
  addForm(referee.menuIn(view, side, { for: 'stand' }, 'stand-orders'));
  for (const stand of view.units) {
    const { name, division = '', values } = game.sheet(view, stand);
    labels.push([name, division], ...values.map(({ value }) => [value]));
  }
  for (const { text, card } of feed.updates.flatMap(({ happenings }) => happenings))
    labels.push(...[text, card?.title, ...(card?.results ?? [])].map((each) => [each ?? '']));
  return labels;
}

describe.each(SETUPS.map((setup) => [setup.scenario.id, setup]))('%s', (_, setup) => {
  it('shows no id and repeats no label, in English or Italian', () => {
    const game = new Trial(setup);
    const { battle } = game;
    const roller = seededRoller(1);
    battle.rollWith(roller);
    for (let given = 0; given < COMMANDS && !game.state.result; given++) {
      const position = playerViewOf(battle, game.state.prompt.side);
      game.order(thinkThrough(baseline(position, roller)).answers);
      battle.rollWith(roller);
    }
    const ids = [...game.state.units, ...game.state.lost]
      .flatMap(({ id, division, formation }) => [id, division, formation])
      .filter((id) => id !== undefined);
    const isId = (words) =>
      ids.some((id) => (id.includes('-') ? words.includes(id) : words === id));
    for (const { id: side } of setup.scenario.sides) {
      const feed = feedOf(battle, side);
      const labels = labelsOf(feed, side);
      expect(labels.length).toBeGreaterThan(50);
      for (const book of BOOKS) {
        const { rules, scenario } = feed.setup;
        const t = translator(book.language, patternsOf(english), rules, { book, scenario });
        const read = labels.map((texts) => texts.map(t));
        expect(read.flat().filter(isId)).toEqual([]);
        expect(read.filter(([label, detail]) => detail && label === detail)).toEqual([]);
      }
    }
  }, 120_000);
});

it.each([
  ['soviet-k7r', 'T-80U K7R'],
  ['soviet-12', 'T-80U 12'],
  ['t-80u-2', 'T-80U 2'],
  ['lead-tank', 'T-80U (lead tank)'],
])('calls an unnamed stand with the id %s “%s”', (id, name) => {
  const forces = [`${id} | soviet | t-80u | A1`];
  const { game, state, t } = trial({ ruleset: 'fft2', map: '. .', forces });
  expect(t(game.name(state, state.units[0]))).toBe(name);
});
