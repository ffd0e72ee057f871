import { packsAround, packWith } from '../../games/library.ts';
import { BUILT_IN_IDS, packsSeenBy } from '../../games/pack-order.ts';
import { packsIn, type InstalledPacks, type StoredPack } from '../../library/pack-store.ts';
import { PACK_FORMAT } from '../../library/stored.ts';
import type { Pack } from '../../schema/pack.ts';
import type { Scenario } from '../../schema/scenario.ts';
import { freeId } from './basics.ts';
import { UNSAVED } from './blank.ts';
import { unitsOf } from './forces.ts';

/** A scenario's home: the imported pack that holds it. No other pack can be written to. */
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

/** The id to save under: the scenario's own if that is allowed, or else an unused one. */
export function idFor({ id, title }: Scenario, installed: InstalledPacks, own?: string): string {
  const { library, imported } = installed;
  const packs = [...packsIn(library), ...imported.map(({ pack }) => pack)];
  const taken = new Set(
    packs.flatMap((pack) => [pack.id, ...pack.scenarios.map((each) => each.id)]),
  );
  // The id also names the pack and its Foundry module, which allows only ASCII letters.
  const plain = (text: string) =>
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\w]+/g, ' ');
  if (id === own && (homeOf(installed, id) ?? !taken.has(id))) return id;
  const chosen = id !== UNSAVED && !taken.has(id);
  const isTaken = (each: string) => each === UNSAVED || taken.has(each);
  return freeId(plain(chosen ? id : title), isTaken, 'scenario');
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

/** The pack to install: the scenario's pack with the scenario replaced, or else a new one. */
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
