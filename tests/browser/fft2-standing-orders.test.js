import { expect, it } from 'vitest';
import { IS_STAND_IN } from '../stand-in/index.js';
import { buildModule, folderWith, openTable, openWorld, serve } from '../support/hosts.js';
import { expectAsRehearsed, facesOf, filesOf, rehearse } from './drills.js';

const AMBUSH = {
  ruleset: 'fft2',
  map: Array(3).fill('. . . . . . . . . . . .').join('\n'),
  head: 'year: 1991',
  forces: [
    'lead | soviet | t-80u | A1 | facing-e',
    'wing | soviet | t-80u | A3 | facing-e',
    'able | us | m2-bradley | K1 | overwatch, facing-w',
    'baker | us | m2-bradley | L3 | overwatch, facing-w',
  ],
  script: [
    { aside: 'stand-orders', for: 'stand', unit: 'able', when: 'never' },
    { at: 'soviet: movement', unit: 'lead', hex: 'D1' },
    { play: 'let-pass' },
    { unit: 'wing', hex: 'D3' },
    { aside: 'stand-orders', when: 'never' },
    { at: 'soviet: fire', unit: 'lead', target: 'able' },
  ],
  ends: (trial) => trial.hexOf('lead') === 'D1' && trial.hexOf('wing') === 'D3',
};
const drill = rehearse(['ambush', AMBUSH], 0);
const packOf = () => folderWith(filesOf([drill]))('drills');

/** Plays up to the last shot, which must be warned of before it is fired. */
async function play(host) {
  for (const step of drill.steps.slice(0, -1)) await host.perform(step);
  await host.choose('unit', 'lead');
  await host.choose('target', 'able');
  expect(await host.text('.st-warning')).toContain('T-80U (wing)');
  await host.confirm();
  await expectAsRehearsed(host, drill);
}

it('standing orders are given, and a lone shot is warned of, on the table', async () => {
  const { scenario, seed } = drill;
  await play(await openTable({ url: await serve(packOf()), scenario, seed }));
}, 120_000);

it.runIf(IS_STAND_IN)(
  'and in the Foundry stand-in',
  async () => {
    const [gm] = (await openWorld(['Gina'], { modules: [buildModule(packOf())] })).all;
    gm.world.rollNext(facesOf(drill));
    await gm.play(drill.scenario);
    await play(gm);
  },
  180_000,
);
