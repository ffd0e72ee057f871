import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { inForce } from '../../session/feed/feed.ts';
import type { Feeds } from '../../session/seat.ts';
import { msg, type Translate } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { luckView } from '../replay/luck-view.ts';
import { luckOf } from '../replay/luck.ts';
import { button } from './parts.ts';

const unfolded = new WeakSet<Controller>();

/** The dice panel of a battle in play, and the button of its replay. */
export function luckAndReplayView(
  controller: Controller,
  replay: (feeds: Feeds, t: Translate) => Promise<void>,
): TemplateResult {
  const { host, view, setup, feed } = controller;
  const { seat, t } = host;
  const open = unfolded.has(controller);
  const toggle = (on: boolean): void => {
    unfolded[on ? 'add' : 'delete'](controller);
    host.changed();
  };
  const luck = () => luckOf(setup, inForce(feed.updates));
  const failed = (error: unknown): void => {
    console.warn('Sandtable:', error);
    controller.tell(msg('library.not-loaded'));
  };
  return html`<div class="st-looking-back">
    ${button(t(msg('replay.open')), () => replay(seat, t).catch(failed))}
    ${guard([view, open], () => luckView(setup, t, open, toggle, luck))}
  </div>`;
}
