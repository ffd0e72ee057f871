import { expect } from 'vitest';

/** Sentences for people, which may be reworded. */
const WORDS = ['message', 'text', 'label', 'title', 'result', 'results'];
/** Here a key is part of the answer, so none may be added. */
const CLOSED = ['hexes', 'reach', 'outcomes', 'wins'];

/** What a recorded answer promises, for `toMatchObject`: its keys, codes, ids and numbers. */
export function promised(value, key) {
  if (typeof value === 'string') return WORDS.includes(key) ? expect.stringMatching(/\S/) : value;
  if (typeof value === 'number') return Number.isInteger(value) ? value : expect.closeTo(value, 9);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => promised(item, key));
  const entries = Object.entries(value).map(([name, item]) => [name, promised(item, name)]);
  if (!CLOSED.includes(key)) return Object.fromEntries(entries);
  return expect.toSatisfy(
    (found) =>
      Object.keys(found).length === entries.length &&
      entries.every(
        ([name, wanted]) => wanted.asymmetricMatch?.(found[name]) ?? wanted === found[name],
      ),
    JSON.stringify(value),
  );
}

/** The same keys, with values of the same types. */
export function shapeOf(value) {
  if (Array.isArray(value)) return value.map(shapeOf);
  if (typeof value !== 'object') return expect.any(value.constructor);
  return (
    value && Object.fromEntries(Object.entries(value).map(([key, item]) => [key, shapeOf(item)]))
  );
}
