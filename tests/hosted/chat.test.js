import { expect, it, onTestFinished, vi } from 'vitest';
import { hostedTable } from '../support/hosted.js';
import { room, roomOf } from '../support/room.js';

const say = (caller, text) => caller.post('/api/seat/chat', { text });
const rename = (caller, name) => caller.post('/api/seat/name', { name });

it('gives each line to every seat as it was typed, and keeps it', async () => {
  const { us, germany, watcher, links, data, stop } = await room();
  const page = watcher.connect();
  const markup = '<img src=x onerror=alert(1)> {side} 👩‍👩‍👧';
  expect(await say(us, markup)).toEqual({ ok: true });
  await say(germany, ' one\n\ttwo\u0000\u202e three ');
  const lines = [
    { seat: 'seat-1', text: markup },
    { seat: 'seat-2', text: 'one two three' },
  ];
  await expect.poll(() => page.chat).toMatchObject(lines);
  await stop();
  const again = await hostedTable({ data });
  expect((await roomOf(again.as(links.seats.us))).chat).toMatchObject(lines);
});

it('takes no line from a watcher, and none that is empty, too long or not text', async () => {
  const { us, watcher } = await room();
  expect(await say(watcher, 'Go left')).toMatchObject({ code: 'watchers-only-read' });
  expect(await say(us, ' \n')).toMatchObject({ code: 'empty-line' });
  for (const text of ['x'.repeat(501), { key: 'hosted.umpire-seated' }])
    expect(await say(us, text)).toMatchObject({ code: 'bad-request' });
  expect(await say(us, 'x'.repeat(500))).toEqual({ ok: true });
  expect((await roomOf(us)).chat).toHaveLength(1);
});

it('holds to its limits when lines come at once, and still tells of an umpire', async () => {
  const limits = { chatRate: 3, chatLines: 5 };
  const { us, germany, host, links } = await room({}, { limits });
  const burst = async (caller) => {
    const answers = await Promise.all(['a', 'b', 'c', 'd'].map((text) => say(caller, text)));
    return answers.flatMap(({ code }) => code ?? []);
  };
  expect(await burst(us)).toEqual(['chat-too-fast']);
  expect(await burst(germany)).toEqual(['chat-full', 'chat-full']);
  await host.post(`/api/battles/${links.id}/links`, { seat: 'umpire' });
  expect((await roomOf(us)).chat.slice(5)).toMatchObject([
    { text: { key: 'hosted.umpire-seated' } },
  ]);
});

it('lets a player, and nobody else, name their own seat', async () => {
  const { us, germany, watcher } = await room();
  const page = germany.connect();
  const names = () => page.room?.seats.map(({ name }) => name);
  await rename(us, ' <b>Ada</b>\n');
  await expect.poll(names).toEqual(['<b>Ada</b>', undefined, undefined]);
  expect(await rename(watcher, 'Eve')).toMatchObject({ code: 'players-only' });
  expect(await rename(us, 'x'.repeat(41))).toMatchObject({ code: 'bad-request' });
  await rename(us, '');
  await expect.poll(names).toEqual([undefined, undefined, undefined]);
});

it('tells a player that the computer has stopped, and only the umpire why', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const opponent = async () => ({ answers: { unit: 'secret-squad' } });
  const { germany, host, links, as } = await room({ computer: ['us'] }, { opponent });
  const stopped = async (caller) => (await roomOf(caller)).computer.stopped;
  await expect.poll(() => stopped(germany)).toEqual({ key: 'hosted.computer-stopped' });
  const { token } = await host.post(`/api/battles/${links.id}/links`, { seat: 'umpire' });
  expect(JSON.stringify(await stopped(as(token)))).toContain('secret-squad');
});
