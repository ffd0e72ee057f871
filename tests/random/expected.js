// All that could happen in a game, read from the source and the rules data, under the census's names.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Referee } from '../../src/engine/battle/referee.ts';
import { PROCEDURES as fft2 } from '../../src/games/fft2/rules/game.ts';
import { gameOf } from '../../src/games/registry.ts';
import { PROCEDURES as toi } from '../../src/games/toi/rules/procedures.ts';
import { packageRoot } from '../../tools/cli/load.ts';
import { CONDITIONS, idsOf, LAYOUTS } from './scenarios/field.js';
import { builtInSetups, RULESETS, tablesOf } from './scenarios/index.js';

const source = (...path) => readFileSync(join(packageRoot(), 'src', ...path), 'utf8');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, word]) => word);
const typesIn = (file) => found(source('engine', 'battle', file), /\| \{\s+type: '([\w-]+)'/g);

/** A branch is written out with its id first, or made by one of a few helpers. */
function actionsOf(ruleset) {
  const folder = join('games', ruleset, 'rules');
  const text = readdirSync(join(packageRoot(), 'src', folder), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => source(folder, file))
    .join('\n');
  const shelters = tablesOf(ruleset).features.filter(({ marker }) => marker);
  return [
    ...found(
      text,
      /\bid: '([\w-]+)',\s+(?:label: [^\n]*\n?\s*)?(?:\/\/|refuse|offered|eager|detail|fill|\.\.\.way)/g,
    ),
    ...found(text, /\b(?:simple|stop|way|movingAction)\((?:\w+, )*'([\w-]+)'/g),
    ...found(text, /\bid: ([A-Z_]+), label/g).flatMap((name) =>
      found(text, new RegExp(`const ${name} = '(.*)'`, 'g')),
    ),
    ...shelters.map(({ id }) => `enter-${id}`),
  ];
}

const PARTS = {
  toi: ['pools', 'decks', 'operations'],
  fft2: ['musters', 'hexsides', 'year'],
};

function ofRuleset(ruleset) {
  const tables = tablesOf(ruleset);
  const procedures = Object.entries({ toi, fft2 }[ruleset]);
  const having = (method) =>
    procedures.flatMap(([type, procedure]) => (procedure[method] ? type : []));
  const setup = builtInSetups.find(({ scenario }) => scenario.ruleset === ruleset);
  const rows = ['terrain', 'features', 'hexsides', 'units', 'nations', 'cards', 'options'];
  return {
    task: having('run'),
    decision: having('decide'),
    dice: having('rolled'),
    aside: idsOf(new Referee(setup, gameOf(setup)).outOfTurn),
    action: actionsOf(ruleset),
    ...Object.fromEntries(rows.map((table) => [table, idsOf(tables[table] ?? [])])),
    markers: idsOf([...tables.markers, ...(tables.specializations ?? [])]),
    decks: idsOf(tables.decks?.filter(({ kind }) => kind === 'strategy') ?? []),
    grid: LAYOUTS,
    victory: CONDITIONS,
    part: ['reserves', 'objectives', 'alliance', 'third-side', ...PARTS[ruleset]],
  };
}

/** Each kind, such as `toi action`, with all its names. */
export function expected() {
  const kinds = [
    ['command', [...typesIn('commands.ts'), 'undo, forced', 'roll, by hand']],
    ['event', typesIn('events.ts')],
    ...RULESETS.flatMap((ruleset) =>
      Object.entries(ofRuleset(ruleset)).map(([kind, names]) => [`${ruleset} ${kind}`, names]),
    ),
  ];
  return new Map(
    kinds.flatMap(([kind, names]) => (names.length > 0 ? [[kind, [...new Set(names)]]] : [])),
  );
}

export function neverSeen({ counts }) {
  return [...expected()]
    .flatMap(([kind, names]) => names.map((name) => `${kind} ${name}`))
    .filter((name) => !counts[name]);
}

/** Actions that were taken, and that `actionsOf` failed to find in the source. */
export function unlisted({ counts }) {
  const all = expected();
  return Object.keys(counts).filter((name) => {
    const [ruleset, kind, action] = name.split(' ');
    return kind === 'action' && !all.get(`${ruleset} action`).includes(action);
  });
}
