import { html, nothing, type TemplateResult } from 'lit-html';
import type { BattleEvent } from '../../engine/battle/events.ts';
import type { Setup } from '../../engine/setup/rules-data.ts';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import { describeVictory } from '../../engine/rules/victory.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { msg } from '../../text/messages.ts';
import type { Translate } from '../../text/translator.ts';
import { objectiveLines } from '../access/names.ts';
import type { Controller } from '../controller.ts';
import type { View } from './decision.ts';
import { cardView } from './dice.ts';
import { valuesView } from './values.ts';

const LOG_LINES = 60;

export function briefingView({ scenario }: Setup, t: Translate): View {
  if (scenario.briefing.length === 0) return nothing;
  return html`<details class="st-briefing" open>
    <summary>${t(msg('ui.briefing'))}</summary>
    ${scenario.briefing.map(({ kind, text }) => html`<p class="st-${kind}">${t(text)}</p>`)}
  </details>`;
}

/** Units with no counter to click: passengers, and those underground or off the map. */
function awayView(controller: Controller, side: string): View {
  const { host, view } = controller;
  const away = view.units.filter((unit) => unit.side === side && unit.hex === NO_HEX);
  if (away.length === 0) return nothing;
  return html`<details class="st-hand">
    <summary>${host.t(msg('ui.away', { count: away.length }))}</summary>
    <div class="st-tools">
      ${away.map((unit) => html`<button type="button" @click=${() => controller.select(unit.id)}>${host.t(host.battle.game.name(view, unit))}</button>`)}
    </div>
  </details>`;
}

/** Each side's aims, counts and cards. */
export function sidesView(controller: Controller): TemplateResult[] {
  const { host, view } = controller;
  const { t, battle } = host;
  const { setup, game } = battle;
  const { victory, rounds } = setup.scenario;
  return game.status(view).map(({ side, values, cards }) => {
    const aims = victory
      .filter((each) => each.side === side)
      .map((each) => describeVictory(each, rounds));
    return html`<section
      class="st-side"
      data-side=${side}
      style="--st-side: ${colourOf(setup, side)}"
    >
      <h4>${t(sideName(setup, side))}</h4>
      ${aims.map((aim, index) => html`<p class="st-aim">${t(msg('ui.aim', { aim, index }))}</p>`)}
      ${valuesView(values, t)} ${awayView(controller, side)}
      ${cards.map(
        ({ name, text, note }) =>
          html`<details class="st-hand">
            <summary>${t(name)} <small>${t(note)}</small></summary>
            ${t(text)}
          </details>`,
      )}
    </section>`;
  });
}

function objectiveView(controller: Controller): View {
  const lines = objectiveLines(controller, controller.hover).map(controller.host.t);
  return lines.length > 0 ? html`<p class="st-aim">${lines.join(' ')}</p>` : nothing;
}

export function hexView(controller: Controller): View {
  const { host, view, hover } = controller;
  if (hover === NO_HEX) return nothing;
  const values = host.battle.game.describeHex(view, hover);
  return html`<section class="st-hex">
    ${objectiveView(controller)} ${valuesView(values, host.t)}
  </section>`;
}

function eventView(
  event: BattleEvent,
  controller: Controller,
  cards: boolean,
): TemplateResult | [] {
  const { t } = controller.host;
  if (!controller.isShown(event)) return [];
  if (event.type === 'rolled') {
    const { title, results } = event.card;
    const line = msg('ui.roll-line', { title, result: results.at(-1) ?? '' });
    return html`<li>${cards || 'only' in event ? cardView(event.card, t) : t(line)}</li>`;
  }
  if (event.type === 'ended') return html`<li><b>${t(event.result.text)}</b></li>`;
  return 'text' in event && event.text !== undefined ? html`<li>${t(event.text)}</li>` : [];
}

/** Newest first. Where the host has a chat of its own for `cards`, a public roll is one line. */
export function logView(controller: Controller, cards: boolean): TemplateResult {
  const { host } = controller;
  const { battle } = host;
  const lines = battle.log
    .slice(0, controller.stateNumber)
    .filter((entry) => battle.stands(entry))
    .slice(-LOG_LINES)
    .flatMap(({ events }) => events.flatMap((event) => eventView(event, controller, cards)));
  return html`<ol class="st-log" aria-label=${host.t(msg('ui.log'))}>
    ${lines.slice(-LOG_LINES).reverse()}
  </ol>`;
}
