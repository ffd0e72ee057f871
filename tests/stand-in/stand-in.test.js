/* global Actor, ChatMessage, JournalEntry, Roll, Scene, canvas, foundry, game */
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openBrowser, setUp } from '../support/hosts.js';
import { startStandIn } from './index.js';

const modules = [fileURLToPath(new URL('sample', import.meta.url))];
const users = [
  { name: 'Gina', role: 'GAMEMASTER' },
  { name: 'Pat', role: 'PLAYER' },
];
let browser;
setUp(async () => (browser = await openBrowser()));

/** Runs in the page: the colour on screen at a scene point. */
function colourAt(point) {
  const { x, y } = canvas.clientCoordinatesFromCanvas(point);
  canvas.app.render();
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.drawImage(canvas.app.view, -Math.round(x), -Math.round(y));
  return context.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
}

describe.each([13, 14])('the stand-in for v%i', (generation) => {
  let world, gm, pat;
  beforeAll(async () => {
    world = await startStandIn({ browser, generation, modules, users, diceSoNice: true });
    gm = await world.join('Gina');
    pat = await world.join('Pat', { language: 'de' });
  });
  afterAll(() => world.close());

  test('runs a module for two users', async () => {
    const sheet = await gm.createActor('sample.pawn', 'Scout');
    expect(await sheet.locator('label').evaluate((node) => getComputedStyle(node).color)).toBe(
      'rgb(255, 200, 0)',
    );
    await sheet.getByLabel('Health').fill('5');
    await gm.page.keyboard.press('Tab');
    await sheet.getByLabel('Close Window').click();
    await gm.page.getByText('Deploy').click();
    await world.settle();

    // The open sheet covers the middle of the map, so the client has to pan.
    expect(await (await pat.openSheet('Scout')).getByLabel('Health').inputValue()).toBe('5');
    await pat.clickCanvas({ i: 3, j: 4 });
    expect(await pat.notifications()).toEqual(['Hex 3,4']);
    expect(await pat.dragToken('Foe', { i: 2, j: 6 })).toBeNull();
    expect(await pat.dragToken('Scout', { i: 5, j: 1 })).toBe(Infinity);
    expect(await pat.dragToken('Scout', { i: 2, j: 3 }, { via: [{ i: 2, j: 1 }] })).toBe(8);
    expect(await gm.notifications()).toEqual(['Pat moves', 'Pat moves']);
    await pat.targetToken('Foe');
    expect(await gm.page.evaluate(() => game.users.getName('Pat').targets.size)).toBe(1);

    world.rollNext([6, 5, 1]);
    await pat.clickSceneControl('roll');
    await pat.reload();
    for (const client of [gm, pat]) expect(await client.chat()).toEqual(['Rolled to-hit 6,5; 1']);
    await pat.selectToken('Scout');
    const selected = () => canvas.tokens.controlled.map(({ x, y }) => ({ x, y }));
    expect(await pat.page.evaluate(selected)).toEqual([{ x: 267, y: 200 }]);

    expect(await pat.page.evaluate(colourAt, { x: 324, y: 250 })).toBe('0,0,255');
    expect(await pat.page.evaluate(colourAt, { x: 577, y: 440 })).toBe('255,255,255');
    expect(await pat.page.evaluate(colourAt, { x: 144, y: 150 })).toBe('0,255,0');
    expect(await pat.page.evaluate(colourAt, { x: 10, y: 10 })).toBe('255,0,0');
    expect([...gm.errors, ...pat.errors]).toEqual([]);
  });

  const lastNotice = async (client) => (await client.notifications()).at(-1);

  test('has settings, menus, keys and themes', async () => {
    await gm.changeSetting('sample.pace', 'fast');
    expect(await lastNotice(pat)).toBe('Pace fast');
    expect(await pat.page.evaluate(() => game.i18n.localize('SAMPLE.Pace'))).toBe('Tempo');
    const window = await pat.openSettings();
    expect(await window.locator('label').allInnerTexts()).toEqual(['Tips']);
    await pat.changeSetting('sample.tips', true);
    expect(await pat.page.evaluate(() => game.settings.get('sample', 'tips'))).toBe(true);

    await (await gm.openSettings()).getByLabel('Pace').focus();
    await gm.pressBinding('sample.wave');
    await gm.pressSettingsMenu('sample.about');
    await gm.page.keyboard.press('w');
    await pat.pressBinding('sample.wave');
    expect([await lastNotice(gm), await lastNotice(pat)]).toEqual(['Pace fast', 'Pace fast']);
    await gm.pressBinding('sample.wave');
    expect(await lastNotice(gm)).toBe('Wave');

    for (const state of ['true', 'false']) {
      await gm.clickSceneControl('lamp');
      expect(await lastNotice(gm)).toBe(`Lamp ${state}`);
    }

    const about = gm.page.locator('#about');
    const scheme = () => about.evaluate((node) => getComputedStyle(node).colorScheme);
    expect(await about.innerText()).toContain('Loaded late');
    expect(await scheme()).toBe('dark');
    await gm.setTheme('light');
    expect(await scheme()).toBe('light');
    await about.getByLabel('Close Window').click();
  });

  test('has a token HUD, statuses and drops', async () => {
    expect(await (await pat.openHUD('Foe')).count()).toBe(0);
    const hud = await pat.openHUD('Scout');
    await hud.getByText('Hi').click();
    expect(await lastNotice(pat)).toBe('Hi Scout');
    expect(await hud.locator('.effect-control').count()).toBe(2);
    const byId = () => globalThis.CONFIG.statusEffects.pinned?.id;
    expect(await pat.page.evaluate(byId)).toBe(generation === 14 ? 'pinned' : undefined);
    const marks = () => {
      const { actor, object } = canvas.scene.tokens.getName('Scout');
      return [[...actor.statuses], object.effects.children.length];
    };
    await pat.toggleStatus('Scout', 'pinned');
    expect(await lastNotice(gm)).toBe('Scout: Pinned');
    expect(await gm.page.evaluate(marks)).toEqual([['pinned'], 1]);
    await pat.toggleStatus('Scout', 'pinned');
    expect(await gm.page.evaluate(marks)).toEqual([[], 0]);

    await gm.dropActor('Scout', { i: 4, j: 2 });
    expect(await lastNotice(gm)).toBe('Actor at 4,2');
    const dropped = await gm.page.evaluate(async () => {
      const token = canvas.scene.tokens.contents.at(-1);
      await token.actor.update({ 'system.health': 1 });
      await token.delete();
      const health = [token.actor, token.baseActor].map(({ system }) => system.health);
      return { ...canvas.grid.getOffset(token.getCenterPoint()), health };
    });
    expect(dropped).toEqual({ i: 4, j: 2, health: [1, 5] });
  });

  test('shows a message once its dice have landed', async () => {
    const land = await pat.holdDice();
    world.rollNext([4]);
    await gm.page.evaluate(async () => {
      const roll = await new Roll('1d6').evaluate();
      roll.dice[0].options.appearance = { background: '#ff0000' };
      await ChatMessage.create({ content: '<b>Red</b>', rolls: [roll] });
    });
    expect(await pat.dice()).toMatchObject([{ result: 4, appearance: { background: '#ff0000' } }]);
    const message = pat.page.locator('.chat-message').last();
    expect(await message.getAttribute('class')).toContain('dsn-hide');
    await pat.page.evaluate(() => {
      const { id } = game.messages.contents.at(-1);
      game.dice3d
        .waitFor3DAnimationByMessageID(id)
        .then(() => game.clipboard.copyPlainText('Landed'));
    });
    expect(await pat.clipboard()).toBeUndefined();
    await land();
    expect(await pat.clipboard()).toBe('Landed');
    expect(await message.getAttribute('class')).not.toContain('dsn-hide');
  });

  test('serves uploads, saves files and shows journals', async () => {
    const uploaded = await gm.page.evaluate(async () => {
      const picker = foundry.applications.apps.FilePicker.implementation;
      const upload = (name) => picker.upload('data', 'maps', new File(['text'], name));
      const early = await upload('a b.txt');
      await picker.createDirectory('data', 'maps');
      const { path } = await upload('a b.txt');
      return [early, await upload('a.zip'), path, await (await fetch(path)).text()];
    });
    expect(uploaded).toEqual([false, false, 'maps/a%20b.txt', 'text']);
    await gm.page.evaluate(() => {
      const callback = game.modules.get('sample').api.say;
      new foundry.applications.apps.FilePicker.implementation({ callback }).render({ force: true });
    });
    await gm.page.locator('#file-picker').getByText('a b.txt').click();
    expect(await lastNotice(gm)).toBe('maps/a%20b.txt');
    const choose = () => {
      const input = Object.assign(document.createElement('input'), { type: 'file' });
      const { say } = game.modules.get('sample').api;
      input.onchange = () => foundry.utils.readTextFromFile(input.files[0]).then(say);
      input.click();
    };
    const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('Chosen') };
    await gm.chooseFiles(() => gm.page.evaluate(choose), file);
    expect(await lastNotice(gm)).toBe('Chosen');
    const save = () => foundry.utils.saveDataToFile('{}', 'application/json', 'a.json');
    expect(await gm.download(() => gm.page.evaluate(save))).toMatchObject({
      name: 'a.json',
      text: '{}',
    });

    await gm.page.evaluate(async () => {
      const pages = [{ name: 'Orders', text: { content: '<p onclick="x()">Hold</p>' } }];
      await JournalEntry.create({ name: 'Briefing', pages, ownership: { default: 2 } });
    });
    const sheet = await pat.openSheet('Briefing', 'journal');
    expect(await sheet.locator('.journal-page-content').innerHTML()).toBe('<p>Hold</p>');
    await sheet.getByLabel('Close Window').click();
    expect([...gm.errors, ...pat.errors]).toEqual([]);
  });

  test('merges objects, replaces arrays, and deletes as its generation does', async () => {
    const v14 = generation === 14;
    await gm.page.evaluate(async (operators) => {
      const { scene } = canvas;
      const data = { kept: 1, gone: 2, unset: 3, list: [1, 2], whole: { old: 1 } };
      await scene.setFlag('sample', 'data', data);
      await scene.setFlag('sample', 'data', { 'a.b': 1 });
      await scene.update({ 'flags.sample.data.list': [3] });
      await scene.unsetFlag('sample', 'data.unset');
      const changes = operators
        ? { gone: globalThis._del, whole: globalThis._replace({ fresh: 1 }) }
        : { '-=gone': null, '==whole': { fresh: 1 } };
      await scene.setFlag('sample', 'data', changes);
    }, v14);
    await world.settle();
    const data = { kept: 1, list: [3], a: { b: 1 }, whole: { fresh: 1 } };
    expect(await pat.page.evaluate(() => canvas.scene.getFlag('sample', 'data'))).toEqual(data);
    expect(world.documents('Scene')[0].flags.sample).toEqual({ data });
  });

  test('sanitises a message when it is made or changed, and shows a whisper to its readers', async () => {
    const second = await gm.page.evaluate(async () => {
      const content =
        '<b data-a="1" onclick="x()">A</b><script>x()</script><style></style><svg></svg>';
      const data = { _id: 'chosen0000000000', content, whisper: [game.userId] };
      const message = await ChatMessage.create(data, { keepId: true });
      await message.update({ flavor: '<a href="javascript:x()">B</a><canvas></canvas>' });
      return ChatMessage.create(data, { keepId: true }).catch((error) => error.message);
    });
    expect(second).toContain('already exists');
    const html = async () => (await game.messages.contents.at(-1).renderHTML()).textContent;
    expect(await gm.page.evaluate(html)).toBe('GinaBA');
    const stored = world.documents('ChatMessage').at(-1);
    expect(stored).toMatchObject({ content: '<b data-a="1">A</b>', flavor: '<a>B</a>' });
    expect(await gm.chat()).toContain('A');
    expect(await pat.chat()).not.toContain('A');
  });

  test('keeps players still in a pause, and draws a padded scene with its background', async () => {
    await gm.page.evaluate(() => game.togglePause(true, { broadcast: true }));
    expect(await pat.dragToken('Scout', { i: 3, j: 3 })).toBeNull();
    await gm.page.evaluate(async (v14) => {
      const copy = await Scene.create({ ...canvas.scene.toObject(), name: 'Copy', padding: 0.1 });
      await (v14 ? copy.initialLevel : copy).update({
        'background.src': 'modules/sample/pawn.svg',
      });
    }, generation === 14);
    await world.settle();
    const view = () => [canvas.scene.name, game.scenes.active.name, canvas.primary.children.length];
    expect(await pat.page.evaluate(view)).toEqual(['Copy', 'Copy', 4]);
    // Under the sample's art. 70 pixels of padding round up to one row of 100.
    await pat.page.evaluate(() =>
      canvas.primary.children.find((one) => 'sortLayer' in one && one.sortLayer === 100).destroy(),
    );
    expect(await pat.page.evaluate(() => canvas.dimensions.sceneY)).toBe(100);
    expect(await pat.page.evaluate(colourAt, { x: 490, y: 380 })).toBe('0,0,255');
    expect([...gm.errors, ...pat.errors]).toEqual([]);
  });

  test('refuses what it does not know or Foundry would not allow', async () => {
    const refusals = [
      [() => game.nonsense, 'game.nonsense is not a known API'],
      [() => foundry.utils.nonsense, 'foundry.utils.nonsense'],
      [() => canvas.tokens.placeables[0].nonsense, 'Token.nonsense'],
      [() => game.actors.getName('Scout').data, 'Actor.data'],
      [() => globalThis.Dialog, 'deprecated'],
      [() => Actor.create({ name: 'A', type: 'pawn' }), 'declares the type'],
      [() => game.actors.getName('Scout').update({ 'system.health': -1 }), 'out of range'],
      [() => canvas.scene.setFlag('sample', 'turn', 1), 'lacks permission'],
      [() => game.keybindings.register('sample', 'late', { name: 'Late' }), 'after the init hook'],
      generation === 14
        ? [() => game.user.update({ 'flags.sample.-=a': null }), 'deprecated']
        : [() => foundry.data.operators, 'foundry.data.operators'],
      generation === 14
        ? [() => Scene.create({ name: 'A', background: {} }), 'background is not in the schema']
        : [() => Scene.create({ name: 'A', levels: [] }), 'levels is not in the schema'],
    ];
    for (const [attempt, message] of refusals) {
      await expect(pat.page.evaluate(attempt)).rejects.toThrow(message);
    }
    expect(pat.errors).toHaveLength(refusals.length);
  });

  test('lets a player write only what is theirs', async () => {
    const own = [
      () => game.actors.getName('Scout').update({ 'system.health': 2 }),
      () => canvas.scene.tokens.getName('Scout').update({ rotation: 60 }),
      () => game.user.setFlag('sample', 'seen', true),
      () => game.messages.contents[0].delete(),
    ];
    const forbidden = [
      () => Actor.create({ name: 'Mine', type: 'sample.pawn' }),
      () => game.actors.getName('Scout').delete(),
      () => game.actors.getName('Scout').update({ 'ownership.default': 0 }),
      () => canvas.scene.createEmbeddedDocuments('Token', [{ name: 'Mine' }]),
      () => canvas.scene.tokens.getName('Foe').update({ rotation: 60 }),
      () => canvas.scene.tokens.getName('Scout').delete(),
      () => game.journal.getName('Briefing').setFlag('sample', 'log', 1),
      () =>
        game.journal
          .getName('Briefing')
          .createEmbeddedDocuments('JournalEntryPage', [{ name: 'Mine' }]),
      () => game.settings.set('sample', 'pace', 'slow'),
      () => game.user.update({ role: 4 }),
      () => ChatMessage.create({ author: game.users.activeGM.id }),
      () => game.messages.contents[0].update({ content: 'Mine' }),
    ];
    const before = world.writes.length;
    for (const write of own) await pat.page.evaluate(`(${write})().then(() => {})`);
    for (const write of forbidden) {
      await expect(pat.page.evaluate(write), String(write)).rejects.toThrow('lacks permission');
    }
    expect(world.writes.length - before).toBe(own.length);
  });
});

test("a game system can refuse a module's actors", async () => {
  const system = { id: 'pf2e', refusesModuleTypes: true };
  const world = await startStandIn({ browser, generation: 14, modules, system });
  const { page } = await world.join('Gamemaster', { canvas: false });
  expect(await page.evaluate(() => [game.system.id, game.version])).toEqual(['pf2e', '14.366']);
  const create = () => Actor.create({ name: 'A', type: 'sample.pawn' });
  await expect(page.evaluate(create)).rejects.toThrow('does not support');
  await world.close();
});
