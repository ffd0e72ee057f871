import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { getOrCreate } from '../../engine/memo.ts';
import { inForce } from '../../session/feed/feed.ts';
import type { Feeds } from '../../session/seat.ts';
import { msg, type Translate } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { LuckPanel } from '../replay/luck-view.ts';
import { button } from './parts.ts';

const panels = new WeakMap<Controller, LuckPanel>();

/** The dice panel of a battle in play, and the button of its replay. */
export function luckAndReplayView(
  controller: Controller,
  replay: (feeds: Feeds, t: Translate) => Promise<void>,
): TemplateResult {
  const { host, view, setup, feed } = controller;
  const { seat, t } = host;
  const luck = getOrCreate(panels, controller, () => new LuckPanel(t, () => host.changed()));
  const failed = (error: unknown): void => {
    console.warn('Sandtable:', error);
    controller.tell(msg('library.not-loaded'));
  };
  return html`<div class="st-looking-back">
    ${button(t(msg('replay.open')), () => replay(seat, t).catch(failed))}
    ${guard([view, luck.open], () => luck.view(setup, () => inForce(feed.updates)))}
  </div>`;
}
