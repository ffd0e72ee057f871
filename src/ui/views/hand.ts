import { nothing } from 'lit-html';
import type { Controller } from '../controller.ts';
import type { View } from './parts.ts';

/** The strategy cards of the side on screen. */
export function handView(_controller: Controller): View {
  return nothing;
}
