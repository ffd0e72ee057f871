import { html, nothing, type TemplateResult } from 'lit-html';
import type {
  DiceCard,
  Die,
  Forecast,
  Modifier,
  Outcome,
  Pool,
} from '../../engine/battle/dice-card.ts';
import { msg, type Translate } from '../../text/text.ts';

function modifiersView(modifiers: readonly Modifier[], t: Translate): TemplateResult {
  return html`<ul class="st-modifiers">
    ${modifiers.map(
      ({ source, amount }) =>
        html`<li>
          <span>${t(source)}</span>
          <b>${amount === undefined ? '' : t(msg('ui.amount', { amount }))}</b>
        </li>`,
    )}
  </ul>`;
}

export function poolHeading(
  { label, count, hitOn = 0, colour }: Pool,
  t: Translate,
): TemplateResult {
  return html`<div class="st-pool-heading">
    <span class="st-swatch st-${colour}">${count}</span> <b>${t(label)}</b>
    <span>${t(msg('ui.dice', { count, hitOn }))}</span>
  </div>`;
}

function dieView(
  { face, success, cancelled, turnedTo }: Die,
  pool: Pool,
  t: Translate,
): TemplateResult {
  const state = cancelled
    ? 'cancelled'
    : success
      ? 'success'
      : pool.hitOn === undefined
        ? 'plain'
        : 'miss';
  const label = t(msg('ui.die', { face, state, turnedTo: turnedTo ?? 0 }));
  const pips = (pool.sides ?? 6) === 6 ? 'st-pips' : '';
  return html`<span
    class="st-die st-${pool.colour} st-${state} ${pips}"
    data-face=${turnedTo ?? face}
    role="img"
    aria-label=${label}
    title=${label}
    >${turnedTo ?? face}</span
  >`;
}

/** A roll that has been made: its dice, every modifier, and what came of it. */
export function cardView({ title, pools, results }: DiceCard, t: Translate): TemplateResult {
  return html`<section class="sandtable st-card">
    <h4>${t(title)}</h4>
    ${pools.map(
      (pool) =>
        html`<div class="st-pool" data-pool=${pool.id}>
          ${poolHeading(pool, t)}
          <div class="st-dice">${pool.dice.map((die) => dieView(die, pool, t))}</div>
          ${modifiersView(pool.modifiers, t)}
        </div>`,
    )}
    <div class="st-results">${results.map((result) => html`<p>${t(result)}</p>`)}</div>
  </section>`;
}

function outcomeView({ id, label, chance }: Outcome, t: Translate): TemplateResult {
  // A chance that is not nil, or not certain, never rounds to look so.
  const edge =
    chance > 0 && chance < 0.0005
      ? 'low'
      : chance < 1 - 1e-12 && chance >= 0.9995
        ? 'high'
        : 'none';
  return html`<li data-outcome=${id}>
    <span>${t(label)}</span>
    <meter min="0" max="1" .value=${chance}></meter>
    <b>${t(msg('ui.chance', { chance, edge }))}</b>
  </li>`;
}

/** A roll about to be made. */
export function forecastView({ title, pools, odds }: Forecast, t: Translate): TemplateResult {
  const oddsView = ({ subject, outcomes }: Forecast['odds'][number]): TemplateResult =>
    html`${odds.length > 1 ? html`<h5>${t(subject)}</h5>` : nothing}
      <ul class="st-odds">
        ${outcomes.map((outcome) => outcomeView(outcome, t))}
      </ul>`;
  const poolView = (pool: Pool): TemplateResult =>
    html`<div class="st-pool" data-pool=${pool.id}>
      ${poolHeading(pool, t)} ${modifiersView(pool.modifiers, t)}
    </div>`;
  return html`<section class="st-forecast">
    <h4>${t(title)}</h4>
    ${odds.map(oddsView)} ${pools.map(poolView)}
  </section>`;
}
