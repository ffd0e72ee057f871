import { html, nothing, type TemplateResult } from 'lit-html';
import type { Choice, Group, Pattern } from '../../engine/forms/form.ts';
import { grouped } from '../../engine/memo.ts';
import { refusal } from '../../engine/refusal.ts';
import { msg, type Translate } from '../../text/text.ts';
import { choiceButton, groupFrame, pictureOf, type Choose } from './choice.ts';
import { button, type View } from './parts.ts';

/** One place for each type of figure, with how many are left. A click puts the next on the base. */
function trayView(choices: Choice[], t: Translate, choose: (choice: Choice) => void): View[] {
  return [...grouped(choices, ({ figure }) => figure?.id).values()].map((own) => {
    const [first] = own;
    if (!first?.figure) return nothing;
    const { id, supply = own.length } = first.figure;
    const count = supply - own.filter(({ selected }) => selected).length;
    const next = own.find(({ selected }) => !selected) ?? {
      ...first,
      value: id,
      selected: false,
      refusal: refusal(count > 0 ? 'base-full' : 'none-left'),
    };
    const name = t(first.label);
    const content = html`${pictureOf(first)}<b>${count}</b><small>${name}</small>`;
    const options = { name: t(msg('squads.add', { name, count })), meaning: id };
    return choiceButton(next, t, content, () => choose(next), options);
  });
}

/** A base with its pegs, over a tray of figures. `order` is the answers as they were given. */
export function builderView(
  group: Group,
  order: readonly string[],
  t: Translate,
  choose: Choose,
): TemplateResult {
  const choices = group.choices();
  const standing = order.flatMap(
    (value) => choices.find((c) => c.selected && c.value === value) ?? [],
  );
  const { pegs = 0 } = group;
  const free = standing.reduce((left, { figure }) => left - (figure?.pegs ?? 0), pegs);
  const figures = standing.map((choice) =>
    choiceButton(choice, t, pictureOf(choice), () => choose(group, choice), {
      kind: choice.figure?.pegs === 1 ? undefined : 'st-wide',
      name: t(msg('sheet.remove', { name: choice.label })),
    }),
  );
  const hole = html`<span role="img" aria-label=${t(msg('sheet.empty-peg'))}></span>`;
  const style = `--st-side: ${choices[0]?.figure?.colour ?? 'gray'}; --st-pegs: ${pegs}`;
  return groupFrame(
    group,
    t,
    html`<div class="st-squad-base" style=${style}>
        ${figures}${Array<TemplateResult>(Math.max(0, free)).fill(hole)}
      </div>
      <div class="st-tray">${trayView(choices, t, (choice) => choose(group, choice))}</div>`,
  );
}

/** The squads that one click repeats. */
export function patternsView(
  patterns: readonly Pattern[],
  t: Translate,
  take: (pattern: Pattern) => void,
): View {
  if (patterns.length === 0) return nothing;
  const title = t(msg('squads.another'));
  return html`<div class="st-counters st-patterns" role="group" aria-label=${title}>
    <h5>${title}</h5>
    ${patterns.map((pattern) => {
      const label = t(pattern.label);
      return button(pictureOf(pattern), () => take(pattern), { label, title: label });
    })}
  </div>`;
}
