import type { Controller } from './controller.ts';
import type { Shape } from './shapes.ts';

/** Marks the units that the open prompt is about. */
export function promptShapes(_controller: Controller): Shape[] {
  return [];
}
