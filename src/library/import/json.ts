// Compiled packs and saved battles, which arrive as JSON.
import { isNode, LineCounter, parseDocument } from 'yaml';
import {
  decode,
  LIMITS,
  packErrors,
  placer,
  type Excerpt,
  type SourceFile,
} from '../../../tools/compile/index.ts';
import { isRecord } from '../../engine/battle/commands.ts';
import type { Fault, Path } from '../../engine/setup/references.ts';
import type { Pack } from '../../schema/pack.ts';
import { msg } from '../../text/text.ts';
import type { StoredPack } from '../pack-store.ts';
import { EXPORT_KIND, PACK_FORMAT } from '../stored.ts';
import { errorIn, type Finding } from './finding.ts';

export interface Json {
  path: string;
  text: string;
  /** Undefined when the text is not JSON. */
  value: unknown;
  /** Where in the text it stops being JSON, if the browser says. */
  breaksAt?: number;
}

export function readJson({ path, bytes }: SourceFile): Json {
  const text = decode(bytes)?.join('\n') ?? '';
  try {
    return { path, text, value: JSON.parse(text) };
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    return { path, text, value: undefined, breaksAt: position ? Number(position) : undefined };
  }
}

/** The finding for a text that is not JSON, at the place where it breaks if that is known. */
export function notJson({ path, text, breaksAt = text.length }: Json): Finding {
  if (breaksAt >= text.trimEnd().length) return errorIn(path, msg('library.bad-json'));
  const { file, ...place } = placer({ path, lines: text.split('\n') })(breaksAt, breaksAt + 1);
  const spot = { ...place, file: path, excerpt: file.lines[place.line - 1] ?? '' };
  return { ...errorIn(path, msg('importing.broken-json')), spot };
}

// These look at the text, so that a truncated file is still recognised.
export const holdsBattle = ({ text }: Json): boolean => /"kind":\s*"sandtable-battle"/.test(text);

export function holdsPack({ text, value }: Json): boolean {
  if (value === undefined)
    return /"format":/.test(text) && /"(dependencies|scenarios)":/.test(text);
  if (!isRecord(value)) return false;
  const isCompiled = 'format' in value && ('scenarios' in value || 'rules' in value);
  return isCompiled || value.kind === EXPORT_KIND;
}

/** The files that a built module's manifest promises. */
export function promisedBy({ path, value }: Json): string[] {
  const own = isRecord(value) && isRecord(value.flags) ? value.flags.sandtable : undefined;
  const names: unknown[] = isRecord(own) && Array.isArray(own.packs) ? own.packs : [];
  if (!/(^|\/)module\.json$/.test(path)) return [];
  return names.map((name) => path.replace(/module\.json$/, '') + String(name));
}

const isExport = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && value.kind === EXPORT_KIND;

/** JSON is also YAML, whose parser tells where each value stands. */
export function findingsAt({ path, text, value }: Json, faults: readonly Fault[]): Finding[] {
  if (faults.length === 0) return [];
  const lineCounter = new LineCounter();
  const small = text.length <= LIMITS.fileBytes;
  const document = parseDocument(small ? text : '', { lineCounter, uniqueKeys: false });
  const lines = text.split('\n');
  const spotOf = (at: Path): Excerpt | undefined => {
    const node: unknown = document.getIn(at, true);
    if (!isNode(node) || !node.range) return at.length > 0 ? spotOf(at.slice(0, -1)) : undefined;
    const [start, end] = node.range;
    const { line, col } = lineCounter.linePos(start);
    return { file: path, line, column: col, excerpt: lines[line - 1] ?? '', length: end - start };
  };
  return faults.slice(0, LIMITS.problems).map(({ at, text: message }) => ({
    ...errorIn(path, at.length > 0 ? msg('library.at', { path: at.join('.'), message }) : message),
    spot: spotOf(isExport(value) ? ['pack', ...at] : at),
  }));
}

/** A value that fits none of a list of words draws an error for each, and one is enough. */
function schemaFaults(pack: unknown): Fault[] {
  const faults = packErrors(pack).map(({ instancePath, keyword, params }): [string, Fault] => {
    const at = instancePath.split('/').slice(1);
    const name: unknown = params.missingProperty ?? params.additionalProperty ?? '';
    const text = msg('library.schema', { keyword, name: String(name) });
    return [`${instancePath} ${String(name)}`, { at, text }];
  });
  return [...new Map(faults).values()];
}

/** The pack, if its schema accepts it. */
export function readPack(json: Json): StoredPack | Finding[] {
  const { path, value } = json;
  if (value === undefined) return [notJson(json)];
  const { pack, sources } = isExport(value) ? value : { pack: value, sources: {} };
  if (isRecord(pack) && typeof pack.format === 'number' && pack.format > PACK_FORMAT)
    return [errorIn(path, msg('library.newer-pack', { format: pack.format, known: PACK_FORMAT }))];
  const faults = schemaFaults(pack);
  if (faults.length > 0) return findingsAt(json, faults);
  const texts = Object.entries(isRecord(sources) ? sources : {}).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string',
  );
  return { pack: pack as Pack, sources: Object.fromEntries(texts) };
}
