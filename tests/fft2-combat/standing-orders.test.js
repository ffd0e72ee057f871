import { describe, expect, it } from 'vitest';
import { Battle } from '../../src/engine/battle/battle.ts';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { fight } from './support.js';

function give(battle, side, answers) {
  const command = { type: 'aside', aside: 'stand-orders', side, answers };
  expect(battle.battle.submit(command)).toBeUndefined();
  return battle;
}

const firers = ({ state }) => state.prompt.task.attack.shots.map(({ firer }) => firer);

/** The T-80 comes out from behind a wood in C1, and is seen from B3 on. */
function ambush(...watchers) {
  const ground = { B1: 'f', B2: 'f', C1: 'f' };
  const forces = ['t | soviet | t-80u | A1 | facing-e', ...watchers];
  return fight(forces, { ground }).until('soviet: movement');
}
const DRIVE = { unit: 't', via: ['A3'], hex: 'D3' };
const watcher = (id, hex, unit = 'm1a1') => `${id} | us | ${unit} | ${hex} | overwatch, facing-w`;

describe('overwatch at a move', () => {
  it('asks in each hex, or once with Hold for this move', () => {
    const battle = ambush(watcher('a', 'K3')).order(DRIVE);
    expect(battle.order({ play: 'done' }).asks).toBe('us: overwatch');
    expect(battle.order({ play: 'let-pass' }).asks).toBe('soviet: movement');
    expect(battle.hexOf('t')).toBe('D3');
  });

  it('never asks a side that will not fire', () => {
    const battle = give(ambush(watcher('a', 'K3')), 'us', { when: 'never' }).order(DRIVE);
    expect([battle.asks, battle.hexOf('t')]).toEqual(['soviet: movement', 'D3']);
  });

  it('fires one stand at a time, and keeps the rest when the first destroys the mover', () => {
    const battle = ambush(watcher('a', 'K3'), watcher('b', 'K3'));
    give(battle, 'us', { when: 'always' }).order(DRIVE);
    expect(firers(battle)).toEqual(['a']);
    battle.battle.rollWith(() => 6);
    expect([battle.fate('t'), battle.is('b', 'fired')]).toEqual(['destroyed', false]);
  });

  it('fires the next stand when the first misses', () => {
    const battle = ambush(watcher('a', 'K3'), watcher('b', 'K3'));
    expect(firers(give(battle, 'us', { when: 'always' }).order(DRIVE).all(1))).toEqual(['b']);
  });

  it('puts a stand’s own order before its side’s, until it is told to follow the side again', () => {
    const battle = give(ambush(watcher('a', 'K3'), watcher('b', 'K3')), 'us', { when: 'never' });
    give(battle, 'us', { unit: 'a', when: 'always' });
    give(battle, 'us', { unit: 'b', when: 'always' });
    give(battle, 'us', { unit: 'a', when: 'side' }).order(DRIVE);
    expect(firers(battle)).toEqual(['b']);
    expect(battle.all(1).asks).toBe('soviet: movement');
  });

  it('leaves a stand that must never fire out of Fire at will', () => {
    const battle = ambush(watcher('a', 'K3'), watcher('b', 'K3'));
    give(battle, 'us', { unit: 'a', when: 'never' }).order(DRIVE).order({ play: 'at-will' });
    expect(firers(battle)).toEqual(['b']);
  });

  it('gives no orders to an enemy stand', () => {
    const answers = { unit: 't', when: 'never' };
    const { battle } = ambush(watcher('a', 'K3')).order(DRIVE);
    const refused = battle.submit({ type: 'aside', aside: 'stand-orders', side: 'us', answers });
    expect(refused.code).toBe('not-a-choice');
  });

  it('keeps the orders in a save, and out of the enemy’s feed', () => {
    const [one, other] = ['never', '50'].map((when) =>
      give(ambush(watcher('a', 'K3')), 'us', { unit: 'a', when }),
    );
    const feedFor = ({ battle }) => JSON.stringify(feedOf(battle, 'soviet'));
    expect(feedFor(one)).toBe(feedFor(other));
    const reopened = openSave(JSON.parse(JSON.stringify(saveOf(one.battle))), gameOf);
    reopened.submit({ type: 'decide', side: 'soviet', answers: DRIVE });
    expect(reopened.state.prompt.task.type).toBe('movement');
  });
});

describe('the least chance of an effect', () => {
  // Any hit on infantry pins or breaks it, so the chance is that of one hit or more.
  const rifles = () =>
    fight(['s | soviet | soviet-infantry | B3 | fired', watcher('a', 'D3', 'us-infantry')], {
      ground: { B3: 't' },
    });

  it.each(['25', '50', '75'])('of %s in a hundred fires only above it', (when) => {
    const battle = rifles();
    const [{ count, hitOn }] = battle.form({ unit: 'a', target: 's' }).forecast().pools;
    const chance = 1 - ((hitOn - 1) / 6) ** count;
    expect(chance).toBeGreaterThan(0.25);
    expect(chance).toBeLessThanOrEqual(0.75);
    const fires = chance > Number(when) / 100;
    expect(give(battle, 'us', { when }).asks).toBe(fires ? 'us: dice' : 'soviet: movement');
  });
});

