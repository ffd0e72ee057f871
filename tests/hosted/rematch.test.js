import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSave } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { Trial, trial } from '../support/battles.js';
import { hostedTable } from '../support/hosted.js';
import { ADVANCE, room, roomOf, viewOf } from '../support/room.js';

const resign = (caller) => caller.post('/api/seat/resign');
const rematch = (caller) => caller.post('/api/seat/rematch');

async function ownSeat(caller) {
  const { seats, own } = await roomOf(caller);
  return seats.find(({ id }) => id === own);
}

describe('resigning', () => {
  it.each([
    ['mill-crossing', 'germany', 'us'],
    ['ridge-road', 'us', 'soviet'],
    ['ridge-road', 'soviet', 'us'],
  ])(
    'ends %s for %s, whoever’s turn it is, in a save that opens',
    async (scenario, side, winner) => {
      const table = await room({ scenario });
      expect(await resign(table.watcher)).toMatchObject({ code: 'players-only' });
      expect(await resign(table[side])).toEqual({ ok: true });
      const result = { winner, text: { key: 'victory.resigned-to' } };
      expect((await viewOf(table.watcher)).result).toMatchObject(result);
      expect(await resign(table[winner])).toMatchObject({ code: 'battle-over' });
      const opened = openSave(await table[side].get('/api/seat/save'), gameOf);
      expect(opened.state.result).toMatchObject(result);
      expect(opened.refuseUndo(side)).toMatchObject({ code: 'undo-past-roll' });
    },
  );

  it('cannot be taken back once the secrets are out, nor be done for the enemy', async () => {
    const { us } = await room();
    const theirs = { type: 'aside', side: 'germany', aside: 'resign', answers: {} };
    expect(await us.command(theirs)).toMatchObject({ code: 'not-your-seat' });
    await us.command(ADVANCE);
    await resign(us);
    expect(await us.command({ type: 'undo', side: 'us' })).toMatchObject({ code: 'battle-over' });
    expect(await us.post('/api/seat/undo', { answer: 'ask' })).toMatchObject({
      code: 'battle-over',
    });
  });

  it('does not wait for the computer to finish thinking', async () => {
    const opponent = () => new Promise(() => {});
    const { germany } = await room({ computer: ['us'] }, { opponent });
    expect(await resign(germany)).toEqual({ ok: true });
    expect((await viewOf(germany)).result.winner).toBe('us');
  });

  it('leaves no winner among two other sides', () => {
    const forces = ['a | us | regular | A1', 'x | germany | regular | E1'];
    const { setup } = trial({ map: '. . . . .', forces }).battle;
    const sides = [...setup.scenario.sides, { id: 'britain', nations: ['britain'] }];
    const { battle } = new Trial({ ...setup, scenario: { ...setup.scenario, sides } });
    battle.submit({ type: 'aside', side: 'us', aside: 'resign', answers: {} });
    expect(battle.state.result).toEqual({
      text: expect.objectContaining({ key: 'victory.resigned' }),
    });
  });
});

describe('a rematch', () => {
  it('waits for both sides, and for a player who is away when it is made', async () => {
    const first = await room({ pace: 'turns' });
    const { links, data } = first;
    await first.us.post('/api/seat/name', { name: 'Ada' });
    expect(await rematch(first.us)).toMatchObject({ code: 'rematch-too-soon' });
    await resign(first.us);
    for (const caller of [first.us, first.watcher])
      expect(await rematch(caller)).toEqual({ ok: true });
    expect((await roomOf(first.germany)).rematch).toEqual({ sides: ['us'], isReady: false });
    const [{ token }, twin] = await Promise.all([rematch(first.germany), rematch(first.germany)]);
    expect(twin.token).toBe(token);
    await first.stop();

    const { as, host, stop } = await hostedTable({ data });
    const ada = await rematch(as(links.seats.us));
    const watcher = await rematch(as(links.watch));
    expect(await ownSeat(as(ada.token))).toMatchObject({ side: 'germany', name: 'Ada' });
    expect(await ownSeat(as(watcher.token))).toMatchObject({ id: 'watch' });
    expect((await viewOf(as(token))).standingOrders).toMatchObject([
      { side: 'us', orders: { when: '25' } },
    ]);
    expect(await as(token).command(ADVANCE)).toEqual({ ok: true });
    expect((await host.get('/api/battles')).battles).toHaveLength(2);
    await stop();
    const files = readdirSync(data, { recursive: true, withFileTypes: true }).filter((each) =>
      each.isFile(),
    );
    const stored = files
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join('');
    expect(stored).toContain('Ada');
    for (const secret of [token, ada.token, watcher.token]) expect(stored).not.toContain(secret);
  });

  it('changes the computer’s side too', async () => {
    const { us, as } = await room(
      { computer: ['germany'] },
      { opponent: () => new Promise(() => {}) },
    );
    await resign(us);
    const next = as((await rematch(us)).token);
    expect((await ownSeat(next)).side).toBe('germany');
    expect((await roomOf(next)).computer.sides).toEqual(['us']);
  });

  it('never gets round a link that the host has reissued, before or after the seat was taken', async () => {
    const { us, germany, host, as } = await room();
    await resign(us);
    await rematch(us);
    const taken = as((await rematch(germany)).token);
    const { battle } = await roomOf(taken);
    for (const [seat, old] of [
      ['seat-1', us],
      ['seat-2', germany],
    ]) {
      const { token } = await host.post(`/api/battles/${battle}/links`, { seat });
      expect(await rematch(old)).toMatchObject({ code: 'rematch-relinked' });
      expect((await ownSeat(as(token))).id).toBe(seat);
    }
    expect((await taken.call('GET', '/api/seat')).status).toBe(401);
  });

  it.each([
    [
      ['x', 'y'],
      ['x', 'y'],
    ],
    [
      ['x', 'x'],
      [undefined, undefined],
    ],
  ])('seats a team at a side whose units are in divisions %j', async (divisions, wanted) => {
    const forces = [
      'a | us | regular | A1 | | left',
      'b | us | regular | B1 | | right',
      ...divisions.map((id, n) => `g${n} | germany | regular | ${'DE'[n]}1 | | ${id}`),
    ];
    const { links, germany, as } = await room({
      trial: trial({ map: '. . . . .', forces }),
      split: ['us'],
    });
    const team = Object.values(links.divisions.us).map(as);
    await resign(germany);
    await rematch(team[0]);
    const alone = await ownSeat(as((await rematch(germany)).token));
    expect([alone.side, alone.division]).toEqual(['us', undefined]);
    for (const [index, player] of team.entries()) {
      const { side, division } = await ownSeat(as((await rematch(player)).token));
      expect([side, division]).toEqual(['germany', wanted[index]]);
    }
  });

  it('counts towards the table’s limit of battles', async () => {
    const { us, germany } = await room({}, { limits: { battles: 1 } });
    await resign(us);
    await rematch(us);
    expect(await rematch(germany)).toMatchObject({ code: 'too-many-battles' });
  });
});
