// A hosted battle, with a caller at each of its links.
import { saveOf } from '../../src/engine/saves/save.ts';
import { hostedTable } from './hosted.js';

/** `wanted` is the body of the request for a battle, or has a `trial` to go on with. */
export async function room({ trial, ...wanted } = {}, options = {}) {
  const table = await hostedTable(options);
  const source = trial ? { save: saveOf(trial.battle) } : { scenario: 'mill-crossing' };
  const links = await table.host.post('/api/battles', { ...source, ...wanted });
  const sides = Object.entries(links.seats).map(([side, token]) => [side, table.as(token)]);
  return { ...table, links, ...Object.fromEntries(sides), watcher: table.as(links.watch) };
}

export const decide = (side, answers) => ({ type: 'decide', side, answers });
export const ADVANCE = decide('us', { unit: 'able', action: 'advance', hex: 'C4' });
export const passOf = (side) => decide(side, { play: 'pass' });

export const viewOf = async (caller) => (await caller.get('/api/seat')).updates.at(-1).view;
export const roomOf = (caller) => caller.get('/api/seat/room');
