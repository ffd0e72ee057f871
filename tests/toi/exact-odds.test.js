import { expect, it } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { countedRolls } from '../dice/enumerate.js';
import { de, fight, offered, RIFLES, section, us } from './shorthand.js';

const add = (sums, key, chance) => (sums[key] = (sums[key] ?? 0) + chance);
const about = (sums) =>
  Object.fromEntries(Object.entries(sums).map(([id, p]) => [id, expect.closeTo(p, 10)]));
const chancesOf = ({ outcomes }) => Object.fromEntries(outcomes.map((o) => [o.id, o.chance]));

/** Plays every number of successes in every pool that the battle waits for. */
function eachRoll(battle, visit, faces = [], chance = 1) {
  const pool = battle.state.prompt.pools[faces.length];
  if (pool) {
    for (const roll of countedRolls(pool.count, pool.hitOn)) {
      eachRoll(battle, visit, [...faces, roll.faces], chance * roll.chance);
    }
    return;
  }
  const after = new Battle(battle.setup, battle.game, battle.log);
  expect(after.submit({ type: 'roll', faces })).toBeUndefined();
  visit(after, chance);
}

/** What became of a unit, read from the state alone. */
function fateOf(before, { state }) {
  const unit = state.units.find(({ id }) => id === before.id);
  if (!unit) return 'destroyed';
  const waiting = [state.prompt.task, ...state.agenda];
  const chooses = waiting.some(({ type, units }) => type === 'losses' && units.includes(unit.id));
  if (chooses || unit.pieces.length < before.pieces.length) return 'weakened';
  return unit.markers.find((marker) => !before.markers.includes(marker)) ?? 'unharmed';
}

// The reference sheet's tables, by starting state, for 1, 2, 3 and 4 or more hits.
const [L, H, P, D, X] = ['lightly-damaged', 'heavily-damaged', 'pinned', 'disrupted', 'destroyed'];
const DAMAGE = { '': [L, L, H, X], [L]: [H, H, X, X], [H]: [X, X, X, X] };
const SUPPRESSION = { '': [P, P, D, X], [P]: [D, D, X, X], [D]: [X, X, X, X] };
const COVER = { '.': 0, r: 1, w: 2 };
const SHOOTERS = [
  { unit: RIFLES, soft: [4, 4], hard: [1, 4] },
  { unit: 'elite, elite, regular', soft: [4, 5], hard: [1, 3] },
  { unit: 'machine-gun', soft: [5, 3], hard: [3, 2] },
  { unit: 'sherman', soft: [5, 6], hard: [6, 8] },
];
const TARGETS = [
  { unit: RIFLES, figures: 4 },
  { unit: 'mortar, regular', figures: 2 },
  { unit: 'opel-blitz', armor: 0, fragile: true },
  { unit: 'sdkfz-251', armor: 1 },
  { unit: 'tiger-i', armor: 6, thick: true },
];

it('odds of fire match the tables over enumerated dice, and what those dice do', () => {
  const roll = seededRoller(5);
  const pick = (list) => list[roll(list.length) - 1];
  for (let round = 0; round < 40; round++) {
    const [shooter, target, symbol] = [pick(SHOOTERS), TARGETS[round % 5], pick('.rw')];
    const squad = target.figures !== undefined;
    const state = pick(squad ? ['', P, D] : ['', L, ...(target.fragile ? [] : [H])]);
    const suppressive = squad && roll(2) === 1;
    const [range, dice] = squad ? shooter.soft : shooter.hard;
    const distance = roll(range * 2);
    const t = fight({
      map: `${'. '.repeat(distance)}${symbol}`,
      forces: [
        us('a', shooter.unit, 'A1'),
        de('x', target.unit, `${'ABCDEFGHIJKLM'[distance]}1`, state),
      ],
    });
    const hitOn = distance === 1 ? 4 : distance <= range ? 5 : 6;
    const red = COVER[symbol] + (squad ? 0 : Math.max(0, target.armor - (state ? 1 : 0)));
    const [wanted, hits] = [{}, {}];
    for (const black of countedRolls(dice, hitOn)) {
      for (const { count, chance } of countedRolls(red, 5)) {
        const net = Math.max(0, black.count - count - Number(!!target.thick && count < red));
        let fate = (squad ? SUPPRESSION : DAMAGE)[state][Math.min(net, 4) - 1] ?? 'unharmed';
        if (squad && !suppressive && net > 0) fate = net < target.figures ? 'weakened' : X;
        add(wanted, fate === H && target.fragile ? X : fate, black.chance * chance);
        add(hits, net, black.chance * chance);
      }
    }
    const odds = t.odds('a', 'x', { suppressive });
    expect(odds).toMatchObject({ attackDice: dice, hitOn, defenseDice: red });
    expect(odds.outcomes).toEqual(about(wanted));
    expect({ ...odds.hits.filter((chance) => chance > 0) }).toEqual(about(hits));

    const played = {};
    const fire = suppressive ? { fire: 'suppressive' } : {};
    t.order({ unit: 'a', action: 'concentrated-fire', target: 'x', ...fire });
    eachRoll(t.battle, (after, chance) => add(played, fateOf(t.unit('x'), after), chance));
    expect(played).toEqual(about(wanted));
  }
});

