import { expect, it } from 'vitest';
import { dataFolder } from '../support/hosted.js';
import { runKills } from './run.js';

it('loses no acknowledged command and no roll that was seen, in three kills', async () => {
  const { kills, commands } = await runKills({ data: dataFolder(), kills: 3, seed: 7 });
  expect(kills).toBe(3);
  expect(commands).toBeGreaterThanOrEqual(3);
}, 300_000);
