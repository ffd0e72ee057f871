import { html, nothing } from 'lit-html';
import { getOrCreate } from '../../engine/memo.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { PreparedSquads } from '../orders/prepared-squads.ts';
import { pictureOf, type Choose } from './choice.ts';
import { groupView } from './choices.ts';
import { button, type View } from './parts.ts';
import { builderView, patternsView } from './squad-builder.ts';

const PREPARED = new WeakMap<Controller, PreparedSquads>();

/** Building squads while somebody else sets up. It has a state of its own, so it is drawn on every change. */
export function preparingView(controller: Controller): View {
  if (controller.view.phase !== 'setup') return nothing;
  const squads = getOrCreate(PREPARED, controller, () => new PreparedSquads(controller));
  // It changes the order being built, which must not happen in the middle of drawing.
  queueMicrotask(() => squads.follow());
  const { divisions, division, notice } = squads;
  if (division === undefined) return nothing;
  const { t } = controller.host;
  const { form, ready } = squads.read();
  const choose: Choose = (...choice) => squads.choose(...choice);
  const tabs = divisions.map((each) =>
    button(t(each), () => squads.pick(each), { pressed: each === division }),
  );
  const questions = form.groups.map((group) =>
    group.pegs === undefined
      ? groupView(group, t, choose)
      : builderView(group, [form.draft[group.field] ?? []].flat(), t, choose),
  );
  const counters = ready.map((look, index) => {
    const label = t(msg('squads.take-back', { figures: look.label }));
    return button(pictureOf(look), () => squads.takeBack(index), { label, title: label });
  });
  const keep = button(t(msg('squads.keep')), () => squads.keep(), {
    kind: 'st-keep',
    disabled: form.unready !== undefined,
  });
  return html`<section class="st-preparing" aria-label=${t(msg('squads.prepare'))}>
    <p class="st-hint">${t(msg('squads.meanwhile'))}</p>
    ${tabs.length > 1 ? html`<div class="st-tools">${tabs}</div>` : nothing}
    <p class="st-title">${t(form.title ?? '')}</p>
    ${questions}
    ${notice === undefined ? nothing : html`<p class="st-notice" role="status">${t(notice)}</p>`}
    ${questions.length > 0 ? keep : nothing}
    ${patternsView(form.patterns?.() ?? [], t, ({ answers }) => squads.keep(answers))}
    ${
      counters.length > 0
        ? html`<div class="st-counters st-prepared">
            <h5>${t(msg('squads.ready'))}</h5>
            ${counters}
          </div>`
        : nothing
    }
  </section>`;
}
