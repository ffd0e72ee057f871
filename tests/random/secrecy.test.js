// Changing what is hidden from a seat changes no byte of its feed. docs/secrets.md lists the exceptions.
import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { openingState, sideOf } from '../../src/engine/battle/opening.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Grid } from '../../src/hex/grid.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { Chance } from './chance.js';
import { Disguise, feedDifference } from './checks/disguise.js';
import { Replay } from './checks/replay.js';
import { Secrets } from './checks/secrets.js';
import { Players } from './players.js';
import { builtInSetups, generatedSetup, RULESETS } from './scenarios/index.js';

const seeds = (count) =>
  Array.from({ length: count * Number(process.env.SANDTABLE_GAMES ?? 1) }, (_, index) => index + 1);
const open = (setup, log) => new Battle(setup, gameOf(setup), log);

/** A random battle, to its end or for `most` commands. Without `gm`, nobody meddles. */
function played(setup, chance, { most = Infinity, gm = true } = {}) {
  const battle = open(setup);
  const players = new Players(setup, chance, () => undefined);
  if (!gm) players.leave = [undefined];
  for (let left = most; left > 0 && !battle.state.result; left--)
    battle.submit((players.interruption(battle) ?? players.next(battle)).command);
  return battle;
}

describe('a feed is the same when the log holds other secrets', () => {
  function checkEveryViewer(battle, opened = open) {
    const secrets = new Secrets(battle.setup);
    const replay = new Replay(openingState(battle.setup));
    const steps = battle.log.map((entry) => replay.append(entry));
    for (const viewer of secrets.viewers)
      new Disguise(secrets, viewer, battle, steps).check(opened(battle.setup, battle.log), opened);
  }

  it.each(RULESETS)('in whole generated battles of %s', (ruleset) => {
    for (const seed of seeds(6)) {
      const chance = new Chance(seed);
      const battle = played(generatedSetup(ruleset, chance), chance);
      expect(() => checkEveryViewer(battle), `seed ${seed}`).not.toThrow();
    }
  });

  it.each(builtInSetups.map((setup) => [setup.scenario.id, setup]))('in %s', (_, setup) => {
    expect(() => checkEveryViewer(played(setup, new Chance(1), { most: 30 }))).not.toThrow();
  });

  const town = builtInSetups.find(({ scenario }) => scenario.id === 'market-town');
  it.each([
    ['how many stands there are', ({ units }) => units.length],
    ['where they are', ({ units }) => units.findLast(({ side }) => side === 'soviet').hex],
    ['their ids', ({ units }) => units.findLast(({ side }) => side === 'soviet').id],
    ['the missions', ({ flow }) => flow.missions],
  ])('but not if a view tells %s', (_, secretOf) => {
    const leaking = (setup, log) => {
      const game = gameOf(setup);
      const view = (state, side) => ({ ...game.view(state, side), leak: secretOf(state) });
      return new Battle(setup, { ...game, view }, log);
    };
    expect(() => checkEveryViewer(open(town), leaking)).toThrow(/changes update 1\.view\.leak/);
  });
});

