import { html, nothing, type TemplateResult } from 'lit-html';
import type { Setup } from '../../engine/setup/rules-data.ts';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import type { Update } from '../../session/feed/feed.ts';
import { msg, type Translate } from '../../text/text.ts';
import { diceIn, facesText, luckOf, successesText, verdictText, type Luck } from './luck.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A scale with ordinary luck in its middle, and a mark where the side stands. */
function successesView(luck: Luck, t: Translate): TemplateResult {
  const { successes, expected, band } = luck;
  const reach = 1.3 * Math.max(...[...band, successes].map((n) => Math.abs(n - expected)), 1);
  const at = (count: number): number => 0.5 + (count - expected) / (2 * reach);
  const [low, high] = [at(band[0]), at(band[1])];
  return html`<p>${t(successesText(luck))}</p>
    <div class="st-luck-scale" aria-hidden="true">
      <i style="left:${percent(low)};width:${percent(high - low)}"></i>
      <b style="left:${percent(at(successes))}"></b>
    </div>
    <p data-verdict=${luck.verdict}><small>${t(verdictText(luck))}</small></p>`;
}

function facesView(luck: Luck, t: Translate): TemplateResult {
  const { faces, faceBand } = luck;
  const top = Math.max(...faces, faceBand[1]);
  const [low, high] = [faceBand[0] / top, faceBand[1] / top];
  const column = (count: number, before: number): TemplateResult =>
    html`<li role="img" aria-label=${t(msg('luck.face', { face: before + 1, count }))}>
      <small>${count}</small>
      <div>
        <i style="bottom:${percent(low)};height:${percent(high - low)}"></i>
        <b style="height:${percent(count / top)}"></b>
        <u style="bottom:${percent(diceIn(luck) / 6 / top)}"></u>
      </div>
      <span class="st-die st-white st-pips" data-face=${before + 1}>${before + 1}</span>
    </li>`;
  return html`<ol class="st-luck-faces" role="group">
      ${faces.map(column)}
    </ol>
    <p><small>${t(facesText(luck))}</small></p>`;
}

function sideView(setup: Setup, luck: Luck, t: Translate): TemplateResult {
  const { side, tries } = luck;
  return html`<section data-luck=${side} style="--st-side: ${colourOf(setup, side)}">
    <h4>${t(sideName(setup, side))}</h4>
    ${tries > 0 ? successesView(luck, t) : nothing}
    ${diceIn(luck) > 0 ? facesView(luck, t) : html`<p>${t(msg('luck.none'))}</p>`}
  </section>`;
}

/** The dice panel. It is folded away, and the luck is worked out only while it is open. */
export class LuckPanel {
  open = false;

  constructor(
    private readonly t: Translate,
    private readonly changed: () => void,
  ) {}

  view(setup: Setup, steps: () => Pick<Update, 'happenings'>[]): TemplateResult {
    const { t, open } = this;
    const toggled = ({ target }: Event): void => {
      this.open = (target as HTMLDetailsElement).open;
      this.changed();
    };
    return html`<details class="st-luck" ?open=${open} @toggle=${toggled}>
      <summary>${t(msg('luck.title'))}</summary>
      ${open ? luckOf(setup, steps()).map((each) => sideView(setup, each, t)) : nothing}
    </details>`;
  }
}
