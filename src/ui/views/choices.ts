import { html, nothing, type TemplateResult } from 'lit-html';
import type { Choice, Group } from '../../engine/forms/form.ts';
import { grouped } from '../../engine/memo.ts';
import type { Translate } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { strategyCardView } from './card.ts';
import { choiceButton, groupFrame, pictureOf, type Choose } from './choice.ts';
import type { View } from './parts.ts';
import { builderView, patternsView } from './squad-builder.ts';
import { unitListView } from './unit-list.ts';

function choiceView(choice: Choice, t: Translate, choose: () => void): TemplateResult {
  const { label, detail, card, figure } = choice;
  if (card)
    return choiceButton(choice, t, strategyCardView(card, t), choose, { kind: 'st-card-choice' });
  const picture = pictureOf(choice);
  if (figure) {
    const content = html`${picture}<small>${t(label)}</small>`;
    return choiceButton(choice, t, content, choose, { kind: 'st-figure' });
  }
  const more =
    detail === undefined ? nothing : html` <small class="st-detail">${t(detail)}</small>`;
  return choiceButton(choice, t, html`${picture}${t(label)}${more}`, choose);
}

/** Once a unit or a card is picked, those passed over would crowd the panel. */
function choicesOf({ by, kind, answered, choices }: Group): Choice[] {
  const all = choices();
  const narrow = kind === 'one' && answered && (by === 'unit' || all[0]?.card !== undefined);
  if (narrow) return all.filter(({ selected }) => selected);
  return kind === 'option' && all.length === 1 ? [] : all;
}

export function groupView(group: Group, t: Translate, choose: Choose): View {
  const { by, kind, answered, ask } = group;
  if (by === 'hex')
    return answered && kind === 'one' ? nothing : html`<p class="st-hint" data-open>${t(ask)}</p>`;
  // A click on a barred unit's counter says why.
  const choices = choicesOf(group).filter((each) => !by || !each.refusal);
  if (choices.length === 0) return nothing;
  // Figures of several units stand under their units' names.
  const sets = grouped(choices, ({ figure, detail = '' }) => (figure ? t(detail) : ''));
  const content = [...sets].map(([heading, own]) => [
    heading ? html`<h6 class="st-division">${heading}</h6>` : nothing,
    own.map((each) => choiceView(each, t, () => choose(group, each))),
  ]);
  return groupFrame(group, t, content);
}

/** A question of the order being built. */
export function questionView(controller: Controller, group: Group): View {
  const { t } = controller.host;
  const choose: Choose = (...choice) => controller.choose(...choice);
  const { draft, patterns } = controller.menu?.form ?? {};
  if (group.pegs !== undefined) {
    return html`${builderView(group, [draft?.[group.field] ?? []].flat(), t, choose)}
    ${patternsView(patterns?.() ?? [], t, ({ answers }) => controller.cancel(undefined, answers))}`;
  }
  if (group.by === 'hex') return groupView(group, t, choose);
  const all = group.choices();
  const listing = { ...group, choices: () => all };
  const areUnits = all.some(({ unit, face, figure }) => !figure && (unit ?? face) !== undefined);
  if (areUnits) return unitListView(controller, group, choicesOf(listing));
  return groupView(listing, t, (_, choice) => choose(group, choice));
}
