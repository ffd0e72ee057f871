import { html, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { lineOf, type Happening } from '../../session/feed/feed.ts';
import { msg, type Translate } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { entriesOf, lineFor, updatesSince, type StoryEntry } from '../story/entries.ts';
import { outcomesOf } from '../story/gist.ts';
import { diceCardView, hexesView } from './dice.ts';

/** How many updates the log goes back. */
const LOG_LENGTH = 100;

/** One step of a replay has room for its cards in full. */
export function toldView(happening: Happening, t: Translate): TemplateResult {
  if (happening.type === 'rolled')
    return html`<li>${diceCardView(happening.card, t, [], true)}</li>`;
  const line = t(lineOf(happening) ?? '');
  return html`<li>${happening.type === 'ended' ? html`<b>${line}</b>` : line}</li>`;
}

/** Without `cards`, a roll that the host's chat has is one line. */
export function entriesView(
  { feed, host: { t } }: Controller,
  entries: StoryEntry[],
  cards: boolean,
) {
  const content = (entry: StoryEntry) => {
    if (entry.type !== 'rolled') return t(lineFor(feed, entry));
    const { card, shots, secret } = entry;
    if (cards || secret) return diceCardView(card, t, shots);
    const result = outcomesOf(card).map(t).join(' · ');
    return [hexesView(shots, t), t(msg('ui.roll-line', { title: card.title, result }))];
  };
  // A card that is open stays so as newer lines come in.
  return repeat(
    entries,
    (entry, index) => (entry.type === 'rolled' ? entry.card : index),
    (entry) => html`<li data-told=${entry.type}>${content(entry)}</li>`,
  );
}

/** Newest first. */
export function logView(controller: Controller, cards: boolean): TemplateResult {
  const { feed, host } = controller;
  const entries = entriesOf(feed, updatesSince(feed, feed.stateNumber - LOG_LENGTH));
  return html`<ol class="st-log" aria-label=${host.t(msg('ui.log'))}>
    ${entriesView(controller, entries.reverse(), cards)}
  </ol>`;
}
