// Players at their links, against the built command.
import { expect, it } from 'vitest';
import { openSave, saveOf } from '../../src/engine/saves/save.ts';
import { gameOf } from '../../src/games/registry.ts';
import { trial } from '../support/battles.js';
import { HostingCommand, openLink } from '../support/links.js';
import { SKIRMISH } from '../support/skirmish.js';

const SMALL = {
  toi: SKIRMISH,
  fft2: {
    ruleset: 'fft2',
    head: 'rounds: 1\nyear: 1991\ntitle: Skirmish',
    map: '. . . . . f f\n. . . . . f f',
    // Nothing can see the riflemen, so no lucky shot ends it before both sides have played.
    forces: [
      'tank | us | m1a1 | A1',
      'target | soviet | t-80u | E1',
      'riflemen | soviet | soviet-infantry | G1',
    ],
  },
};

async function hosting(scenario) {
  const table = await new HostingCommand().start();
  const { battle } = trial(scenario);
  return { table, links: await table.host.post('/api/battles', { save: saveOf(battle) }) };
}

const textOf = (locator) => expect.poll(() => locator.innerText());

it.each(Object.keys(SMALL))(
  'two browsers and a watcher play %s to its end, across a killed server',
  async (game) => {
    const { table, links } = await hosting(SMALL[game]);
    const players = {};
    for (const [side, token] of Object.entries(links.seats))
      players[side] = await openLink(table.url, token);
    const watcher = await openLink(table.url, links.watch);
    const pages = [...Object.values(players), watcher];
    const offline = (state) =>
      Promise.all(pages.map((each) => each.notice('offline').waitFor({ state })));
    for (const each of pages) expect(await each.button('Save').count()).toBe(0);

    let orders = 0;
    for (let at = await watcher.atRest(); !(await watcher.page.isVisible('.st-ending')); orders++) {
      const player = players[await watcher.panel.getAttribute('data-side')];
      if (orders === 1) {
        await table.kill();
        await offline('visible');
      }
      // The second order is given while the server is dead.
      await player.followHint();
      if (orders === 1) {
        await textOf(player.notice('offline')).toContain('Your order will be sent');
        await table.start();
        await offline('hidden');
      }
      at = await player.atRest(at + 1);
      for (const each of pages) expect(await each.atRest(at)).toBe(at);
    }

    expect(orders).toBeGreaterThan(2);
    const file = await watcher.download(watcher.page.locator('[data-ending="save"]'));
    const { log, state } = openSave(JSON.parse(file), gameOf);
    expect(log.filter(({ command }) => command.type === 'decide')).toHaveLength(orders);
    expect(state.result).not.toBeNull();
    for (const each of pages) expect(await each.text()).toBe(await watcher.text());
    await pages[0].page.click('[data-ending="replay"]');
    await textOf(pages[0].page.locator('.st-replay aside')).toMatch(/Umpire.*Spectator/s);
  },
);

/** Runs in the page, which is then behind another, and keeps its notifications in `notified`. */
function inBackground() {
  window.notified = [];
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = 'default';
    static requestPermission = async () => (this.permission = 'granted');
    constructor(title, { body }) {
      window.notified.push(`${title}: ${body}`);
    }
    close() {}
  };
}

it('lets players chat, hear of their turn, agree to an undo, resign and change sides', async () => {
  const { table, links } = await hosting(SKIRMISH);
  const germany = await openLink(table.url, links.seats.germany, { prepare: inBackground });
  await textOf(germany.notice('away')).toContain('Nobody is connected for United States');
  const us = await openLink(table.url, links.seats.us);
  await germany.notice('away').waitFor({ state: 'hidden' });

  const room = await us.openRoom();
  await room.getByLabel('Your name').fill('<b>Ann');
  await room.locator('[name="chat"]').fill('<i>Good luck');
  await us.page.keyboard.press('Enter');
  const unread = germany.page.locator('.st-unread');
  await textOf(unread).toContain('<b>Ann (United States) <i>Good luck');
  await germany.page.reload();
  await unread.getByText('Good luck').click();
  await textOf(germany.page.locator('.st-people')).toMatch(/Ann \(United States\)\s+here/);
  await germany.button('Notify me of my turn').click();
  await germany.button('Close the chat').click();
  expect(await unread.innerText()).toBe('');

  const start = await us.atRest();
  while ((await us.panel.getAttribute('data-side')) === 'us')
    await us.command(() => us.followHint());
  await expect.poll(() => germany.page.title()).toBe('● Your turn · Skirmish · Germany');
  const notified = await germany.page.evaluate(() => window.notified);
  expect(notified).toEqual(['Your turn: Skirmish · Germany']);
  await germany.command(() => germany.followHint());
  const answered = await us.atRest(await germany.stateNumber());
  expect(answered).toBeGreaterThan(start);
  await us.button('Undo').click();
  await us.button('Ask the other side to allow it').click();
  await textOf(germany.notice('undo')).toContain('United States would like to take back');
  await expect.poll(() => germany.page.title()).toBe('● Your turn · Skirmish · Germany');
  await germany.button('Allow it').click();
  await us.atRest(answered + 1);
  expect(await us.panel.getAttribute('data-side')).toBe('us');

  const { token } = await table.host.post(`/api/battles/${links.id}/links`, { seat: 'umpire' });
  await textOf(us.notice('umpire')).toContain('sees every secret');
  const umpire = await openLink(table.url, token);
  expect([await umpire.counter('nest').count(), await us.counter('nest').count()]).toEqual([1, 0]);
  await table.host.post(`/api/battles/${links.id}/links`, { seat: 'umpire' });
  await textOf(umpire.page.getByRole('alert')).toContain('Ask the host for a new one');

  await germany.tool('Resign');
  await germany.button('Yes, resign').click();
  await us.button('Rematch, with sides changed').click();
  await germany.button('Accept the rematch').click();
  await expect.poll(() => us.page.title()).toBe('Skirmish · Germany');
  await expect.poll(() => germany.page.title()).toBe('● Your turn · Skirmish · United States');
  await us.page.goBack();
  await textOf(us.panel).toContain('Germany resigned');
});
