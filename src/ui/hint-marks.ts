import { NO_HEX } from '../hex/grid.ts';
import type { Controller } from './controller.ts';
import { hexArea, type Shape } from './shapes.ts';
import { hintOf } from './views/hints.ts';

/** With a space at each end, so that "Alpha 1" is not found in "Alpha 10". */
const wordsIn = (text: string): string =>
  ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

/**
 * Where the hint on screen points: at the units and hexes in its When, the units that its text
 * names, and the hexes that its text puts in brackets. Outside them, M1 may be a tank. The author's
 * own text is read, so a translation marks the same.
 */
export function taughtHexes(controller: Controller): number[] {
  const { view, grid } = controller;
  const hint = hintOf(controller);
  if (!hint) return [];
  const { ids, text } = hint;
  const words = wordsIn(text);
  const units = view.units.filter(
    ({ id, name = id }) =>
      ids.includes(id) || (/\p{L}/u.test(name) && words.includes(wordsIn(name))),
  );
  const bracketed = (text.match(/\([A-Z\d, ]+\)/g) ?? []).join().match(/\w+/g) ?? [];
  const named = [...ids.filter((id) => !units.some((unit) => unit.id === id)), ...bracketed];
  const hexes = [...units.map(({ hex }) => hex), ...named.map((id) => grid.find(id.toUpperCase()))];
  return [...new Set(hexes)].filter((hex) => hex !== NO_HEX);
}

/** Marks what the hint on screen speaks of. A whole hex is outlined, clear of a counter's own frames. */
export function hintShapes(controller: Controller): Shape[] {
  const hexes = taughtHexes(controller);
  return hexes.length > 0 ? [hexArea(controller.geometry, 'taught', hexes, 1)] : [];
}
