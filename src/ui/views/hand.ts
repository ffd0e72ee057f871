import { html, nothing } from 'lit-html';
import type { HeldCard } from '../../engine/game.ts';
import { grouped } from '../../engine/memo.ts';
import { isRefusal, refusal } from '../../engine/refusal.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { strategyCardView } from './card.ts';
import type { View } from './parts.ts';

/** Lays the card out with its questions and its confirming button, or says why it cannot be played. */
function pickCard(controller: Controller, play: NonNullable<HeldCard['play']>): void {
  if (isRefusal(play)) controller.tell(play.text);
  else if (controller.read(play.answers, null)) controller.cancel(undefined, play.answers);
  else controller.tell(refusal('decide-first').text);
}

/** The strategy cards of the side on screen. Only their tops show, until one is pointed at. */
export function handView(controller: Controller): View {
  const { game, view, viewer, host } = controller;
  const { t } = host;
  const own = game.status(view).find(({ side }) => side === viewer);
  const cards = own?.cards.filter(({ play }) => play) ?? [];
  if (cards.length === 0) return nothing;
  const alike = [...grouped(cards, ({ name, note }) => `${t(name)} ${t(note)}`).values()];
  return html`<div class="st-hand-cards" role="group" aria-label=${t(msg('hand.title'))}>
    ${alike.map(([card, ...copies]) => {
      const play = card?.play;
      if (!play) return nothing;
      return html`<button
        type="button"
        ?data-in-play=${card.inPlay}
        aria-disabled=${isRefusal(play)}
        @click=${() => pickCard(controller, play)}
      >
        ${strategyCardView(card, t, copies.length + 1)}
      </button>`;
    })}
  </div>`;
}
