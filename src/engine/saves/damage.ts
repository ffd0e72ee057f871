import { msg, type Catalogue, type Message } from '../../text/text.ts';
import { getOrCreate } from '../memo.ts';
import { refusal, type Refusal } from '../refusal.ts';
import type { Fault, Path } from '../setup/references.ts';

export const fault = (
  at: Path,
  cause: keyof Catalogue['damage'],
  args?: Message['args'],
): Fault => ({
  at,
  text: msg(`damage.${cause}`, args),
});

/** The refusal of a save. With `entry`, which counts from 1, the path leads from that entry. */
export function damaged({ at, text: cause }: Fault, entry = 0): Refusal {
  const place = msg('damage.place', { entry, path: at.join('.'), steps: at.length });
  const { code, text } = refusal('damaged-save');
  return { code, text: msg('damage.refusal', { damaged: text, place, cause }) };
}

/**
 * Where `value`, which lies at `root`, departs from a schema. A compiled validator is small and quick
 * because it says only yes or no. But it stops at the first mistake, so that is what it read last.
 */
export function misfit(
  validator: { Check(value: unknown): boolean },
  value: unknown,
  root: Path = [],
): Fault | undefined {
  if (validator.Check(value)) return undefined;
  let last = { at: root, found: value };
  const readKeys = new Map<object, Set<string>>();
  function watched(found: unknown, at: Path): unknown {
    if (typeof found !== 'object' || found === null) return found;
    // The fields of a record are all read at once, so no place within it is certain.
    let isRecord = false;
    const read = getOrCreate(readKeys, found, () => new Set<string>());
    return new Proxy(found, {
      getOwnPropertyDescriptor(target, key) {
        isRecord = true;
        last = { at, found };
        return Reflect.getOwnPropertyDescriptor(target, key);
      },
      // Keys are listed last of all, so one that was never read is one that the schema lacks.
      ownKeys(target) {
        const stray = Object.keys(target).find((key) => !read.has(key));
        if (stray !== undefined) last = { at: [...at, stray], found: Reflect.get(target, stray) };
        return Reflect.ownKeys(target);
      },
      get(target, key) {
        const inner: unknown = Reflect.get(target, key);
        if (isRecord || typeof key === 'symbol' || (Array.isArray(target) && key in []))
          return inner;
        read.add(key);
        last = { at: [...at, key], found: inner };
        return watched(inner, last.at);
      },
    });
  }
  validator.Check(watched(value, root));
  const { at, found } = last;
  if (found === undefined) return fault(at, 'missing');
  return fault(at, 'misfit', { found: JSON.stringify(found).replace(/(.{60}).+/, '$1…') });
}
