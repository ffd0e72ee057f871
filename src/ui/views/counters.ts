import { html, nothing } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Referee } from '../../engine/battle/referee.ts';
import type { State, UnitState } from '../../engine/battle/state.ts';
import type { Geometry } from '../../hex/geometry.ts';
import type { Translate } from '../../text/text.ts';
import { countersOf } from '../map/counters.ts';
import { placeStyle } from '../pieces.ts';
import { svgUrl } from '../art/url.ts';

interface Options {
  t: Translate;
  /** The width of the symbols that stand in for counters, or 0. */
  symbol: number;
  /** For a click that no pointer made, which comes from a key or a screen reader. */
  click: (unit: string) => void;
  /** A counter's full name, where a map cursor leads to it and Tab need not. */
  label?: (unit: UnitState) => string;
  /** Units that playback is showing elsewhere. Their counters are unseen, but can be clicked. */
  hidden?: ReadonlySet<string>;
}

/** The counters of a view, each where its unit truly is. */
export function countersView(
  referee: Referee,
  geometry: Geometry,
  view: State,
  { t, symbol, click, label, hidden }: Options,
): unknown {
  return repeat(
    countersOf(referee, geometry, view, symbol),
    ({ unit }) => unit.id,
    ({ unit, svg, ...place }) => {
      const name = t(referee.game.name(view, unit));
      return html`<button
        type="button"
        class="table-counter"
        data-unit=${unit.id}
        data-hex=${geometry.grid.name(unit.hex)}
        ?data-symbol=${symbol > 0}
        ?data-played=${hidden?.has(unit.id)}
        style=${placeStyle(place)}
        title=${name}
        tabindex=${label ? -1 : nothing}
        @click=${({ detail }: MouseEvent) => detail === 0 && click(unit.id)}
      >
        <img alt=${label?.(unit) ?? name} src=${svgUrl(svg)} />
      </button>`;
    },
  );
}