describe('a question with no useful answer', () => {
  /** Infantry that has been hit and has passed its check: more hits could only pin it again (5.3). */
  function pinned(prepare) {
    const watchers = ['a', 'b'].map((id) => watcher(id, 'D3', 'us-infantry'));
    const battle = fight(['s | soviet | soviet-infantry | B3 | fired', ...watchers]).forPeople();
    prepare?.(battle);
    battle.order({ unit: 'a', target: 's' }).sixes(1).order({ play: 'done' }).all(6);
    expect(battle.is('s', 'pinned')).toBe(true);
    return battle.order({ play: 'done' });
  }

  it('is not asked', () => {
    expect(pinned().asks).toBe('soviet: fire');
  });

  it('is asked of a side that wants it', () => {
    expect(pinned((battle) => give(battle, 'us', { idle: 'ask' })).asks).toBe('us: overwatch');
  });

  it('is not asked in a script’s battle either, once the side has said so', () => {
    const scripted = (trial) => {
      trial.battle = new Battle(trial.battle.setup, trial.game);
      give(trial, 'us', { idle: 'skip' });
    };
    expect(pinned(scripted).asks).toBe('soviet: fire');
  });

  it('is still not asked once the battle has been saved and opened', () => {
    const reopen = (trial) => {
      trial.battle = openSave(JSON.parse(JSON.stringify(saveOf(trial.battle))), gameOf);
    };
    expect(pinned(reopen).asks).toBe('soviet: fire');
  });

  it('is not asked in the Movement Phase of a side whose stands are all yet to come', () => {
    const more = `## Sides\n\n| Side |\n|-|\n| us |\n| soviet |\n
      ## Zones\n\n| Zone | Hexes |\n|-|-|\n| west | A1 |\n
      ## Reserves\n\n| Id | Side | Unit | Zone | Round |\n|-|-|-|-|-|\n| a | us | m1a1 | west | 1 |`;
    const battle = fight(['t | soviet | t-80u | K3'], { more }).forPeople();
    expect(battle.asks).toBe('soviet: movement');
    expect(battle.order({ play: 'done' }).asks).toBe('us: deploy');
  });
});

describe('the other questions of the enemy’s turn', () => {
  it('answers the enemy’s Fire Phase with all its stands together (12.3)', () => {
    const battle = ambush(watcher('a', 'K3'), watcher('b', 'K3')).order(DRIVE);
    battle.until('soviet: fire');
    give(battle, 'us', { when: 'always' }).order({ play: 'done' });
    expect(firers(battle)).toEqual(['a', 'b']);
  });

  it.each([
    ['always', 'facing-nw'],
    ['never', 'facing-e'],
  ])('pivots %s', (pivot, facing) => {
    const battle = fight(['b | us | m1a1 | H3', 'a | soviet | t-80u | E5 | facing-e']);
    give(battle, 'soviet', { pivot }).order({ unit: 'b', hex: 'C2' }).order({ play: 'done' });
    expect([battle.asks, battle.is('a', facing)]).toEqual(['us: fire', true]);
  });

  it('fires at will in close combat', () => {
    const battle = fight(['a | us | m1a1 | B3', 'b | soviet | t-80u | E3']);
    give(battle, 'soviet', { close: 'at-will' }).order({ unit: 'a', hex: 'D3' });
    expect(firers(battle.order({ play: 'done' }))).toEqual(['b']);
    expect(battle.all(1).asks).toBe('us: close');
  });

  it.each([
    ['H3', 'soviet: dice'],
    ['A3', 'us: land'],
  ])('lets a barrage on %s land unasked only if no friend is under it', (hex, asks) => {
    const forces = ['eye | us | observer | A3', 'p | us | sp-155mm | off-map'];
    const battle = fight([...forces, 's | soviet | soviet-infantry | H3 | fired']);
    give(battle, 'us', { land: 'plotted' }).order({ hex }).until('soviet: movement');
    expect(battle.order({ play: 'done' }).asks).toBe(asks);
  });

  it('sets them all at once, and takes them all back', () => {
    const battle = give(ambush(watcher('a', 'K3')), 'us', { unit: 'a', when: 'never' });
    const orders = () => battle.state.standingOrders[0].orders;
    give(battle, 'us', { for: 'quickest' });
    expect(orders()).toMatchObject({ when: '25', pivot: 'always', stands: [{ id: 'a' }] });
    give(battle, 'us', { for: 'ask-all' });
    expect(battle.order(DRIVE).asks).toBe('us: overwatch');
  });
});
