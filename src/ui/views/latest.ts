import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { playbackOf } from '../playback/playback.ts';
import { lineFor } from '../story/entries.ts';
import { latestResult } from '../story/latest-result.ts';
import { summaryOf } from '../story/summary.ts';
import { gistView } from './dice.ts';
import { entriesView } from './log.ts';
import { button, type View } from './parts.ts';

/** The screens whose full account is open. */
const opened = new WeakSet<Controller>();

function resultView({ feed, host: { t } }: Controller): View {
  const entry = latestResult(feed);
  if (entry?.type === 'rolled') return gistView(entry.card, t, entry.shots);
  return html`<p class="st-last-line">${t(entry ? lineFor(feed, entry) : msg('story.quiet'))}</p>`;
}

function sinceView(controller: Controller): View {
  const { feed, viewer, host } = controller;
  const playback = playbackOf(controller);
  const { t } = host;
  const { since, entries, losses, others } = summaryOf(feed, viewer);
  if (losses.length + others.length === 0) {
    opened.delete(controller);
    return nothing;
  }
  const toggled = ({ newState }: ToggleEvent): void => {
    if (newState === 'open') opened.add(controller);
    else opened.delete(controller);
    host.changed();
  };
  // Foundry would take Escape to close the whole panel.
  const keepEscape = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && opened.has(controller)) event.stopPropagation();
  };
  const title = t(msg('story.since'));
  const words = html`${losses.map(
    ({ own, text }) => html`<b class=${own ? 'st-own-loss' : nothing}>${t(text)}</b> `,
  )}${others.map(t).join(' ')}`;
  const account = () =>
    html`<h3>${title}</h3>
      <p>${words}</p>
      <ol>
        ${entriesView(controller, entries, true)}
      </ol>`;
  return html`<div class="st-since" @keydown=${keepEscape}>
    <button type="button" popovertarget="st-account" title=${t(msg('story.read-all'))}>
      ${title}
    </button>
    ${button(t(msg('story.watch')), () => playback.playAgain(since), { kind: 'st-watch' })}
    <p>${words}</p>
    <div id="st-account" popover role="dialog" tabindex="0" aria-label=${title} @toggle=${toggled}>
      ${opened.has(controller) ? account() : nothing}
    </div>
  </div>`;
}

/** The latest result, and what has happened since the player last looked. */
export function latestView(controller: Controller): View {
  const { feed, host } = controller;
  const label = host.t(msg('story.latest'));
  return html`<section class="st-latest" data-region="latest" aria-label=${label}>
    ${guard([feed, label, opened.has(controller)], () => [
      resultView(controller),
      sinceView(controller),
    ])}
  </section>`;
}
