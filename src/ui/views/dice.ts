import { html, nothing, type TemplateResult } from 'lit-html';
import {
  thrownPools,
  type DiceCard,
  type Die,
  type Forecast,
  type Outcome,
  type Pool,
} from '../../engine/battle/dice-card.ts';
import { msg, type Translate } from '../../text/text.ts';
import type { Roll } from '../story/entries.ts';
import { diceLines, diceWithin, hexesOf, outcomesOf, whereText } from '../story/gist.ts';
import type { View } from './parts.ts';

/** The small dice that fit beside an outcome. */
const MOST_SMALL_DICE = 8;
/** The letters, with the hexes, that fit on one line. A title so short leaves two for the outcome. */
const SHORT_TITLE = 32;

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

function stateOf({ success, cancelled }: Die, { hitOn }: Pool): string {
  const otherwise = hitOn === undefined ? 'plain' : 'miss';
  return cancelled ? 'cancelled' : success ? 'success' : otherwise;
}

export function dieView(die: Die, pool: Pool, t: Translate): TemplateResult {
  const { face, turnedTo } = die;
  const state = stateOf(die, pool);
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

export function hexesView(shots: Roll['shots'], t: Translate): View {
  const where = whereText(shots);
  if (where === undefined) return nothing;
  const { from, to } = hexesOf(shots);
  const short = [from.join(' '), to.join(' ')].filter(Boolean).join(' → ');
  return html`<span class="st-hexes" role="img" aria-label=${t(where)}>${short}</span>`;
}

function smallDiceView(card: DiceCard, t: Translate): View {
  const { shown, more } = diceWithin(thrownPools(card), MOST_SMALL_DICE);
  if (shown.length === 0) return nothing;
  const dice = shown.map(({ die, pool }, index) => {
    const isFirst = index > 0 && pool !== shown[index - 1]?.pool;
    return html`<i
      class="st-${pool.colour}"
      data-state=${stateOf(die, pool)}
      ?data-next-pool=${isFirst}
      >${die.turnedTo ?? die.face}</i
    >`;
  });
  const label = diceLines(card).map(t).join(' ');
  return html`<span class="st-small-dice" role="img" aria-label=${label} title=${label}
    >${dice}${more > 0 ? `+${more}` : nothing}</span
  >`;
}

/** A roll in two or three lines: who fired at whom, where, the dice and the outcome. */
export function gistView(card: DiceCard, t: Translate, shots: Roll['shots']): TemplateResult {
  const [title, outcome] = [t(card.title), outcomesOf(card).map(t).join(' · ')];
  const isShort = [title, ...Object.values(hexesOf(shots)).flat()].join('  ').length <= SHORT_TITLE;
  // A barrage's title names its hex already.
  const { from, to } = hexesOf(shots);
  const isSaid = from.length === 0 && to.every((hex) => title.split(/\W/).includes(hex));
  return html`<div class="st-gist" ?data-short-title=${isShort}>
    <div class="st-gist-title" title=${title}>
      ${isSaid ? nothing : hexesView(shots, t)}
      <h4>${title}</h4>
    </div>
    <div class="st-gist-outcome" title=${outcome}>${smallDiceView(card, t)} <b>${outcome}</b></div>
  </div>`;
}

/** A roll that has been made. It opens to its dice, every modifier, and all that came of it. */
export function diceCardView(
  card: DiceCard,
  t: Translate,
  shots: Roll['shots'] = [],
  open = false,
): TemplateResult {
  const diceOf = (pool: DiceCard['pools'][number]) => pool.dice.map((die) => dieView(die, pool, t));
  return html`<details class="sandtable st-card" ?open=${open}>
    <summary>${gistView(card, t, shots)}</summary>
    ${thrownPools(card).map((pool) => poolView(pool, t, diceOf(pool)))}
    <div class="st-results">${card.results.map((result) => html`<p>${t(result)}</p>`)}</div>
  </details>`;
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
