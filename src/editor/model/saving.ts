import { BUILT_IN_IDS, packsSeenBy } from '../../games/pack-order.ts';
import type { StoredPack } from '../../library/pack-store.ts';
import { PACK_FORMAT } from '../../library/stored.ts';
import { packsAround, packWith, type Library } from '../../games/library.ts';
import type { Pack } from '../../schema/pack.ts';
import type { Scenario } from '../../schema/scenario.ts';
import { freeId } from './basics.ts';
import { UNSAVED } from './blank.ts';
import { unitsOf } from './forces.ts';

/** What the host has, at one moment. */
export interface InstalledPacks {
  library: Library;
  imported: StoredPack[];
}

/** The imported pack that holds the scenario. Any other pack cannot be written to. */
export function homeOf({ library, imported }: InstalledPacks, id?: string): StoredPack | undefined {
  const listed = id === undefined ? undefined : packWith(library, id);
  return imported.find(
    ({ pack }) => pack.id === listed?.id && pack.scenarios.some((each) => each.id === id),
  );
}

/** The packs whose rows a scenario of `home` may use: all but those that need `home` themselves. */
export function packsFor({ library }: InstalledPacks, home?: Pack): Pack[] {
  const all = packsAround(library, home);
  const needsHome = (pack: Pack) =>
    !BUILT_IN_IDS.includes(pack.id) && packsSeenBy(pack, all).some(({ id }) => id === home?.id);
  return all.filter((pack) => pack.id === home?.id || !needsHome(pack));
}

/** Its own id if it may have that, and else one from its title that nothing has. */
export function idFor({ id, title }: Scenario, installed: InstalledPacks, own?: string): string {
  const { library, imported } = installed;
  const packs = [...library.builtIn, ...library.own, ...imported.map(({ pack }) => pack)];
  const taken = new Set(
    packs.flatMap((pack) => [pack.id, ...pack.scenarios.map((each) => each.id)]),
  );
  // It also names the pack, and so a Foundry module, which takes only these letters.
  const plain = (text: string) =>
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\w]+/g, ' ');
  if (id === own && (homeOf(installed, id) ?? !taken.has(id))) return id;
  const chosen = id !== UNSAVED && !taken.has(id);
  return freeId(
    plain(chosen ? id : title),
    (each) => each === UNSAVED || taken.has(each),
    'scenario',
  );
}

/** The user's packs that define something which the scenario names. */
function packsUsed(scenario: Scenario, packs: readonly Pack[]): Pack[] {
  const { map, features, hexsides = [], sides, pools = [], decks = [], operations = [] } = scenario;
  const named = new Set([
    ...map.terrain,
    ...Object.keys(scenario.options),
    ...features.map(({ feature }) => feature),
    ...hexsides.map(({ hexside }) => hexside),
    ...sides.flatMap(({ nations, hand = [] }) => [...nations, ...hand]),
    ...unitsOf(scenario).flatMap(({ pieces, markers }) => [...pieces, ...markers]),
    ...pools.flatMap(({ figures, markers }) => [...figures, ...markers]),
    ...decks.map(({ deck }) => deck),
    ...operations.map(({ card }) => card),
  ]);
  return packs.filter((pack) => {
    const tables = Object.values(pack.rules[scenario.ruleset]?.tables ?? {});
    return (
      !BUILT_IN_IDS.includes(pack.id) &&
      tables.some((rows) => rows?.some(({ id }) => named.has(id)))
    );
  });
}

/** The pack to install: the scenario's home with the scenario replaced, or a new one of its own. */
export function packToSave(
  scenario: Scenario,
  source: string,
  installed: InstalledPacks,
): StoredPack {
  const { id, title } = scenario;
  const home = homeOf(installed, id);
  const pack: Pack = home?.pack ?? {
    format: PACK_FORMAT,
    id,
    version: '0.0.0',
    title,
    language: 'en',
    dependencies: [],
    rules: {},
    scenarios: [scenario],
  };
  const listed = [pack, ...pack.dependencies].map((each) => each.id);
  const needed = packsUsed(scenario, packsFor(installed, home?.pack)).filter(
    (each) => !listed.includes(each.id),
  );
  const alone = pack.id === id && pack.scenarios.length === 1;
  return {
    pack: {
      ...pack,
      title: alone && pack.title === pack.scenarios[0]?.title ? title : pack.title,
      dependencies: [...pack.dependencies, ...needed.map((each) => ({ id: each.id }))],
      scenarios: pack.scenarios.map((each) => (each.id === id ? scenario : each)),
    },
    sources: { ...home?.sources, [id]: source },
  };
}
