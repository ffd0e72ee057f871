// A drill is a short scripted battle. It is rehearsed here, and then played again by clicking.
import { expect } from 'vitest';
import { seededRoller } from '../../src/dice/roller.ts';
import { Battle } from '../../src/engine/battle/battle.ts';
import { gameOf } from '../../src/games/registry.ts';
import { scenarioText, setupFrom, Trial } from '../support/battles.js';

const IDLE = [{ play: 'done' }, { play: 'all' }, { play: 'default' }];

/** A step with `at` waits for that prompt, and for that `phase`, doing nothing until then. A step may be a function of the trial. */
function attempt(setup, { script, ends }, seed) {
  const trial = new Trial(setup, Battle.forPeople(setup, gameOf(setup)));
  const { battle } = trial;
  const roller = seededRoller(seed);
  const steps = [];
  const give = (answers, aside) => {
    const side = battle.state.prompt?.side ?? '';
    const { form } = battle.referee.menu(battle.state, side, answers, aside);
    const command = { type: aside ? 'aside' : 'decide', side, answers, aside };
    const refused = battle.submit(command);
    if (!refused)
      steps.push({
        command,
        form,
        aside: trial.t(battle.game.outOfTurn.find(({ id }) => id === aside)?.label ?? ''),
      });
    battle.rollWith(roller);
    return refused;
  };
  battle.rollWith(roller);
  for (const [index, step] of script.entries()) {
    const { at, phase, aside, ...answers } = typeof step === 'function' ? step(trial) : step;
    const early = () => trial.waiting !== at || (phase && battle.state.phase !== `${phase}-phase`);
    for (let idle = 0; at && idle < 30 && early() && IDLE.some((each) => !give(each));) idle++;
    const refused = at === 'end' ? undefined : give(answers, aside);
    if (refused)
      return { index, stopped: `step ${index + 1}, ${trial.waiting}: ${trial.t(refused.text)}` };
  }
  return ends(trial)
    ? { seed, steps, log: battle.log, result: trial.t(battle.state.result?.text ?? '') }
    : { index: script.length, stopped: 'the end' };
}

/** The drill's source, and the first seed whose dice let its script run through. */
export function rehearse([title, drill], index) {
  const id = `drill-${index}`;
  const setup = setupFrom(drill);
  const source = scenarioText(drill).replace('id: trial', `id: ${id}\ntitle: ${id}`);
  let best;
  for (let seed = 1; seed < 400; seed++) {
    const run = attempt(setup, drill, seed);
    if (!run.stopped)
      return { ...run, title, source, scenario: { ...setup.scenario, id, title: id } };
    if (!best || run.index > best.index) best = run;
  }
  throw new Error(`No dice let "${title}" run through. It stopped at ${best.stopped}`);
}

const eventsOf = (log) => JSON.parse(JSON.stringify(log.map(({ events }) => events)));

/** The dice of a rehearsal, for `world.rollNext`. */
export const facesOf = ({ log }) => log.flatMap(({ command }) => command.faces?.flat() ?? []);

/** The host has the rehearsal's log, and shows its result if it was played to the end. */
export async function expectAsRehearsed(host, { log, result }) {
  expect(eventsOf(await host.log())).toEqual(eventsOf(log));
  if (result) expect(await host.text()).toBe(result);
}

export async function playThrough(host, drill) {
  for (const step of drill.steps) await host.perform(step);
  await expectAsRehearsed(host, drill);
}

/** The files of a pack of rehearsed drills, in the folder `drills`. */
export const filesOf = (drills) =>
  Object.fromEntries(drills.map(({ scenario, source }) => [`drills/${scenario.id}.md`, source]));
