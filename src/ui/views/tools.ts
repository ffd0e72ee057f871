import { html, nothing, type TemplateResult } from 'lit-html';
import type { OutOfTurnForm } from '../../engine/game.ts';
import { msg } from '../../text/messages.ts';
import type { Controller } from '../controller.ts';

/** The buttons that are there whoever's turn it is. Those that take leave are folded away. */
export function toolsView(controller: Controller): TemplateResult {
  const { host, viewer, aside, menu, view } = controller;
  const { t, battle } = host;
  const barred = battle.refuseUndo(host.allows('gm') ? undefined : (viewer ?? ''));
  const begun = aside !== undefined || Object.keys(menu?.form.draft ?? {}).length > 0;
  const asides = (view.prompt?.kind === 'decision' ? battle.referee.outOfTurn : []).filter(
    ({ needs }) => (needs === 'gm' || viewer !== undefined) && (!needs || host.allows(needs)),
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
  const more = asides.filter(({ needs }) => needs);
  return html`<div class="st-tools">
      <button type="button" ?disabled=${!begun} @click=${() => controller.cancel()}>
        ${t(msg('ui.cancel'))}
      </button>
      <button type="button" aria-disabled=${barred !== undefined} @click=${() => controller.undo()}>
        ${t(msg('ui.undo'))}
      </button>
      <button
        type="button"
        aria-pressed=${controller.showSight}
        @click=${() => controller.toggleSight()}
      >
        ${t(msg('ui.sight'))}
      </button>
      ${asides.filter(({ needs }) => !needs).map(button)}
    </div>
    <details class="st-more" ?hidden=${more.length === 0}>
      <summary>${t(msg(host.allows('gm') ? 'gm.tools' : 'ui.more'))}</summary>
      ${more.length > 0 ? html`<div class="st-tools">${more.map(button)}</div>` : nothing}
    </details>`;
}