it.each(['normal', 'suppressive'])('odds of %s mortar fire match what the dice do', (fire) => {
  const t = fight({
    map: '. . . r',
    forces: [
      us('a', 'mortar, mortar', 'A1'),
      de('x', 'elite, regular', 'D1'),
      de('y', 'regular', 'D1', P),
      de('z', 'sdkfz-251', 'D1'),
    ],
  });
  const answers = { unit: 'a', action: 'concentrated-fire', target: 'x', fire };
  const { odds } = t.form(answers).forecast();
  const struck = (fire === 'normal' ? ['x', 'y', 'z'] : ['x', 'y']).map((id) => t.unit(id));
  const played = struck.map(() => ({}));
  eachRoll(t.order(answers).battle, (after, chance) =>
    struck.forEach((unit, n) => add(played[n], fateOf(unit, after), chance)),
  );
  expect(odds.map(chancesOf)).toEqual(played.map(about));
});

it('odds of a barrage count every way that it can drift', () => {
  const t = fight({
    map: '. . . . . .\n. . . . r .\n. . . . . .',
    forces: [us('a', 'regular', 'A2'), de('x', 'regular, regular', 'D2'), de('y', 'regular', 'E2')],
    rules:
      section('Decks', 'Id | Kind', 'own | strategy') +
      section('Cards', 'Id | Deck | Kind | Drift | Attack dice', 'shell | own | artillery | 2 | 3'),
    more: section('Decks', 'Deck | Side | Start', 'own | us | 1'),
  });
  t.roll([1]).order({ play: 'card', card: 'shell' });
  const { odds } = t.form({ hex: 'D2' }).forecast();
  const struck = [t.unit('x'), t.unit('y')];
  const played = [{}, {}];
  t.order({ hex: 'D2' });
  for (let dice = 0; dice < 36; dice++) {
    const fall = new Battle(t.battle.setup, t.game, t.battle.log);
    fall.submit({ type: 'roll', faces: [[(dice % 6) + 1], [Math.floor(dice / 6) + 1]] });
    const visit = (after, chance) =>
      struck.forEach((unit, n) => add(played[n], fateOf(unit, after), chance / 36));
    if (fall.state.prompt.kind === 'dice') eachRoll(fall, visit);
    else visit(fall, 1);
  }
  expect(odds.map(chancesOf)).toEqual(played.map(about));
  // On target on 3 or more; then three dice all miss 8 times in 27.
  expect(played[0].unharmed).toBeCloseTo(1 - (4 / 6) * (19 / 27), 10);
});

it('odds of an assault match enumerated dice, and what those dice do', () => {
  const roll = seededRoller(9);
  for (let round = 0; round < 8; round++) {
    const [lead, helpers, defenders, symbol] = [roll(4), roll(4), roll(4), '.rw'[round % 3]];
    const squad = (figures) => Array(figures).fill('regular').join(', ');
    const t = fight({
      map: `. ${symbol} .`,
      forces: [
        us('a', squad(lead), 'A1'),
        us('b', squad(helpers), 'A1'),
        de('x', squad(defenders), 'B1'),
      ],
    });
    const wanted = [{}, {}, {}];
    for (const black of countedRolls(lead + Math.ceil(helpers / 2), 4)) {
      for (const red of countedRolls(COVER[symbol], 5)) {
        for (const reply of countedRolls(defenders, 4)) {
          const dealt = Math.max(0, black.count - red.count);
          const chance = black.chance * red.chance * reply.chance;
          add(wanted[0], dealt > reply.count ? 'taken' : 'held', chance);
          add(wanted[1], `hits-${Math.min(4, dealt)}`, chance);
          add(wanted[2], `hits-${reply.count}`, chance);
        }
      }
    }
    const answers = { unit: 'a', action: 'assault', step: 'assault', target: 'B1' };
    expect(offered(t, 'support', answers)).toEqual(['b']);
    const { odds } = t.form({ ...answers, support: ['b'] }).forecast();
    expect(odds.map(chancesOf)).toEqual(wanted.map(about));

    const played = {};
    eachRoll(t.order({ ...answers, support: ['b'] }).battle, ({ state }, chance) =>
      add(played, state.prompt.task.type === 'take-ground' ? 'taken' : 'held', chance),
    );
    expect(played).toEqual(about(wanted[0]));
  }
});
