import { describe, expect, it } from 'vitest';
import { thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { Referee } from '../../src/engine/battle/referee.ts';
import { setupOf } from '../../src/engine/setup/rules-data.ts';
import { gameOf } from '../../src/games/registry.ts';
import { setupFor } from '../../src/session/feed/seat-setup.ts';
import { Phrasebook, wordingsOf } from '../../src/text/phrasebook.ts';
import { translator } from '../../src/text/translator.ts';
import { packOf } from '../compile/support.ts';
import { builtIn, builtInSetups, scenarioText } from '../support/battles.js';
import { randomCommand } from '../support/random-play.js';
import { PLAYERS } from '../support/players.js';

const seatOf = (setup, side) => setupFor(setup, gameOf(setup), side);
const builtInSetup = (id) => builtInSetups.find(({ scenario }) => scenario.id === id);
const sidesOf = ({ scenario }) => scenario.sides.map(({ id }) => id);
const compiled = (parts) =>
  setupOf(packOf({ 'trial.md': scenarioText(parts) }).scenarios[0], builtIn);

/** All that a screen draws from a view. */
function screenOf(setup, game, view, side) {
  const units = view.units.map((unit) => [game.sheet(view, unit), game.guides?.(view, unit)]);
  const { form } = new Referee(setup, { ...game, view: () => view }).menu(view, side, {});
  const questions = form.groups.map(({ field, choices }) => [field, choices()]);
  return JSON.stringify([game.headline(view), game.status(view), units, questions, form.refused]);
}

/** Plays at random, and calls `check` before every `step`th decision. */
function play(setup, decisions, step, check) {
  const [battle, roller] = [new Battle(setup, gameOf(setup)), seededRoller(1)];
  for (let count = 0; count < decisions; count++) {
    battle.rollWith(roller);
    if (battle.state.result) return;
    if (count % step === 0) check(battle);
    expect(battle.submit(randomCommand(battle, roller))).toBeUndefined();
  }
}

describe.each(builtInSetups.map((setup) => [setup.scenario.id, setup]))('%s', (_, setup) => {
  const { briefing } = setup.scenario;

  it("gives each side its own section of the briefing, and no word of the other's", () => {
    for (const side of [...sidesOf(setup), undefined]) {
      const seat = seatOf(setup, side);
      expect(seat.scenario.briefing.some((passage) => passage.side === side)).toBe(true);
      const sent = JSON.stringify(seat);
      for (const { text, side: reader = side } of briefing.filter(({ kind }) => kind !== 'heading'))
        expect(sent.includes(text), text).toBe(reader === side);
    }
  });

  it("draws the same screen, and advises the same order, from a seat's setup", () => {
    const seats = sidesOf(setup).map((side) => [side, seatOf(setup, side)]);
    play(setup, 31, 30, ({ game, state }) => {
      for (const [side, seat] of seats) {
        const [view, own] = [game.view(state, side), gameOf(seat)];
        expect(screenOf(seat, own, view, side)).toBe(screenOf(setup, game, view, side));
        if (state.prompt.side !== side) continue;
        const advice = (from) =>
          thinkThrough(PLAYERS.bot({ ...from, view, side }, seededRoller(2)));
        expect(advice({ setup: seat, game: own })).toEqual(advice({ setup, game: gameOf(setup) }));
      }
    });
  }, 60_000);
});

describe('in A Fistful of TOWs 2', () => {
  const town = builtInSetup('market-town');

  it("tells nothing of the enemy's stands or reinforcements, nor of their zone", () => {
    const { forces, reserves } = town.scenario;
    expect(reserves.length).toBeGreaterThan(0);
    const british = forces.filter(({ nation }) => nation === 'britain');
    const alone = { ...town.scenario, forces: british, reserves: [], zones: [] };
    expect(seatOf(town, 'britain')).toEqual(seatOf({ ...town, scenario: alone }, 'britain'));
    expect(seatOf(town, 'soviet').scenario.reserves).toEqual(reserves);
  });

  it("still translates a spotted enemy's name", () => {
    const { name } = town.scenario.forces.findLast((unit) => unit.nation === 'soviet' && unit.name);
    const book = new Phrasebook('it', builtIn.flatMap(wordingsOf));
    const italian = ({ scenario, rules }) => translator('it', () => '', rules, { book, scenario });
    expect(italian(seatOf(town, 'britain'))(name)).toBe(italian(town)(name));
    expect(italian(town)(name)).not.toBe(name);
  });

  it('keeps a hint from a side that it does not name, or that it would tell of a stand', () => {
    const setup = compiled({
      ruleset: 'fft2',
      map: '. . .',
      forces: ['abrams | us | m1a1 | A1', 'ambush | soviet | t-80u | C1'],
      more: `## Hints\n| When | Text |\n|-|-|
        | odds | all |\n| us odds | ours |\n| soviet odds | theirs |\n| ambush odds | stand |`,
    });
    const hintsOf = (side) => seatOf(setup, side).scenario.hints.map(({ text }) => text);
    expect(hintsOf('us')).toEqual(['all', 'ours']);
    expect(hintsOf('soviet')).toEqual(['all', 'theirs', 'stand']);
    expect(hintsOf(undefined)).toEqual([]);
  });
});

describe('in Tide of Iron', () => {
  const ambush = (id, figures) =>
    compiled({
      map: '. . . w w\n. . . w w',
      head: 'rounds: 6',
      forces: ['able | us | regular | A1', `${id} | germany | ${figures} | E1 | concealed`],
      more: `## Zones\n| Id | Hexes |\n|-|-|\n| east | E2 |
        ## Reserves\n| Id | Side | Unit | Zone | Round | State |\n|-|-|-|-|-|-|
        | ${id}-late | germany | ${figures} | east | 1 | concealed |
        | panzer | germany | panzer-iv | east | 5 | |`,
    });

  it("shows the enemy's reinforcements, but not what is concealed", () => {
    const seat = seatOf(ambush('gunners', 'machine-gun'), 'us');
    expect(seat).toEqual(seatOf(ambush('guards', 'elite, elite'), 'us'));
    expect(seat.scenario.reserves).toMatchObject([{ round: 1 }, { pieces: ['panzer-iv'] }]);
  });

  it('counts a concealed reinforcement until it comes, and not again once it is revealed', () => {
    const setup = ambush('guards', 'elite');
    const screen = gameOf(seatOf(setup, 'us'));
    const stages = new Set();
    play(setup, 200, 1, (battle) => {
      const late = battle.state.units.find(({ id }) => id === 'guards-late');
      const came = late ?? battle.state.lost.find(({ id }) => id === 'guards-late');
      if (battle.state.round > 4) return;
      const { values } = screen.status(battle.game.view(battle.state, 'us'))[1];
      expect(values.find(({ label }) => label.key === 'value.coming').value).toBe(came ? '1' : '2');
      stages.add(late?.markers.includes('concealed'));
      if (!late?.markers.includes('concealed') || battle.state.round < 3) return;
      battle.submit({ type: 'edit-unit', unit: late.id, edit: { markers: [] } });
    });
    expect(stages).toEqual(new Set([undefined, true, false]));
  });
});
