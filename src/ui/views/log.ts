import { html, type TemplateResult } from 'lit-html';
import { inForce, isTold, lineOf, type Happening } from '../../session/feed/feed.ts';
import { msg, type Translate } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { cardView } from './dice.ts';

const LOG_LINES = 60;

/** A line of the log, or a card. Without `cards`, a roll that the host's chat has is one line. */
export function toldView(happening: Happening, t: Translate, cards = true): TemplateResult {
  if (happening.type === 'rolled') {
    const { card, secret } = happening;
    const line = msg('ui.roll-line', { title: card.title, result: card.results.at(-1) ?? '' });
    return html`<li>${cards || secret ? cardView(card, t) : t(line)}</li>`;
  }
  const line = t(lineOf(happening) ?? '');
  return html`<li>${happening.type === 'ended' ? html`<b>${line}</b>` : line}</li>`;
}

/** Newest first. */
export function logView({ feed, host: { t } }: Controller, cards: boolean): TemplateResult {
  const told = inForce(feed.updates)
    .slice(-LOG_LINES)
    .flatMap(({ happenings }) => happenings.filter(isTold))
    .slice(-LOG_LINES);
  return html`<ol class="st-log" aria-label=${t(msg('ui.log'))}>
    ${told.reverse().map((happening) => toldView(happening, t, cards))}
  </ol>`;
}
