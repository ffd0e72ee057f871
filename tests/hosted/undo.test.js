import { describe, expect, it } from 'vitest';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { random } from '../../src/bot/random.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { refusal } from '../../src/engine/refusal.ts';
import { openSave } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Refused } from '../../tools/server/refused.ts';
import { refuseFreeUndo } from '../../tools/server/undo-rules.ts';
import { fight as standFight } from '../fft2-combat/support.js';
import { builtInSetups, Trial } from '../support/battles.js';
import { hostedTable } from '../support/hosted.js';
import { ADVANCE, decide, passOf, room, roomOf, viewOf } from '../support/room.js';
import { de, fight, move, RIFLES, us as american } from '../toi/shorthand.js';

const UNDO = { type: 'undo', side: 'us' };
const answer = (caller, word, more) => caller.post('/api/seat/undo', { answer: word, ...more });
const SHOT = decide('us', { unit: 'a', action: 'concentrated-fire', target: 'x' });
const duel = () => fight({ forces: [american('a', RIFLES, 'A1'), de('x', RIFLES, 'D1')] });

/** The Americans have given one order, and the Germans have answered with one. */
async function answered(options) {
  const table = await room({}, options);
  const before = await viewOf(table.us);
  await table.us.command(passOf('us'));
  const order = decide('germany', { unit: 'reserve', action: 'fatigue' });
  expect(await table.germany.command(order)).toEqual({ ok: true });
  return { ...table, before };
}

describe('an undo without consent', () => {
  it('takes back a move that nobody has answered', async () => {
    const { us } = await room();
    const before = await viewOf(us);
    await us.command(ADVANCE);
    expect(await us.command(UNDO)).toEqual({ ok: true });
    expect(await viewOf(us)).toEqual(before);
  });

  it('stops at the other side’s answer, however it is put', async () => {
    const { us } = await answered();
    const undos = [UNDO, { ...UNDO, force: true }, { type: 'undo' }, { ...UNDO, side: 'germany' }];
    const codes = [];
    for (const undo of undos) codes.push((await us.command(undo)).code);
    expect(codes).toEqual(['undo-not-yours', 'gm-only', 'gm-only', 'not-your-seat']);
  });

  it('stops at a roll', async () => {
    const trial = duel();
    trial.order(SHOT.answers).sixes(0, 0);
    const { us } = await room({ trial });
    expect(await us.command(UNDO)).toMatchObject({ code: 'undo-past-roll' });
  });

  it('stops where a standing order has held fire, and not where a player has yet to answer', async () => {
    const undoOf = async (when) => {
      const trial = fight({
        forces: [american('a', 'sherman', 'A1'), de('x', 'panzer-iv', 'G1', 'op-fire')],
      });
      trial.battle.submit({
        type: 'aside',
        side: 'germany',
        aside: 'standing-orders',
        answers: { when },
      });
      const { us } = await room({ trial: move(trial, 'a', 'C1') });
      return us.command(UNDO);
    };
    expect(await undoOf('never')).toMatchObject({ code: 'undo-answered' });
    expect(await undoOf('ask')).toEqual({ ok: true });
  });

  it('is refused for a stand in sight that held its fire, and never for a hidden one', () => {
    const after = (...watchers) => {
      const trial = standFight(['t | soviet | t-80u | A3 | facing-e', ...watchers], {
        size: [30, 5],
        ground: { U3: 'l' },
      }).until('soviet: movement');
      trial.battle.submit({
        type: 'aside',
        side: 'us',
        aside: 'stand-orders',
        answers: { when: 'never' },
      });
      trial.order({ unit: 't', hex: 'C3' });
      const seen = trial.game.view(trial.state, 'soviet').units.map(({ id }) => id);
      expect(trial.battle.refuseUndo('soviet')).toBeUndefined();
      return [seen, refuseFreeUndo(trial.battle, 'soviet')?.code];
    };
    const watcher = (hex) => `w | us | m1a1 | ${hex} | overwatch, facing-w`;
    expect(after(watcher('K3'))).toEqual([['t', 'w'], 'undo-answered']);
    expect(after(watcher('U3'))).toEqual([['t'], undefined]);
  });

  it('is as free as at one screen where nothing is hidden and no standing orders are given', () => {
    const { battle } = new Trial(
      builtInSetups.find(({ scenario }) => scenario.id === 'mill-crossing'),
    );
    const roller = seededRoller(1);
    let free = 0;
    while (!battle.state.result && battle.stateNumber < 120) {
      const { side } = battle.state.prompt;
      battle.submit(decide(side, thinkThrough(random(playerViewOf(battle, side), roller)).answers));
      battle.rollWith(roller);
      if (battle.state.result || battle.refuseUndo(side)) continue;
      expect(refuseFreeUndo(battle, side)).toBeUndefined();
      free++;
    }
    expect(free).toBeGreaterThan(20);
  });
});

