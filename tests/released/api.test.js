// The module's API and hooks as the first release answered, with a content module that it built.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { USERS } from '../support/group.js';
import { setUp } from '../support/hosts.js';
import { hold } from '../support/scope.js';
import { CALLS, makeCall, writeListener } from './api-calls.js';
import { read, userFolder } from './fixtures.js';
import { promised } from './promised.js';
import { gather } from './world.js';

const recorded = read('api.json.gz');
let group;

setUp(async () => {
  const { folder, remove } = userFolder('content-module');
  hold(remove);
  const modules = [join(folder, 'content-module'), writeListener(folder)];
  group = await gather(['Gina', 'Pat'], { users: USERS, modules, joining: { canvas: false } });
});

it.each(Object.keys(recorded))('the released API answers alike: %s', async (name) => {
  const call = CALLS.find(([each]) => each === name);
  expect(await makeCall(group, call)).toMatchObject(promised(recorded[name]));
});
