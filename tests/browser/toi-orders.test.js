// Holding for a move, and standing orders, given by clicking in both hosts.
import { expect, it } from 'vitest';
import { IS_STAND_IN } from '../stand-in/index.js';
import { buildModule, folderWith, openTable, openWorld, serve, setUp } from '../support/hosts.js';
import { facesOf, filesOf, playThrough, rehearse } from './drills.js';

const ORDERS = { aside: 'standing-orders' };
const drill = rehearse(
  [
    'standing orders',
    {
      map: '. . . . . . . .\n. . . . . . . .',
      forces: [
        'tank | us | sherman | A1',
        'rifles | us | regular, regular, regular, regular | A2',
        'scouts | us | officer, regular, regular | A2',
        'gun | germany | machine-gun-german, regular, regular | F2 | op-fire',
        'panzer | germany | panzer-iv | G1 | op-fire',
        'picket | germany | regular | H2',
      ],
      script: [
        { ...ORDERS, for: 'quickest' },
        { unit: 'tank', action: 'advance', hex: 'E1' },
        { action: 'let-pass' },
        { unit: 'rifles', action: 'advance', hex: 'B2' },
        { ...ORDERS, for: 'unit', unit: 'gun', when: 'always', fire: 'normal' },
      ],
      // The gun's own orders have fired it alone.
      ends: (t) => t.unit('rifles')?.pieces.length < 4 && t.unit('gun').markers.includes('op-fire'),
    },
  ],
  0,
);

let pack;
setUp(() => (pack = folderWith(filesOf([drill]))('drills')));

it('one click gives the quickest settings, and one holds for a whole move', async () => {
  const { scenario, seed } = drill;
  const table = await openTable({ url: await serve(pack), scenario, seed });
  await playThrough(table, drill);
  expect(await table.hexOf('tank')).toBe('E1');
});

it.runIf(IS_STAND_IN)('the same orders are given in the Foundry stand-in', async () => {
  const [gm] = (await openWorld(['Gina'], { modules: [buildModule(pack)] })).all;
  gm.world.rollNext(facesOf(drill));
  await gm.play(drill.scenario);
  await playThrough(gm, drill);
});
