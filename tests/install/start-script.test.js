import { expect, it } from 'vitest';
import { gzippedBytes, loadedWith, START_BYTES, startScripts } from '../../bench/start-script.js';

it('Foundry starts with at most 200 kB of script, gzipped', () => {
  const scripts = startScripts('dist/module');
  expect(scripts.join()).toContain('Hooks.once');
  expect(gzippedBytes(scripts)).toBeLessThanOrEqual(START_BYTES);
});

it('Foundry starts without the compiler, the editor or the opponent', () => {
  const loaded = loadedWith('src/foundry/main.ts');
  expect(loaded).toContain('src/games/toi/rules/game.ts');
  const heavy = loaded.filter((path) =>
    /^(tools|src\/(editor|bot|simulate|games\/\w+\/bot))\//.test(path),
  );
  // The library shares the compiler's few lines that escape HTML.
  expect(heavy.filter((path) => path !== 'src/text/html.ts')).toEqual([]);
});

it("the module's classes keep the names that Foundry saves and calls hooks by", () => {
  const scripts = startScripts('dist/module').join();
  for (const name of ['UnitSheet', 'BattlePanel']) expect(scripts).toContain(`name="${name}"`);
});
