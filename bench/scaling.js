import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Battle } from '../src/engine/battle/battle.ts';
import { scratch } from './compiling.js';
import { compiled, fieldOf, fieldText, MAPS, table } from './fields.js';
import { decideAgain, randomBattle } from './replaying.js';
import { megabytes, RULESETS, under, within } from './table.js';
import { inNewProcess, race, retained } from './timing.js';

const MOST = 12;
const COMPILER_BYTES = 500e6;

/** The time of `run` on ten times the work, beside its time on the work. */
async function timeRow(work, subject, [small, large], run) {
  const times = await race({ small: () => run(small), large: () => run(large) }, { rounds: 3 });
  return within(work, `${subject}: time`, times.large, times.small, MOST);
}

function memoryRow(work, subject, sizes, run) {
  const [small, large] = sizes.map((each) => retained(() => run(each)));
  return within(work, `${subject}: memory`, large, small, MOST, megabytes);
}

function unitsText(count) {
  const header =
    'Id | Name | Kind | Nations | Move | Armor | Infantry range | Infantry firepower | Vehicle range | Vehicle firepower | Traits | Art';
  const rows = Array.from(
    { length: count },
    (_, n) => `t${n} | Tank ${n} | tank | us | ${4 + (n % 5)} | 3 | 5 | 6 | 6 | 8 | overrun | tank`,
  );
  return `---\nruleset: toi\n---\n\n## Units\n\n${table(header, rows)}\n`;
}

async function* rows() {
  const work = '10,000 rows beside 1,000';
  const texts = [1000, 10_000].map(unitsText);
  assert.equal(compiled(texts[0]).rules.toi.tables.units.length, 1000);
  yield await timeRow(work, 'compiling', texts, compiled);
  const [small, large] = texts.map((text) => {
    const folder = scratch();
    writeFileSync(join(folder, 'units.md'), text);
    return inNewProcess('command', 'build', folder, '--out', scratch());
  });
  yield within(work, 'whole build: time', large.time, small.time, MOST);
  yield within(work, 'whole build: peak memory', large.memory, small.memory, MOST, megabytes);
  yield under(work, 'whole build: peak memory', large.memory, COMPILER_BYTES, megabytes);
}

async function* units() {
  const work = '400 units beside 40';
  const counts = [40, 400];
  for (const [ruleset, name] of Object.entries(RULESETS)) {
    const texts = counts.map((units) => fieldText(ruleset, MAPS[3], { units }));
    yield await timeRow(work, `${name}, compiling`, texts, compiled);
    const battles = counts.map((units) => randomBattle(fieldOf(ruleset, MAPS[3], { units }), 100));
    yield await timeRow(work, `${name}, 100 decisions`, battles, decideAgain);
    yield memoryRow(work, `${name}, 100 decisions`, battles, decideAgain);
  }
}

async function* logs() {
  const work = '2,000 log entries beside 200';
  for (const [ruleset, name] of Object.entries(RULESETS)) {
    const { setup, game, log } = randomBattle(fieldOf(ruleset, MAPS[1]), 2000);
    assert(log.length >= 2000);
    const saves = [200, 2000].map((length) => JSON.stringify(log.slice(0, length)));
    const open = (text) => new Battle(setup, game, JSON.parse(text));
    yield await timeRow(work, `${name}, opening`, saves, open);
    yield memoryRow(work, `${name}, opening`, saves, open);
  }
}

export async function* scaling() {
  yield* rows();
  yield* units();
  yield* logs();
}
