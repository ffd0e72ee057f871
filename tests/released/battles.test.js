// Battles saved by the first release. A change that breaks one needs a migration.
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SavedBattle } from './engine.js';
import { pathOf, read, saveAt } from './fixtures.js';

const NAMES = readdirSync(pathOf('battles')).flatMap(
  (file) => /^(.*)\.battle\.json\.gz$/.exec(file)?.[1] ?? [],
);

describe.each(NAMES)('the released battle %s', (name) => {
  const { stops, end } = read(`battles/${name}.expected.json.gz`);

  it('opens whole, and again once it has been saved anew', () => {
    const battle = new SavedBattle(saveAt(name));
    expect(battle.position()).toEqual(end);
    expect(new SavedBattle(battle.save()).position()).toEqual(end);
  });

  const cases = stops.map((stop) => [stop.length, stop.title, stop]);
  it.each(cases)('opens after %i entries at %s, and plays on alike', (_, __, stop) => {
    const battle = new SavedBattle(saveAt(name, stop.length));
    expect(battle.position()).toEqual(stop.position);
    expect(battle.settings()).toEqual(stop.settings);
    for (const { side, answers, ...menu } of stop.menus)
      expect(battle.choices(side, answers), JSON.stringify(answers)).toMatchObject(menu);

    for (const [index, command] of stop.commands.entries())
      expect(battle.submit(command), `${index}: ${JSON.stringify(command)}`).toBeUndefined();
    expect(battle.position()).toEqual(stop.after);
  });
});
