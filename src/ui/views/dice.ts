import { html, nothing, type TemplateResult } from 'lit-html';
import type { DiceCard, Die, Forecast, Outcome, Pool } from '../../engine/battle/dice-card.ts';
import { msg, type Translate } from '../../text/text.ts';

export function poolHeading(
  { label, count, hitOn = 0, colour }: Pool,
  t: Translate,
): TemplateResult {
  return html`<div class="st-pool-heading">
    <span class="st-swatch st-${colour}">${count}</span> <b>${t(label)}</b>
    <span>${t(msg('ui.dice', { count, hitOn }))}</span>
  </div>`;
}

/** A pool with its modifiers, and its `dice` once they are rolled. */
function poolView(pool: Pool, t: Translate, dice?: TemplateResult[]): TemplateResult {
  const modifiers = pool.modifiers.map(
    ({ source, amount }) =>
      html`<li>
        <span>${t(source)}</span>
        <b>${amount === undefined ? '' : t(msg('ui.amount', { amount }))}</b>
      </li>`,
  );
  return html`<div class="st-pool" data-pool=${pool.id}>
    ${poolHeading(pool, t)} ${dice ? html`<div class="st-dice">${dice}</div>` : nothing}
    <ul class="st-modifiers">
      ${modifiers}
    </ul>
  </div>`;
}

function dieView(die: Die, pool: Pool, t: Translate): TemplateResult {
  const { face, success, cancelled, turnedTo } = die;
  const otherwise = pool.hitOn === undefined ? 'plain' : 'miss';
  const state = cancelled ? 'cancelled' : success ? 'success' : otherwise;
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
  const diceOf = (pool: DiceCard['pools'][number]) => pool.dice.map((die) => dieView(die, pool, t));
  return html`<section class="sandtable st-card">
    <h4>${t(title)}</h4>
    ${pools.map((pool) => poolView(pool, t, diceOf(pool)))}
    <div class="st-results">${results.map((result) => html`<p>${t(result)}</p>`)}</div>
  </section>`;
}

function outcomeView({ id, label, chance }: Outcome, t: Translate): TemplateResult {
  // A chance that is not nil, or not certain, never rounds to look so.
  const [low, high] = [chance > 0 && chance < 0.0005, chance < 1 - 1e-12 && chance >= 0.9995];
  const edge = low ? 'low' : high ? 'high' : 'none';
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
  return html`<section class="st-forecast">
    <h4>${t(title)}</h4>
    ${odds.map(oddsView)} ${pools.map((pool) => poolView(pool, t))}
  </section>`;
}
