import type { Point } from '../../hex/geometry.ts';
import { nothing } from 'lit-html';
import type { Controller } from '../controller.ts';
import type { View } from './parts.ts';

/** What the selected unit may do, beside its counter. `toScreen` places a point of the map in the frame. */
export function unitOrdersView(_controller: Controller, _toScreen: (at: Point) => Point): View {
  return nothing;
}