describe('a feed is the same when the rules play the same commands with other hidden units', () => {
  /** Each gives the enemy other hidden forces, and the ids of those that differ. */
  const VARIANTS = {
    toi({ scenario }, enemy) {
      const squads = scenario.forces.filter(
        ({ nation, markers }) =>
          sideOf(scenario, nation) === enemy && markers.includes('concealed'),
      );
      const other = (unit) => ({ ...unit, name: 'Other', pieces: unit.pieces.map(() => 'elite') });
      const forces = scenario.forces.map((unit) => (squads.includes(unit) ? other(unit) : unit));
      return { forces, ids: squads.map(({ id }) => id) };
    },
    // Still infantry in cover is seldom found, and sees far.
    fft2({ scenario, rules }, enemy, chance) {
      const grid = new Grid(scenario.map);
      const taken = scenario.forces.map(({ hex }) => grid.find(hex));
      const hides = (id) => rules.tables.terrain.find((row) => row.id === id).blocksSight;
      const free = grid.hexes.filter(
        (hex) =>
          hides(scenario.map.terrain[hex]) &&
          taken.every((other) => other < 0 || grid.distance(hex, other) > 1),
      );
      const [nation] = scenario.sides.find(({ id }) => id === enemy).nations;
      const ghosts = chance.some(free, 2).map((hex) => ({
        id: `ghost-${hex}`,
        nation,
        pieces: ['soviet-infantry'],
        markers: ['elite', 'recon'],
        hex: grid.name(hex),
      }));
      return { forces: [...ghosts, ...scenario.forces], ids: ghosts.map(({ id }) => id) };
    },
  };

  /** What anybody at the table would see differ. It is read from the true state, never from a view. */
  function plainFacts({ units, features, prompt, result }, ids, viewer) {
    const others = units.filter(({ id }) => !ids.includes(id));
    const markersOf = ({ side, markers }) =>
      markers.filter((marker) => marker !== 'spotted' || (viewer ?? side) !== side).toSorted();
    return JSON.stringify([
      others.map((unit) => [unit.hex, unit.pieces, markersOf(unit)]),
      [features, result, prompt?.side, prompt?.task.type, prompt?.pools],
    ]);
  }

  /** The other battle, up to the command that shows a changed unit or that the rules let differ. */
  function twinOf(battle, { forces, ids }, viewer) {
    const { setup } = battle;
    const twin = open({ ...setup, scenario: { ...setup.scenario, forces } });
    const { hides } = new Secrets(setup);
    const shows = ({ type, id, unit }) =>
      type === 'unit-lost' ? ids.includes(id) : ids.includes(unit?.id) && !hides(unit);
    for (const [index, { command }] of battle.log.entries()) {
      const parts =
        (index > 0 && twin.submit(command)) ||
        twin.state.result ||
        twin.log[index].events.some(shows) ||
        plainFacts(twin.state, ids, viewer) !== plainFacts(battle.stateAt(index + 1), ids, viewer);
      if (!parts) continue;
      twin.truncate(index);
      break;
    }
    return twin;
  }

  /** Otherwise a stand would begin facing its nearest enemy, seen or not. */
  function faced(setup) {
    const { scenario } = setup;
    const { units } = gameOf(setup).settle(openingState(setup));
    const forces = scenario.forces.map((row, index) => {
      const facing = units[index].markers.filter((marker) => marker.startsWith('facing-'));
      return { ...row, markers: [...new Set([...row.markers, ...facing])] };
    });
    return { ...setup, scenario: { ...scenario, forces } };
  }

  /** Gives how many updates were compared, and in how many a hidden unit changed who is spotted. */
  function compare(written, chance, most) {
    const setup = faced(written);
    const { sides, ruleset } = setup.scenario;
    const variants = sides.map(({ id }) => [id, VARIANTS[ruleset](setup, id, chance)]);
    const counts = { compared: 0, watched: 0 };
    let battle;
    for (const [enemy, variant] of variants.filter(([, { ids }]) => ids.length > 0)) {
      battle ??= played(setup, chance, { most, gm: false });
      for (const viewer of [...sides.map(({ id }) => id).filter((id) => id !== enemy), undefined]) {
        const twin = twinOf(battle, variant, viewer);
        const start = open(setup, battle.log.slice(0, twin.stateNumber));
        expect(feedDifference(feedOf(start, viewer), feedOf(twin, viewer))).toBeUndefined();
        const spotted = ({ units }) => units.filter(({ markers }) => markers.includes('spotted'));
        counts.compared += twin.stateNumber;
        counts.watched += twin.log.filter(
          (_, at) => spotted(twin.stateAt(at + 1)).length > spotted(start.stateAt(at + 1)).length,
        ).length;
      }
    }
    return counts;
  }

  it.each(RULESETS)('in generated and built-in battles of %s', (ruleset) => {
    const generated = seeds(20).map((seed) => {
      const chance = new Chance(seed);
      return compare(generatedSetup(ruleset, chance), chance, 80);
    });
    const builtIn = builtInSetups
      .filter(({ scenario }) => scenario.ruleset === ruleset)
      .map((setup) => compare(setup, new Chance(1), 12));
    const total = (key) => [...generated, ...builtIn].reduce((sum, each) => sum + each[key], 0);
    expect(total('compared')).toBeGreaterThan(200);
    if (ruleset === 'fft2') expect(total('watched')).toBeGreaterThan(50);
  });
});
