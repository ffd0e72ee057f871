// What must always be in view, on the table and in Foundry tested against a stand-in.
import { describe, expect, it } from 'vitest';
import { saveOf } from '../../src/engine/saves/save.ts';
import { builtInSetups, Trial } from '../support/battles.js';
import { openTable, openWorld } from '../support/hosts.js';

const SIZES = [
  { width: 1366, height: 768 },
  { width: 1024, height: 768 },
  { width: 768, height: 1024 },
];
const ALWAYS = [
  '[data-region="orders"]',
  '[data-region="orders"] h3',
  '[data-region="latest"]',
  '[role="tablist"]',
];
const CONFIRM = '[data-region="orders"] > .st-confirm';
const QUESTION = '.st-questions :is(h5, .st-hint)';
const HINT = '.st-advice p';

const setupOf = (id) => builtInSetups.find(({ scenario }) => scenario.id === id);

/** The teaching battle, in which the mill's guard has come close and fired at Baker squad. */
function afterEnemyFire() {
  const { scenario, ...rest } = setupOf('mill-crossing');
  const forces = scenario.forces.map((unit) =>
    unit.id === 'guard' ? { ...unit, hex: 'B2' } : unit,
  );
  const trial = new Trial({ ...rest, scenario: { ...scenario, forces } });
  for (const unit of ['charlie', 'sherman']) trial.order({ unit, action: 'prepare-op-fire' });
  return trial.order({ unit: 'guard', action: 'concentrated-fire', target: 'baker' }).sixes();
}

const ENEMYS_ORDER = { unit: 'reserve', action: 'prepare-op-fire' };

/** The computer is to play, and waits because a GM has just taken its order back. */
function enemysTurn() {
  const { battle } = afterEnemyFire().order(ENEMYS_ORDER);
  expect(battle.submit({ type: 'undo' })).toBeUndefined();
  return battle;
}

/** Runs in the page. Says of each selector why none of its elements can be seen whole, if so. */
function faultsOf(selectors) {
  function faultOf(element) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (width < 10 || height < 10 || !element.innerText.trim()) return 'is empty';
    if (element.scrollHeight > element.clientHeight + 2) return 'overflows';
    const points = [left + 5, left + width / 2, right - 5].flatMap((x) =>
      [top + 2, top + height / 2, bottom - 2].map((y) => document.elementFromPoint(x, y)),
    );
    const other = points.findIndex((found) => !element.contains(found));
    return other < 0 ? undefined : `is under ${points[other]?.className ?? 'the window’s edge'}`;
  }
  return selectors.flatMap((selector) => {
    const faults = [...document.querySelectorAll(selector)].map(faultOf);
    return faults.includes(undefined) ? [] : `${selector} ${faults[0] ?? 'is missing'}`;
  });
}

/** Runs in the page. The share of the window, less Foundry's sidebar, that is map and not our panel. */
function shareOfMap() {
  const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const area = (box) => (box ? box.width * box.height : 0);
  const sidebar = area(boxOf('#sidebar'));
  const covered = area(boxOf('.application:has(.st-decision)')) + sidebar;
  return (area(boxOf('[data-region="map"]')) - covered) / (innerWidth * innerHeight - sidebar);
}

async function expectInView({ page }, ...selectors) {
  for (const size of SIZES) {
    const message = `at ${size.width} × ${size.height}`;
    await page.setViewportSize(size);
    const faults = () => page.evaluate(faultsOf, [...ALWAYS, ...selectors]);
    await expect.poll(faults, { message, timeout: 10_000 }).toEqual([]);
    await expect.poll(() => page.evaluate(shareOfMap), { message }).toBeGreaterThanOrEqual(0.6);
  }
}

/** Each opens a battle for the player of `side`. */
const HOSTS = {
  async table(battle, side, language) {
    const computer = battle.setup.scenario.sides.map(({ id }) => id).filter((id) => id !== side);
    const table = await openTable({ viewport: SIZES[0], hasTouch: language === 'it' });
    await table.openFile(JSON.stringify({ ...saveOf(battle), computer }));
    await table.panel.waitFor();
    await table.page.goto(`${await table.page.evaluate(() => location.href)}&lang=${language}`);
    await table.panel.waitFor();
    return table;
  },
  async foundry(battle, side, language) {
    const group = await openWorld(['Gina'], { language });
    await group.stage(battle, { Gina: side });
    await group.pages.Gina.atRest();
    return group.pages.Gina;
  },
};

describe.each(Object.keys(HOSTS).flatMap((host) => ['en', 'it'].map((each) => [host, each])))(
  '%s, %s',
  (host, language) => {
    const open = (battle, side) => HOSTS[host](battle, side, language);

    it('in an attack', async () => {
      const player = await open(afterEnemyFire().order(ENEMYS_ORDER).battle, 'us');
      await player.clickUnit('able');
      await player.clickUnit('guard');
      await expectInView(player, CONFIRM, HINT, '.st-odds li');
    });

    it('in a muster', async () => {
      const { battle } = new Trial(setupOf('meeting-engagement'));
      const player = await open(battle, battle.state.prompt.side);
      await expectInView(player, QUESTION);
      const confirm = player.page.locator(CONFIRM);
      while (!(await confirm.isVisible()))
        await player.click(player.panel.locator('[data-open] [aria-disabled="false"]').first());
      await expectInView(player, QUESTION, CONFIRM);
    });

    it('in the enemy’s turn', async () => {
      const player = await open(enemysTurn(), 'us');
      expect(await player.panel.getAttribute('data-side')).toBe('germany');
      await expectInView(player);
    });
  },
);
