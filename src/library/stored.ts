// What both hosts' pack stores do with the packs that they have stored.
import { isRecord } from '../engine/battle/commands.ts';
import { packWith } from '../games/library.ts';
import type { Pack } from '../schema/pack.ts';
import { installedIn, type PackStore, type StoredPack } from './pack-store.ts';

export const PACK_FORMAT = 1;
/** Marks the file that an imported pack is exported as: a `StoredPack` with this `kind`. */
export const EXPORT_KIND = 'sandtable-pack';

/** A quick test, for packs that were checked in full when they were compiled or imported. */
export function isPack(pack: unknown): pack is Pack {
  return (
    isRecord(pack) &&
    pack.format === PACK_FORMAT &&
    isRecord(pack.rules) &&
    Array.isArray(pack.scenarios) &&
    Array.isArray(pack.dependencies)
  );
}

export function isStoredPack(value: unknown): value is StoredPack {
  return isRecord(value) && isPack(value.pack) && isRecord(value.sources);
}

function textIn(sources: unknown, scenario: string): string | undefined {
  const text = isRecord(sources) ? sources[scenario] : undefined;
  return typeof text === 'string' ? text : undefined;
}

/** `url` holds the Markdown of the scenarios that came with the host. */
export async function findSource(
  packStore: PackStore,
  scenario: string,
  url: (builtIn: boolean) => string | undefined,
  request?: RequestInit,
): Promise<string | undefined> {
  const { library, imported } = await installedIn(packStore);
  const owner = packWith(library, scenario);
  if (!owner) return undefined;
  const stored = imported.find(({ pack }) => pack === owner);
  if (stored) return textIn(stored.sources, scenario);
  const address = url(library.builtIn.includes(owner));
  if (address === undefined) return undefined;
  try {
    return textIn(await (await fetch(address, request)).json(), scenario);
  } catch {
    // The scenario can still be edited, without its author's layout.
    return undefined;
  }
}
