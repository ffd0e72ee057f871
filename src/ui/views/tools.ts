import { html, nothing, type TemplateResult } from 'lit-html';
import type { OutOfTurnForm } from '../../engine/game.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';

/** The buttons that are there whoever's turn it is. Those that take permission are folded away. */
export function toolsView(controller: Controller): TemplateResult {
  const { host, viewer, aside, menu, view, referee } = controller;
  const { t } = host;
  const begun = aside !== undefined || Object.keys(menu?.form.draft ?? {}).length > 0;
  const forms = (view.prompt?.kind === 'decision' ? referee.outOfTurn : []).filter(
    ({ needs }) => (needs === 'gm' || viewer !== undefined) && (!needs || host.seat.allows(needs)),
  );
  const button = ({ id, label }: OutOfTurnForm): TemplateResult =>
    html`<button
      type="button"
      data-aside=${id}
      aria-pressed=${aside === id}
      @click=${() => controller.cancel(aside === id ? undefined : id)}
    >
      ${t(label)}
    </button>`;
  const more = forms.filter(({ needs }) => needs);
  return html`<div class="st-tools">
      <button type="button" ?disabled=${!begun} @click=${() => controller.cancel()}>
        ${t(msg('ui.cancel'))}
      </button>
      <button
        type="button"
        aria-disabled=${controller.noUndo !== undefined}
        @click=${() => controller.undo()}
      >
        ${t(msg('ui.undo'))}
      </button>
      <button
        type="button"
        aria-pressed=${controller.showSight}
        @click=${() => controller.toggleSight()}
      >
        ${t(msg('ui.sight'))}
      </button>
      ${forms.filter(({ needs }) => !needs).map(button)}
    </div>
    <details class="st-more" ?hidden=${more.length === 0}>
      <summary>${t(msg(host.seat.allows('gm') ? 'gm.tools' : 'ui.more'))}</summary>
      ${more.length > 0 ? html`<div class="st-tools">${more.map(button)}</div>` : nothing}
    </details>`;
}
