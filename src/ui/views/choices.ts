import { html, nothing, type TemplateResult } from 'lit-html';
import type { Choice, Group } from '../../engine/forms/form.ts';
import type { Translate } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import type { View } from './parts.ts';

function choiceView(choice: Choice, t: Translate, choose: () => void): TemplateResult {
  const { value, label, detail, selected, refusal } = choice;
  // Not `disabled`: a click on a barred choice must be able to say why.
  return html`<button
    type="button"
    data-value=${value}
    aria-pressed=${selected}
    aria-disabled=${refusal !== undefined}
    title=${refusal ? t(refusal.text) : nothing}
    @click=${choose}
  >
    ${t(label)}${detail === undefined ? nothing : html` <small>· ${t(detail)}</small>`}
  </button>`;
}

export function groupView(group: Group, t: Translate, choose: Controller['choose']): View {
  const ask = t(group.ask);
  const { by, kind, answered, field } = group;
  if (by === 'hex')
    return answered && kind === 'one' ? nothing : html`<p class="st-hint" data-open>${ask}</p>`;
  // Barred units would crowd the panel; a click on the counter says why. So would those passed over.
  const narrow = by === 'unit' && kind === 'one' && answered;
  const choices = group.choices().filter((each) => (narrow ? each.selected : !by || !each.refusal));
  if (choices.length === 0 || (kind === 'option' && choices.length === 1)) return nothing;
  return html`<div
    class="st-group"
    role="group"
    data-field=${field}
    ?data-open=${!answered}
    aria-label=${ask || nothing}
  >
    ${ask ? html`<h5>${ask}</h5>` : nothing}
    ${choices.map((each) => choiceView(each, t, () => choose(group, each)))}
  </div>`;
}

/** A question of the order being built. */
export function questionView(controller: Controller, group: Group): View {
  return groupView(group, controller.host.t, (...choice) => controller.choose(...choice));
}
