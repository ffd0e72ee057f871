import { afterEach, describe, expect, it, vi } from 'vitest';
import { PreparedSquads } from '../../src/ui/orders/prepared-squads.ts';
import { trial } from '../support/battles.js';
import { screenOn } from '../support/session.js';
import { field, RIFLES, section } from '../toi/shorthand.js';

/** The Germans set up first. */
const start = () =>
  trial({
    map: field(4, 2),
    more:
      section('Sides', 'Side', 'us', 'germany') +
      section('Zones', 'Id | Hexes', 'west | A1 A2', 'east | D1 D2') +
      section(
        'Pools',
        'Division | Side | Squads | Figures | Tokens | Zone',
        `able | us | 3 | officer, mortar, ${RIFLES} | medic | west`,
        `first | germany | 3 | officer, ${RIFLES} | medic | east`,
      ),
  });
const PAIR = ['regular/0', 'regular/1'];

afterEach(() => vi.unstubAllGlobals());

describe('another like it', () => {
  const patterns = (t) =>
    t
      .form()
      .patterns()
      .map(({ answers }) => answers);

  it('repeats a squad, less a token that is used up, while the figures last', () => {
    const t = start();
    expect(patterns(t)).toEqual([]);
    t.order({ figures: PAIR, tokens: ['medic'], hex: 'D1' });
    expect(patterns(t)).toEqual([{ figures: PAIR, tokens: [] }]);
    t.order({ ...patterns(t)[0], hex: 'D2' });
    expect(t.unit('first-2').pieces).toEqual(['regular', 'regular']);
    expect(patterns(t)).toEqual([]);
  });
});

describe('squads prepared while the enemy sets up', () => {
  function waiting(t = start(), id = 'trial') {
    const screen = screenOn(t, 'us');
    screen.controller.host.id = id;
    const squads = new PreparedSquads(screen.controller);
    const choicesOf = (name) => squads.read().form.groups.find((each) => each.field === name);
    const click = (name, ...values) => {
      for (const value of values) {
        const group = choicesOf(name);
        squads.choose(
          group,
          group.choices().find((each) => each.value === value),
        );
      }
    };
    const ready = () => squads.read().ready.map(({ label }) => t.t(label));
    return { ...screen, t, squads, click, ready };
  }

  it('come out of the pool, and keep to the rules', () => {
    const { t, squads, click, ready } = waiting();
    click('figures', 'mortar/0', ...PAIR, 'officer/0');
    expect(t.t(squads.notice)).toBe('Squads: these figures take 5 pegs, and a base has 4.');
    squads.keep();
    const [figures] = squads.read().form.groups;
    expect(figures.choices().map(({ value }) => value)).toEqual(['officer/0', ...PAIR]);
    squads.keep();
    expect(ready()).toEqual(['1 × Mortar crew and 2 × Regular infantry']);
  });

  it('lose a token to a heavy weapon, and stop at the last base', () => {
    const { squads, click, ready } = waiting();
    click('figures', 'regular/0');
    click('tokens', 'medic');
    click('figures', 'mortar/0');
    expect(squads.read().form.draft).toEqual({ figures: ['regular/0', 'mortar/0'] });
    for (let count = 0; count < 4; count++) squads.keep({ figures: ['regular/0'] });
    expect(ready()).toHaveLength(3);
    squads.takeBack(0);
    expect([ready().length, squads.read().form.draft]).toEqual([2, { figures: ['regular/0'] }]);
  });

  it('send nothing, and stand on the base one by one when their turn comes', () => {
    const { t, controller, follow, squads } = waiting();
    const { state } = t;
    const prepared = [{ figures: ['officer/0'], tokens: ['medic'] }, { figures: PAIR }];
    for (const answers of prepared) squads.keep(answers);
    expect(t.state).toBe(state);
    t.order({ play: 'default' });
    for (const answers of [...prepared, {}]) {
      follow();
      squads.follow();
      expect([squads.division, controller.menu.form.draft]).toEqual([undefined, answers]);
      if (answers.figures) t.order({ ...answers, hex: 'A1' });
    }
  });

  function storage() {
    const kept = new Map();
    vi.stubGlobal('localStorage', {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
    });
    return kept;
  }

  it('are kept apart by battle, and those of the oldest battles are forgotten', () => {
    const [kept, t] = [storage(), start()];
    for (let id = 0; id <= 200; id++) waiting(t, `battle-${id}`).squads.keep({ figures: PAIR });
    const counts = [0, 1, 200].map((id) => waiting(t, `battle-${id}`).ready().length);
    expect([counts, kept.size]).toEqual([[0, 1, 1], 1]);
  });

  it('outlast a reload, and a damaged record is dropped', () => {
    const kept = storage();
    waiting().squads.keep({ figures: PAIR });
    expect(waiting().ready()).toEqual(['2 × Regular infantry']);
    for (const damaged of [
      '{',
      '7',
      '[null, {"battle": "trial", "division": "able", "answers": {"figures": [1]}}]',
    ]) {
      kept.set('sandtable.squads', damaged);
      expect(waiting().ready()).toEqual([]);
    }
  });
});
