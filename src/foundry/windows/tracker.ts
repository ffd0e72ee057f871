import { html, nothing, type TemplateResult } from 'lit-html';
import type { UnitState } from '../../engine/battle/state.ts';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import { msg } from '../../text/text.ts';
import { rosterView } from '../../ui/views/roster.ts';
import { valuesView } from '../../ui/views/values.ts';
import type { Screen } from '../battle/screen.ts';
import { LitWindow } from './lit-window.ts';
import { namesOf } from './seating.ts';

/** The round, whose turn it is, who plays, and every known unit with its state. */
export class BattleTracker extends LitWindow {
  constructor(
    private readonly screen: Screen,
    private readonly show: (unit: UnitState) => void,
  ) {
    super({
      window: { title: 'SANDTABLE.foundry.tracker' },
      position: {
        left: innerWidth - 640,
        top: 70,
        width: 300,
        height: Math.min(620, innerHeight - 160),
      },
    });
  }

  protected view(): TemplateResult {
    const { stored, controller, t } = this.screen;
    const { view, setup, game: rules } = controller;
    const sides = rules.status(view).map(({ side, values }) => {
      const users = namesOf(stored.seating.usersAt(side));
      if (stored.seating.computer.includes(side)) users.push(msg('computer.name'));
      const deciding = view.prompt?.side === side;
      return html`<section
        class="st-side"
        data-side=${side}
        aria-current=${deciding}
        style="--st-side: ${colourOf(setup, side)}"
      >
        <h4>
          ${t(deciding ? msg('ui.decides', { side: sideName(setup, side) }) : sideName(setup, side))}
        </h4>
        <p class="st-aim">${t(users.length > 0 ? users : msg('seats.the-gm'))}</p>
        ${valuesView(values, t)} ${rosterView(controller, side, this.show)}
      </section>`;
    });
    return html`<div class="sandtable st-tracker">
      <h3>${t(rules.headline(view))}</h3>
      ${view.result ? html`<p class="st-title">${t(view.result.text)}</p>` : nothing} ${sides}
    </div>`;
  }
}
