import { BUILT_IN_IDS, inDependencyOrder, packsSeenBy } from './pack-order.ts';
import { setupOf, type Setup } from '../engine/setup/rules-data.ts';
import type { Pack } from '../schema/pack.ts';

/** Sandtable's packs, and the user's own. Of two scenarios with one id, the earlier in `own` counts. */
export interface Library {
  builtIn: Pack[];
  own: Pack[];
}

/**
 * Every loaded pack, so that a GM's corrections and translations hold in every scenario. `pack` and
 * its dependencies come last, and so win.
 */
export function packsAround({ builtIn, own }: Library, pack?: Pack): Pack[] {
  const all = [...builtIn, ...own];
  const near = (pack ? packsSeenBy(pack, all) : []).filter(({ id }) => !BUILT_IN_IDS.includes(id));
  const every = inDependencyOrder([...BUILT_IN_IDS, ...own.map(({ id }) => id).sort()], all);
  return [...every.filter((each) => !near.includes(each)), ...near];
}

/** A pack that lacks a dependency would play with holes in its rules, so it is left out. */
function complete(own: Pack[], builtIn: Pack[], lacks: Lacks): Pack[] {
  const ids = new Set([...builtIn, ...own].map(({ id }) => id));
  for (const pack of own) {
    const needed = pack.dependencies.find(({ id }) => !ids.has(id));
    if (!needed) continue;
    lacks(pack, needed.id);
    return complete(
      own.filter((each) => each !== pack),
      builtIn,
      lacks,
    );
  }
  return own;
}

type Lacks = (pack: Pack, needed: string) => void;

/** Of two packs with one id, the earlier in `own` counts, and either before a built-in one. */
export function libraryOf(builtIn: Pack[], own: Pack[], lacks: Lacks = () => undefined): Library {
  const firsts = own.filter((pack) => own.find(({ id }) => id === pack.id) === pack);
  const usable = complete(firsts, builtIn, lacks);
  return {
    builtIn: builtIn.filter((pack) => !usable.some(({ id }) => id === pack.id)),
    own: usable,
  };
}

/** The pack whose scenario of that id is the one listed. */
export function packWith({ builtIn, own }: Library, scenario: string): Pack | undefined {
  return [...own, ...builtIn].find(({ scenarios }) => scenarios.some(({ id }) => id === scenario));
}

/** Every scenario, with its rules. The user's own come first, and a pack's smallest. */
export function setupsOf(library: Library): Setup[] {
  return [...library.own, ...library.builtIn].flatMap((pack) =>
    pack.scenarios
      .filter(({ id }) => packWith(library, id) === pack)
      .toSorted((a, b) => a.map.terrain.length - b.map.terrain.length)
      .map((scenario) => setupOf(scenario, packsAround(library, pack))),
  );
}
