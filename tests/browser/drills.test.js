import { describe, expect, it } from 'vitest';
import { IS_STAND_IN } from '../stand-in/index.js';
import { buildModule, folderWith, openTable, openWorld, serve, setUp } from '../support/hosts.js';
import { facesOf, filesOf, playThrough, rehearse } from './drills.js';
import { FFT2_DRILLS } from './fft2-drills.js';
import { RULES, TOI_DRILLS } from './toi-drills.js';

const drills = [
  ...Object.entries(TOI_DRILLS).map(([title, drill]) => [title, { ...drill, rules: RULES }]),
  ...Object.entries(FFT2_DRILLS).map(([title, drill]) => [title, { ...drill, ruleset: 'fft2' }]),
].map(rehearse);

let pack;
setUp(() => {
  const rules = `---\nruleset: toi\n---\n${RULES.replace(/^ +/gm, '')}`;
  pack = folderWith({ ...filesOf(drills), 'drills/rules.md': rules })('drills');
});

it('a drill of each game is played to its end', () => {
  const ended = drills.filter(({ result }) => result).map(({ scenario }) => scenario.ruleset);
  expect(new Set(ended)).toEqual(new Set(['toi', 'fft2']));
});

describe('by clicking on the table', () => {
  let url;
  setUp(async () => (url = await serve(pack)));

  it.each(drills)('$title', async (drill) => {
    const { scenario, seed } = drill;
    await playThrough(await openTable({ url, scenario, seed }), drill);
  });
});

describe.runIf(IS_STAND_IN)('by clicking in the Foundry stand-in, from a content module', () => {
  let gm;
  setUp(async () => ([gm] = (await openWorld(['Gina'], { modules: [buildModule(pack)] })).all));

  it.each(drills)(
    '$title',
    async (drill) => {
      gm.world.rollNext(facesOf(drill));
      await gm.play(drill.scenario);
      await playThrough(gm, drill);
    },
    180_000,
  );
});
