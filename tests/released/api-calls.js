// A call of each member of the module's API, in order. Its answers are in the fixture api.json.gz.
/* global game, Hooks, heard */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveAt } from './fixtures.js';

/** Runs in the page, as another module's script. */
function listen() {
  globalThis.heard = [];
  Hooks.on('sandtable.ready', (api) =>
    heard.push({ hook: 'ready', isApi: api === game.modules.get('sandtable').api }),
  );
  for (const hook of ['preCommand', 'changed', 'prompt', 'rolled', 'ended']) {
    Hooks.on(`sandtable.${hook}`, ({ scenario }, detail = null) => {
      heard.push({ hook, scenario, detail });
      return detail?.answers?.action !== 'fatigue';
    });
  }
}

/** Writes a module that notes every hook, and stops any order to fatigue a unit. */
export function writeListener(parent) {
  const folder = join(parent, 'listener');
  const manifest = {
    ...{ id: 'listener', title: 'Listener', version: '1.0.0' },
    ...{ compatibility: { minimum: '13' }, esmodules: ['listener.js'] },
  };
  mkdirSync(folder);
  writeFileSync(join(folder, 'module.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, 'listener.js'), `(${listen})();`);
  return folder;
}

const about = ({ id, scenario, ruleset }) => ({ id: typeof id, scenario, ruleset });
const causeOf = (call) =>
  Promise.resolve()
    .then(call)
    .then(
      () => 'no error',
      ({ cause }) => cause,
    );
const sortedBy = (key, list) => list.toSorted((a, b) => (a[key] < b[key] ? -1 : 1));
const tidy = (menu) =>
  menu && {
    ...menu,
    questions: menu.questions.map((each) => ({
      ...each,
      choices: sortedBy('value', each.choices),
    })),
  };
/** What the calls may use in the page, besides their arguments. */
const HELPERS = Object.entries({ about, causeOf, sortedBy, tidy });

/** Each is `[name, user, script, options]`. `faces` are the dice that it will roll. */
export const CALLS = [
  ['version', 'Gina', ({ api }) => api.version >= 1],
  ['battle, before there is one', 'Gina', ({ api }) => api.battle()],
  [
    'scenarios, with the content module’s',
    'Gina',
    async ({ api }) => {
      const all = await api.scenarios();
      return ['patrol', 'mill-crossing', 'ridge-road'].map((id) =>
        all.find((each) => each.id === id),
      );
    },
  ],
  ['start', 'Gina', async ({ api }) => about(await api.start('patrol'))],
  ['battle', 'Pat', ({ api, battle }) => [about(battle), about(api.battle(battle.id))]],
  [
    'seat',
    'Gina',
    async ({ battle }) => {
      await battle.seat(game.users.getName('Pat').id, 'us');
      return battle.status();
    },
  ],
  [
    'seatComputer',
    'Gina',
    async ({ battle }) => {
      await battle.seatComputer('germany');
      const held = battle.status().sides;
      await battle.seatComputer('germany', false);
      return [held, battle.status().sides];
    },
  ],
  ['status', 'Pat', ({ battle }) => battle.status()],
  ['units', 'Pat', ({ battle }) => sortedBy('id', battle.units())],
  [
    'choices',
    'Pat',
    ({ battle }) =>
      [
        undefined,
        { unit: 'able' },
        { unit: 'able', action: 'advance', hex: 'C2' },
        { unit: 'picket' },
      ].map((answers) => tidy(battle.choices(answers))),
  ],
  ['choices, out of turn', 'Gina', ({ battle }) => battle.choices()],
  ['reach', 'Pat', ({ battle }) => ({ reach: battle.reach('able') })],
  ['sight', 'Pat', ({ battle }) => [battle.sight('A2', 'F2'), battle.sight('A1', 'F1')]],
  [
    'odds',
    'Pat',
    ({ battle }) => [
      battle.odds('scout', 'picket'),
      battle.odds('scout', 'picket', { suppressive: true }),
      battle.odds('able', 'post'),
    ],
  ],
  [
    'calls that cannot be made',
    'Pat',
    ({ api, battle }) =>
      Promise.all(
        [
          () => api.start('patrol'),
          () => battle.save(),
          () => battle.seatComputer('us'),
          () => battle.reach('nobody'),
          () => battle.sight('A1', 'Z99'),
        ].map(causeOf),
      ),
  ],
  ['open, refused', 'Gina', ({ api }) => causeOf(() => api.open({}))],
  ['decide', 'Pat', ({ battle }) => battle.decide({ unit: 'able', action: 'advance', hex: 'C2' })],
  ['submit', 'Pat', ({ battle }) => battle.submit({ type: 'undo', side: 'us' })],
  [
    'decide, refused',
    'Pat',
    ({ battle }) => battle.decide({ unit: 'able', action: 'advance', hex: 'F2' }),
  ],
  ['decide, vetoed', 'Pat', ({ battle }) => battle.decide({ unit: 'able', action: 'fatigue' })],
  [
    'decide, with dice',
    'Pat',
    ({ battle }) => battle.decide({ unit: 'scout', action: 'concentrated-fire', target: 'picket' }),
    { faces: [6, 5, 6, 1, 2, 3] },
  ],
  [
    'submit, to end the battle',
    'Gina',
    ({ battle }) =>
      battle.submit({ type: 'aside', side: 'us', aside: 'end', answers: { side: 'us' } }),
  ],
  ['status, at the end', 'Pat', ({ battle }) => battle.status()],
  [
    'save',
    'Pat',
    ({ battle }) => {
      const { kind, format, setup, log } = battle.save();
      const commands = log.map(({ command }) => command);
      return { kind, format: typeof format, scenario: setup.scenario.id, commands };
    },
  ],
  [
    'open',
    'Gina',
    async ({ api }, save) => {
      const battle = await api.open(save);
      await battle.seat(game.users.getName('Pat').id, 'soviet', ['first-tank-company']);
      return about(battle);
    },
    { value: saveAt('fft2-ridge-road', 125) },
  ],
  [
    'a battle with unspotted stands',
    'Pat',
    ({ battle }) => ({
      status: battle.status(),
      units: sortedBy('id', battle.units()),
      choices: tidy(battle.choices()),
    }),
  ],
];

/** Gives a call's result, and what Pat's hooks heard of it: each different thing once. */
export async function makeCall(group, [, user, script, { faces = [], value } = {}]) {
  group.world.rollNext(faces);
  const helpers = HELPERS.map(([name, helper]) => `const ${name} = ${helper};`).join('\n');
  const result = await group.run(
    user,
    `(...args) => { ${helpers} return (${script})(...args); }`,
    value,
  );
  const hooks = await group.run('Pat', () => heard.splice(0).map((each) => JSON.stringify(each)));
  return { answer: result, hooks: [...new Set(hooks)].sort().map((each) => JSON.parse(each)) };
}