describe('an undo by consent', () => {
  it('is asked of the other side, outlasts a restart, and leaves a save that opens', async () => {
    const first = await answered();
    const page = first.watcher.connect();
    expect(await answer(first.us, 'ask')).toEqual({ ok: true });
    const request = { side: 'us', stateNumber: 3, commands: 2, rolls: 0, awaited: ['germany'] };
    await expect.poll(() => page.room?.undo).toEqual(request);
    expect(await answer(first.us, 'agree')).toMatchObject({ code: 'no-undo-asked' });
    expect(await answer(first.watcher, 'agree')).toMatchObject({ code: 'players-only' });
    expect(await answer(first.germany, 'ask')).toMatchObject({ code: 'undo-asked' });
    await first.stop();

    const { as } = await hostedTable({ data: first.data });
    const [us, germany] = [as(first.links.seats.us), as(first.links.seats.germany)];
    const both = await Promise.all([answer(germany, 'agree'), answer(germany, 'agree')]);
    expect(both.filter(({ ok }) => ok)).toHaveLength(1);
    expect(await viewOf(us)).toEqual(first.before);
    expect((await roomOf(us)).undo).toBeUndefined();
    const { updates } = await germany.get('/api/seat?since=3');
    expect(updates.flatMap(({ happenings }) => happenings)).toMatchObject([
      { text: { key: 'log.undone-by-consent', args: { commands: 2, rolls: 0 } } },
    ]);
    await us.post('/api/seat/resign');
    expect(openSave(await us.get('/api/seat/save'), gameOf).stateNumber).toBe(6);
  });

  it('is one write, which is made at the next start if the table stopped before it', async () => {
    const first = await answered();
    await answer(first.us, 'ask');
    const { database } = first.battles;
    const write = database.write.bind(database);
    const tried = [];
    database.write = (changes) => {
      const entries = changes.filter(({ kind }) => kind === 'entry');
      if (entries.length === 0) return write(changes);
      tried.push(entries.length);
      return Promise.reject(new Refused(507, refusal('not-stored')));
    };
    expect(await answer(first.germany, 'agree')).toMatchObject({ code: 'not-stored' });
    expect(tried).toEqual([2]);
    expect((await first.us.get('/api/seat')).stateNumber).toBe(3);
    await first.stop();

    const us = (await hostedTable({ data: first.data })).as(first.links.seats.us);
    expect(await viewOf(us)).toEqual(first.before);
    expect((await roomOf(us)).undo).toBeUndefined();
  });

  it('takes back an order with its roll', async () => {
    const trial = duel();
    const before = trial.game.view(trial.state, 'us');
    trial.order(SHOT.answers).sixes(0, 0);
    const { us, germany } = await room({ trial });
    await answer(us, 'ask');
    expect((await roomOf(germany)).undo).toMatchObject({ commands: 1, rolls: 1 });
    expect(await answer(germany, 'agree')).toEqual({ ok: true });
    expect(await viewOf(us)).toEqual(before);
  });

  it('lapses when play goes on, and an answer to it does not count for a later one', async () => {
    const { us, germany } = await answered();
    await answer(us, 'ask');
    await germany.command(decide('germany', { unit: 'guard', action: 'fatigue' }));
    expect((await roomOf(us)).undo).toBeUndefined();
    expect(await answer(germany, 'agree')).toMatchObject({ code: 'no-undo-asked' });
    await answer(us, 'ask');
    expect(await answer(germany, 'agree', { stateNumber: 3 })).toMatchObject({ code: 'stale' });
    expect((await roomOf(us)).undo).toMatchObject({ stateNumber: 4, commands: 3 });
  });

  it('can be withdrawn and asked again, but not once it is refused', async () => {
    const { us, germany } = await answered();
    await answer(us, 'ask');
    await answer(us, 'refuse');
    expect(await answer(germany, 'agree')).toMatchObject({ code: 'no-undo-asked' });
    expect(await answer(us, 'ask')).toEqual({ ok: true });
    await answer(germany, 'refuse');
    const { undo, chat } = await roomOf(us);
    expect([undo, chat.map(({ text }) => text.key)]).toEqual([undefined, ['hosted.undo-refused']]);
    expect(await answer(us, 'ask')).toMatchObject({ code: 'undo-refused' });
    expect((await us.get('/api/seat')).stateNumber).toBe(3);
  });

  it('needs an order to take back', async () => {
    const { us } = await room({ pace: 'turns' });
    expect(await answer(us, 'ask')).toMatchObject({ code: 'nothing-to-undo' });
  });

  it('is given by the computer, unless dice would be rolled again', async () => {
    const opponent = async ({ view }) =>
      view.prompt.task.type === 'action-turn'
        ? { answers: { play: 'pass' } }
        : new Promise(() => {});
    const trial = duel();
    const { us } = await room({ trial, computer: ['germany'] }, { opponent });
    const before = await viewOf(us);
    const { stateNumber } = trial.battle;
    await us.command(passOf('us'));
    await expect
      .poll(async () => (await us.get('/api/seat')).stateNumber)
      .toBeGreaterThan(stateNumber + 1);
    expect(await answer(us, 'ask')).toEqual({ ok: true });
    expect(await viewOf(us)).toEqual(before);
    expect(await us.command(SHOT)).toEqual({ ok: true });
    expect(await answer(us, 'ask')).toMatchObject({ code: 'computer-refuses' });
  });
});
