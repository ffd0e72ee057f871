// The same world and clients on a licensed server. It has never been run against one: the tests
// point it at the stand-in. The join page is filled in as foundry-playwright does.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../client.js';
import { DEFAULT_USERS, presetSettings, VIEWPORT } from '../pages.js';
import { readModule } from '../server/manifest.js';
import { installDriver } from './driver.js';
import { prepare, remove, restore, survey, TYPES } from './housekeeping.js';

const SETTLE_MS = 60_000;
const at = (url, path) => `${url.replace(/\/(game|join)?\/?$/, '')}/${path}`;

function standInOnly(holder, names) {
  for (const name of names.split(' ')) {
    const get = () => {
      throw new Error(`Only the stand-in has "${name}". Skip this test unless IS_STAND_IN.`);
    };
    Object.defineProperty(holder, name, { get });
  }
  return holder;
}

export async function generationAt(url) {
  try {
    const { active, version } = await (await fetch(at(url, 'api/status'))).json();
    if (!active) throw new Error('no world is running');
    return Number.parseInt(version);
  } catch (cause) {
    throw new Error(`FOUNDRY_URL names ${url}, which is not ready: ${cause.message}.`, { cause });
  }
}

async function logIn(page, url, name, password) {
  await page.goto(at(url, 'join'));
  const who = page.locator('select[name="userid"], #join-username');
  if (await who.evaluate(({ localName }) => localName === 'select')) {
    await who.selectOption({ label: name });
  } else await who.fill(name);
  await page.fill('input[name="password"]', password);
  await page.click('button[name="join"]');
  // Foundry may also complain there of the browser, which stops nothing.
  const refusal = page.locator('.notification.error', { hasText: /password|user/i });
  await refusal.or(page.locator('body.game')).first().waitFor({ state: 'attached' });
  if (!page.url().endsWith('/game')) {
    throw new Error(`${name} could not log in: ${await refusal.first().innerText()}`);
  }
}

export async function startLicensed(url, options) {
  const { browser, modules = [], users = DEFAULT_USERS, language, system, diceSoNice } = options;
  if (system || diceSoNice) throw new Error('Only the stand-in takes "system" and "diceSoNice".');
  const { env } = process;
  const keeper = env.FOUNDRY_GM ?? 'Gamemaster';
  const password = env.FOUNDRY_USER_PASSWORD ?? randomUUID();
  const quietMs = Number(env.FOUNDRY_QUIET_MS ?? 300);
  const generation = await generationAt(url);
  const contexts = new Map();
  const created = new Set();
  const script = { faces: [], used: 0 };
  let lastTraffic = 0;
  let before;

  const pages = () => [...contexts.values()].flatMap((context) => context.pages());
  // A page that is loading counts as busy, and will ask for the script itself.
  const askAll = (method, value) =>
    Promise.all(
      pages().map((page) =>
        page
          .evaluate(([name, argument]) => globalThis.testDriver?.[name](argument), [method, value])
          .catch(() => !page.isClosed()),
      ),
    );

  function hear({ created: document, used }) {
    if (document) created.add(`${document.type}.${document.id}`);
    if (used > script.used) {
      script.used = used;
      askAll('script', script);
    }
    return script;
  }

  /** A user who is online cannot log in again, so a second window shares the first one's session. */
  async function contextOf(name) {
    if (contexts.get(name)?.pages().length) return contexts.get(name);
    await contexts.get(name)?.close();
    const context = await browser.newContext({ viewport: VIEWPORT });
    await context.exposeFunction('reportToTest', hear);
    await context.addInitScript(installDriver, TYPES);
    contexts.set(name, context);
    return context;
  }

  async function leaveAll() {
    await Promise.all([...contexts.values()].map((context) => context.close()));
    contexts.clear();
  }

  async function asKeeper(work) {
    try {
      await work((await world.join(keeper, { canvas: false })).page);
      await world.settle();
    } finally {
      await leaveAll();
    }
  }

  const world = {
    isStandIn: false,
    url,
    generation,

    async join(name, settings = {}) {
      if (name !== keeper && !users.some((user) => user.name === name)) {
        throw new Error(`This world has no user named ${name}.`);
      }
      const context = await contextOf(name);
      const page = await context.newPage();
      const client = new Client(world, page);
      const note = () => (lastTraffic = Date.now());
      page.on('request', note).on('requestfinished', note);
      page.on('websocket', (socket) => socket.on('framesent', note).on('framereceived', note));
      page.setDefaultTimeout(SETTLE_MS);
      await presetSettings(page, { language, ...settings });
      const secret = name === keeper ? (env.FOUNDRY_GM_PASSWORD ?? '') : password;
      if (context.pages().length > 1) await page.goto(at(url, 'game'));
      else await logIn(page, url, name, secret);
      await client.ready();
      return standInOnly(client, 'cutOff reconnect holdNextWrite loseNextWrite dice holdDice');
    },

    async rollNext(faces) {
      script.faces.push(...faces);
      await askAll('script', script);
    },

    /** The server does not say when it is done, so wait for a silence. */
    async settle() {
      const start = (lastTraffic = Date.now());
      do {
        if (Date.now() - start > SETTLE_MS) throw new Error('The clients never come to rest.');
        await sleep(quietMs / 3);
        if ((await askAll('isBusy')).some(Boolean)) lastTraffic = Date.now();
      } while (Date.now() - lastTraffic < quietMs);
    },

    /** Deletes what the run's own pages created, and nothing that was there before. */
    async close() {
      await leaveAll();
      await asKeeper(async (page) => {
        for (const type of TYPES) {
          const ids = [...created]
            .filter((uuid) => uuid.startsWith(`${type}.`) && !before.ids.includes(uuid))
            .map((uuid) => uuid.split('.')[1]);
          if (!ids.length) continue;
          await page.evaluate(remove, { type, ids });
          await world.settle();
        }
        await page.evaluate(restore, before);
      });
    },
  };

  await asKeeper(async (page) => {
    before = await page.evaluate(survey, TYPES);
    const wanted = modules.map((folder) => readModule(folder, generation).manifest);
    const missing = wanted.find(({ id, version }) => !before.modules.includes(`${id} ${version}`));
    if (missing) {
      throw new Error(
        `Install and enable ${missing.id} ${missing.version} in the world at ${url}.`,
      );
    }
    const other = before.users.find(({ active, isSelf }) => active && !isSelf);
    if (other) throw new Error(`${other.name} is in the world at ${url}. Tests need it alone.`);
    const fresh = users.filter(({ name }) => !before.users.some((user) => user.name === name));
    await page.evaluate(prepare, { users: fresh, password });
  });
  return standInOnly(world, 'faults calm failWrite writes documents');
}
