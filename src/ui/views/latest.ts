import { html } from 'lit-html';
import type { Controller } from '../controller.ts';
import type { View } from './parts.ts';

/** The latest result, and what has happened since the player last looked. */
export function latestView(_controller: Controller): View {
  return html`<section class="st-latest" data-region="latest"></section>`;
}
