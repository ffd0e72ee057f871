import { isAlias, unitOf } from '../engine/battle/state.ts';
import { HEX_SIZE, type Geometry, type Point } from '../hex/geometry.ts';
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

/** An arrow that points down at its tip, one unit high. */
const ARROW = [
  [0, 0],
  [-0.45, -0.55],
  [-0.18, -0.55],
  [-0.18, -1],
  [0.18, -1],
  [0.18, -0.55],
  [0.45, -0.55],
] as const;

/** It grows with the map, so that it is seen when the whole map is in view. On the top row it points up. */
function arrowAt(geometry: Geometry, hex: number): Point[] {
  const { x, y } = geometry.centre(hex);
  const size = Math.min(HEX_SIZE * 1.5, Math.max(HEX_SIZE / 2.5, geometry.width / 32));
  const gap = HEX_SIZE / 2;
  const way = y > gap + size ? 1 : -1;
  return ARROW.map(([across, up]) => ({ x: x + across * size, y: y + way * (up * size - gap) }));
}

/** Marks what the hint on screen speaks of. A whole hex is outlined, clear of a counter's own frames. */
export function hintShapes(controller: Controller): Shape[] {
  const { geometry } = controller;
  const hexes = taughtHexes(controller);
  if (hexes.length === 0) return [];
  return [
    hexArea(geometry, 'taught', hexes, 1),
    { kind: 'area', role: 'taught-arrow', outlines: hexes.map((hex) => arrowAt(geometry, hex)) },
  ];
}
