import { describe, expect, it } from 'vitest';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { playingGame, seedOf } from '../../src/simulate/match.ts';
import { reportOf } from '../../src/simulate/report.ts';
import { tallyOf, wilson } from '../../src/simulate/tally.ts';
import { Trial as SlicedMatch } from '../../src/simulate/trial.ts';
import { setupFrom, Trial } from '../support/battles.js';
import { PLAYERS } from '../support/players.js';

const HOSTILE = '<script>alert("1")</script>';
const forces = ['rifles | us | regular, regular | A1', 'picket | germany | regular | B1'];
const setup = setupFrom({ map: '. . w', forces, head: `rounds: 3\ntitle: '${HOSTILE}'` });
const match = { setup, players: ['random', 'random'], seed: 5 };

function played(given, index, game = gameOf(given.setup)) {
  const playing = playingGame(given, game, PLAYERS, index);
  for (;;) {
    const { done, value } = playing.next();
    if (done) return value;
  }
}

const lost = (side, hex) => ({ side, hex });
const RECORDS = [
  { winner: 'us', ending: 'A', rounds: 1, losses: [lost('germany', 1)] },
  { winner: 'us', ending: 'A', rounds: 3, losses: [lost('germany', 1), lost('us', 1)] },
  { winner: 'germany', ending: 'B', rounds: 2, losses: [lost('us', 0), lost('us', -1)] },
  { rounds: 3, losses: [] },
  { error: HOSTILE, rounds: 0, losses: [] },
].map((record, index) => ({ index, seed: index, commands: 10, ...record }));

describe('Wilson’s interval', () => {
  // Its ends are the shares from which the result lies 1.96 standard deviations off.
  it.each([
    [81, 263],
    [1, 29],
    [7, 10],
  ])('for %i of %i solves the score test', (wins, games) => {
    const score = (p) => (wins - games * p) / Math.sqrt(games * p * (1 - p));
    expect(wilson(wins, games).map(score)).toEqual([
      expect.closeTo(1.96, 3),
      expect.closeTo(-1.96, 3),
    ]);
  });

  it('stays within 0 and 1, and says nothing of no games', () => {
    expect(wilson(0, 20)).toEqual([0, expect.closeTo(3.8415 / 23.8415, 4)]);
    expect(wilson(20, 20)).toEqual([expect.closeTo(20 / 23.8415, 4), 1]);
    expect(wilson(0, 0)).toEqual([0, 1]);
  });
});

describe('a tally', () => {
  it('leaves failed games out of the shares, in whatever order the games come', () => {
    const tally = tallyOf(match, RECORDS.toReversed());
    expect(tally).toEqual(tallyOf(match, RECORDS));
    expect(tally).toMatchObject({
      games: 5,
      sides: [
        { side: 'us', wins: 2, share: 0.5, losses: 0.75 },
        { side: 'germany', wins: 1, share: 0.25, losses: 0.5 },
      ],
      draws: 1,
      unfinished: 1,
      failures: [{ index: 4 }],
      commands: 50,
      rounds: { min: 1, median: 2.5, mean: 2.25, max: 3 },
      lengths: [
        [1, 0, 0],
        [0, 1, 0],
        [1, 0, 1],
      ],
      endings: [{ ending: 'A', games: 2 }, { ending: 'B', games: 1 }, { games: 1 }],
      lossesByHex: [
        { hex: 1, losses: [1, 2] },
        { hex: 0, losses: [1, 0] },
      ],
    });
  });
});

describe('a game', () => {
  it('repeats as the first of a match with its seed, which no neighbouring match has', () => {
    const { record, battle } = played(match, 3);
    expect(played({ ...match, seed: record.seed }, 0).battle.log).toEqual(battle.log);
    const seeds = [1, 2, 3].flatMap((seed) =>
      Array.from({ length: 1000 }, (_, index) => seedOf({ seed }, index)),
    );
    expect(new Set(seeds).size).toBe(3000);
  });

  it('is called off after the round that was asked for', () => {
    const apart = setupFrom({
      map: '. w w .',
      forces: [forces[0], 'far | germany | regular | D1'],
    });
    const { record } = played({ ...match, setup: apart, rounds: 2 }, 0);
    expect(record).toMatchObject({ rounds: 2, winner: undefined, ending: undefined });
  });

  it('that fails gives its cause, and a battle that opens', () => {
    const game = gameOf(setup);
    const run = (play, task) => {
      if (play.state.round === 2) throw new Error('A bad rule.');
      game.run(play, task);
    };
    const { record, battle } = played(match, 0, { ...game, run });
    expect(record.error).toBe('A bad rule.');
    expect(record.commands).toBeGreaterThan(0);
    expect(openSave(JSON.parse(JSON.stringify(saveOf(battle))), gameOf).state.round).toBe(1);
  });

  it('is the same when played in the smallest slices', () => {
    const sliced = new SlicedMatch(match, gameOf(setup), PLAYERS);
    let slices = 0;
    for (; sliced.tally.games < 3; slices++) sliced.playFor(0);
    const records = [0, 1, 2].map((index) => played(match, index).record);
    expect(sliced.tally).toEqual(tallyOf(match, records));
    expect(slices).toBeGreaterThan(12);
  });
});

describe('the report', () => {
  const page = reportOf(match, tallyOf(match, RECORDS), new Trial(setup).t);

  it('keeps a user’s words as text, and asks for no other file', () => {
    expect(page).not.toContain('<script');
    expect(page).toContain('<h1>&lt;script&gt;alert(&quot;1&quot;)&lt;/script&gt;</h1>');
    const addresses = [...page.matchAll(/(?:href|src)="([^"]*)"/g)].map(([, address]) => address);
    expect(addresses.length).toBeGreaterThan(0);
    for (const address of addresses)
      expect(decodeURIComponent(address)).toMatch(
        /^data:image\/svg\+xml,<svg[^>]* xmlns="http:\/\/www\.w3\.org\/2000\/svg"/,
      );
  });

  it('marks the hexes where units were lost', () => {
    expect(page.match(/(?<=<title>)\w+: .*?lost/g)).toEqual([
      'B1: 3 units lost',
      'A1: 1 unit lost',
    ]);
  });
});
