// What a browser test opens is closed when that test ends, and what `setUp` opens when its
// `describe` ends. An error in any open page fails the test that was running.
import { afterAll, beforeAll, expect } from 'vitest';

/** The file's scope comes first, and the running test's last. */
const scopes = [];

export function enterScope() {
  scopes.push({ held: [], shared: new Map() });
}

export async function leaveScope() {
  const errors = [];
  const attempt = async (step) => {
    try {
      await step();
    } catch (error) {
      errors.push(String(error));
    }
  };
  for (const { takeErrors } of scopes.flatMap(({ held }) => held))
    if (takeErrors) await attempt(async () => errors.push(...(await takeErrors())));
  for (const { close } of scopes.pop().held.reverse()) await attempt(close);
  expect(errors).toEqual([]);
}

/** Opens what the tests of a file, or of a `describe`, have in common. */
export function setUp(open, timeout) {
  beforeAll(async () => {
    enterScope();
    await open();
  }, timeout);
  afterAll(leaveScope);
}

function scopeAt(index) {
  if (scopes.length > 0) return scopes.at(index);
  throw new Error('Only a test of the browser project in vitest.config.mjs may open this.');
}

/** `takeErrors` gives the errors that have come since it was last called. */
export function hold(close, takeErrors) {
  scopeAt(-1).held.push({ close, takeErrors });
}

/** Opens it when it is first wanted, and keeps it to the end of the file. */
export async function oncePerFile(key, open, close) {
  const { shared, held } = scopeAt(0);
  if (!shared.has(key)) {
    const opened = await open();
    shared.set(key, opened);
    held.push({ close: () => close(opened) });
  }
  return shared.get(key);
}
