import type { Controller } from './controller.ts';
import type { Shape } from './shapes.ts';

/** Marks what the hint on screen speaks of. */
export function hintShapes(_controller: Controller): Shape[] {
  return [];
}
