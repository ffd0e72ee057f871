import { isAlias, unitOf } from '../engine/battle/state.ts';
import { NO_HEX } from '../hex/grid.ts';
import type { Controller } from './controller.ts';
import { hexArea, type Shape } from './shapes.ts';
import { hintOf } from './views/hints.ts';

/** With a space at each end, so that "Alpha 1" is not found in "Alpha 10". */
const wordsIn = (text: string): string =>
  ` ${(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;

/**
 * Where the hint on screen points: at the units that its text names, and the hexes that it puts in
 * brackets, since outside them M1 may be a tank. If there are none, at those in its When. The
 * author's own text is read, so a translation marks the same.
 */
export function taughtHexes(controller: Controller): number[] {
  const { view, grid } = controller;
  const hint = hintOf(controller);
  if (!hint) return [];
  const words = wordsIn(hint.text);
  const named = view.units.filter(
    ({ id, name = id }) => !isAlias(id) && /\p{L}/u.test(name) && words.includes(wordsIn(name)),
  );
  const bracketed = (hint.text.match(/\([A-Z\d, ]+\)/g) ?? []).join().match(/\w+/g) ?? [];
  const inText = [...named.map(({ hex }) => hex), ...bracketed.map((name) => grid.find(name))];
  const inWhen = hint.ids.map((id) => unitOf(view, id)?.hex ?? grid.find(id.toUpperCase()));
  const onMap = (hexes: number[]) => [...new Set(hexes)].filter((hex) => hex !== NO_HEX);
  return [inText, inWhen].map(onMap).find(({ length }) => length > 0) ?? [];
}

/** Marks what the hint on screen speaks of. A whole hex is outlined, clear of a counter's own frames. */
export function hintShapes(controller: Controller): Shape[] {
  const hexes = taughtHexes(controller);
  return hexes.length > 0 ? [hexArea(controller.geometry, 'taught', hexes, 1)] : [];
}
