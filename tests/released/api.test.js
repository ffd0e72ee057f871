// The module's API and hooks as the first release answered, with a content module that it built.
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { installModule } from '../support/foundry.js';
import { USERS } from '../support/group.js';
import { CALLS, makeCall, writeListener } from './api-calls.js';
import { read, userFolder } from './fixtures.js';
import { promised } from './promised.js';
import { gather } from './world.js';

const recorded = read('api.json.gz');
let browser, installed, user, group;

beforeAll(async () => {
  browser = await launchBrowser();
  installed = installModule();
  user = userFolder('content-module');
  const modules = [
    installed.folder,
    join(user.folder, 'content-module'),
    writeListener(user.folder),
  ];
  const options = { browser, generation: 14, users: USERS, modules };
  group = await gather(options, ['Gina', 'Pat'], { canvas: false });
});
afterEach(() => expect(group.errors).toEqual([]));
afterAll(async () => {
  await group.world.close();
  await browser.close();
  installed.remove();
  user.remove();
});

it.each(Object.keys(recorded))('the released API answers alike: %s', async (name) => {
  const call = CALLS.find(([each]) => each === name);
  expect(await makeCall(group, call)).toMatchObject(promised(recorded[name]));
});
