import { html, nothing, type TemplateResult } from 'lit-html';
import type { OutOfTurnForm } from '../../engine/game.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { button } from './parts.ts';

/** The buttons that are there whoever's turn it is. Those that take permission are folded away. */
export function toolsView(controller: Controller): TemplateResult {
  const { host, viewer, aside, menu, view, referee, noUndo } = controller;
  const { t } = host;
  const begun = aside !== undefined || Object.keys(menu?.form.draft ?? {}).length > 0;
  const forms = (view.prompt?.kind === 'decision' ? referee.outOfTurn : []).filter(
    ({ needs }) => (needs === 'gm' || viewer !== undefined) && (!needs || host.seat.allows(needs)),
  );
  const formView = ({ id, label }: OutOfTurnForm): TemplateResult => {
    const toggle = () => controller.cancel(aside === id ? undefined : id);
    return button(t(label), toggle, { pressed: aside === id, data: ['aside', id] });
  };
  const more = forms.filter(({ needs }) => needs);
  return html`<div class="st-tools">
      ${button(t(msg('ui.cancel')), () => controller.cancel(), { disabled: !begun })}
      <button type="button" aria-disabled=${noUndo !== undefined} @click=${() => controller.undo()}>
        ${t(msg('ui.undo'))}
      </button>
      ${forms.filter(({ needs }) => !needs).map(formView)}
    </div>
    <details class="st-more" ?hidden=${more.length === 0}>
      <summary>${t(msg(host.seat.allows('gm') ? 'gm.tools' : 'ui.more'))}</summary>
      ${more.length > 0 ? html`<div class="st-tools">${more.map(formView)}</div>` : nothing}
    </details>`;
}
