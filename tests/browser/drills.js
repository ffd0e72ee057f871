// A drill is a short scripted battle. It is rehearsed here, and then played again by clicking.
import { seededRoller } from '../../src/dice/roller.ts';
import { scenarioText, setupFrom, Trial } from '../support/battles.js';

const IDLE = [{ play: 'done' }, { play: 'all' }, { play: 'default' }];

/** A step with `at` waits for that prompt, and for that `phase`, doing nothing until then. A step may be a function of the trial. */
function attempt(setup, { script, ends }, seed) {
  const trial = new Trial(setup);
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
    ? { seed, steps, log: battle.log }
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
