import { describe, expect, it } from 'vitest';
import english from '../../lang/en.json';
import { seededRoller } from '../../src/dice/roller.ts';
import { rollPools } from '../../src/engine/battle/dice-card.ts';
import { Phrasebook, wordingsOf } from '../../src/text/phrasebook.ts';
import { patternsOf, translator } from '../../src/text/translator.ts';
import { listed } from '../../src/ui/views/unit-list.ts';
import { builtIn, builtInSetups, Trial, trial } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';
import { act, de, fight, field, RIFLES, section, shoot, skipTo, us } from '../toi/shorthand.js';

function screenOf({ battle, game, state, grid }, language = 'en') {
  const { rules, scenario } = battle.setup;
  const book = new Phrasebook(language, builtIn.flatMap(wordingsOf));
  const t = translator(language, patternsOf(english), rules, { scenario, book });
  return { game, view: state, grid, host: { t } };
}

const namesIn = (t) => t.state.units.map((unit) => t.t(t.game.name(t.state, unit)));

describe.each(
  builtInSetups
    .filter(({ scenario }) => scenario.ruleset === 'toi')
    .map((setup) => [setup.scenario.id, setup]),
)('the lists of %s', (_, setup) => {
  it('show no id, say nothing twice, and tell each unit from the rest', () => {
    const t = new Trial(setup);
    const roller = seededRoller(3);
    const rows = [];
    for (let acted = 0; acted < 12 && !t.state.result;) {
      const { prompt, phase } = t.state;
      if (prompt.kind === 'dice') {
        t.roll(...rollPools(prompt.pools, roller));
        continue;
      }
      const choices = t
        .form()
        .groups.flatMap((group) => (group.by === 'hex' ? [] : group.choices()));
      for (const screen of [screenOf(t), screenOf(t, 'it')]) {
        for (const { unit, label, detail = '' } of choices) {
          const { name, division, notes } = unit
            ? listed(screen, t.unit(unit), label, [detail])
            : { name: screen.host.t(label), division: '', notes: [screen.host.t(detail)] };
          rows.push([name, division, ...notes].filter(Boolean));
        }
      }
      expect(t.battle.submit(randomCommand(t.battle, roller))).toBeUndefined();
      if (phase !== 'setup') acted++;
    }
    const { units, arrived } = t.state;
    const ids = [...arrived, ...units.flatMap(({ id, division = id }) => [id, division])];
    const isId = (word) => word.includes('-') && ids.includes(word);
    expect(rows.length).toBeGreaterThan(20);
    expect(rows.filter((row) => row.join(' ').split(/[ ()]/).some(isId))).toEqual([]);
    const repeats = ([name, ...rest]) =>
      rest.some((part, index) => name.includes(part) || rest.indexOf(part) < index);
    expect(rows.filter(repeats)).toEqual([]);
    for (const { id: side } of setup.scenario.sides) {
      const screen = screenOf(t);
      const own = units.filter((unit) => unit.side === side).map((unit) => listed(screen, unit));
      expect(new Set(own.map(({ name, division }) => `${division} ${name}`)).size).toBe(own.length);
    }
  });
});

describe('a unit with no name of its own', () => {
  it('is numbered, where the editor made its id', () => {
    const forces = [
      de('germany-squad', RIFLES, 'A1'),
      de('germany-squad-2', RIFLES, 'B1'),
      de('mill-guard', RIFLES, 'C1'),
      us('sherman', 'sherman', 'A2'),
      us('sherman-2', 'sherman', 'B2'),
      us('lead-tank', 'sherman', 'C2'),
      us('m3a1', 'm3a1', 'D2'),
    ];
    expect(namesIn(trial({ map: field(4, 2), forces }))).toEqual([
      'Squad 1 (Germany)',
      'Squad 2 (Germany)',
      'Mill guard',
      'M4A1 Sherman no. 1',
      'M4A1 Sherman no. 2',
      'M4A1 Sherman (Lead tank)',
      'M3A1 half-track',
    ]);
  });

  it('is called after the card that brought it', () => {
    const more = section(
      'Sides',
      'Side | Command | Hand',
      'us | 3 | rifle-section',
      'germany | 0 | ',
    );
    const t = fight({ forces: [us('a', RIFLES, 'A1'), de('x', RIFLES, 'D1')], more });
    skipTo(t, 'us: spend-command').order({ play: 'card', card: 'rifle-section' });
    skipTo(t, 'us: deploy').order({ hex: 'A1' });
    expect(namesIn(t).at(-1)).toBe('Rifle section no. 1');
  });
});

describe('a list says who has acted', () => {
  const rowOf = (t, id) => {
    const { acted, notes } = listed(screenOf(t), t.unit(id));
    return [acted, ...notes];
  };

  it('in Tide of Iron', () => {
    const t = fight({ forces: ['a', 'b', 'c'].map((id) => us(id, RIFLES, 'A1')) });
    act(act(t, 'a', 'fatigue'), 'b', 'prepare-op-fire');
    expect(['a', 'b', 'c'].map((id) => rowOf(t, id))).toEqual([
      [true, 'A1', 'Fatigued'],
      [true, 'A1', 'In op fire mode'],
      [false, 'A1'],
    ]);
  });

  it('in A Fistful of TOWs 2', () => {
    const forces = ['a | us | m1a1 | A1', 'b | us | m1a1 | A2', 'x | soviet | t-80u | H1'];
    const t = trial({ ruleset: 'fft2', map: field(8, 2), forces });
    t.order({ unit: 'a', hex: 'B1' });
    expect([rowOf(t, 'a'), rowOf(t, 'b')]).toEqual([
      [true, 'B1', 'Moved'],
      [false, 'A2'],
    ]);
  });

  it('and does not count a move against a stand’s fire, or its fire against its move', () => {
    const forces = ['a | us | m1a1 | A1', 'x | soviet | t-80u | H1'];
    const t = trial({ ruleset: 'fft2', map: field(8, 2), forces });
    t.order({ unit: 'a', hex: 'B1' });
    if (t.state.phase === 'movement-phase') t.order({ play: 'done' });
    expect([t.state.phase, rowOf(t, 'a')]).toEqual(['fire-phase', [false, 'B1']]);
    t.order({ unit: 'a', target: 'x' }).sixes(0);
    expect(rowOf(t, 'a')).toEqual([true, 'B1', 'Fired']);
    while (t.state.phase !== 'movement-phase' || t.state.flow.side !== 'us')
      t.order({ play: 'done' });
    expect(rowOf(t, 'a')).toEqual([false, 'B1']);
  });
});

it('shows the figure of each casualty to choose from', () => {
  const t = fight({
    forces: [us('a', RIFLES, 'A1'), de('x', 'officer, machine-gun-german', 'B1')],
  });
  const [casualties] = shoot(t, 'a', 'x').sixes(1).form().groups;
  expect(casualties.choices().map(({ figure }) => [figure.art, figure.pegs])).toEqual([
    ['officer', 1],
    ['machine-gun', 2],
  ]);
});
