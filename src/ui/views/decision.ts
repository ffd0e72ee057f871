import { html, nothing, type TemplateResult } from 'lit-html';
import type { Menu } from '../../engine/battle/referee.ts';
import type { Group } from '../../engine/forms/form.ts';
import { colourOf, sideName } from '../../engine/setup/sides.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { questionView } from './choices.ts';
import { forecastView } from './dice.ts';
import { button, type View } from './parts.ts';
import { realDiceView } from './real-dice.ts';
import { toolsView } from './tools.ts';

/** What the map offers beyond the questions in the panel. */
function shortcutsView({ offers, host }: Controller, groups: readonly Group[]): View {
  const ahead = offers.filter(({ group }) => !groups.includes(group));
  const hints = ahead.map(({ group }) =>
    host.t(group.by === 'hex' ? group.ask : msg('ui.click-target')),
  );
  return hints.length > 0 ? html`<p class="st-hint">${hints.join(' ')}</p>` : nothing;
}

function menuView(controller: Controller, { form, order }: Menu): TemplateResult {
  const { t } = controller.host;
  const { title, forecast, warnings } = form;
  const confirm = form.confirm ?? (warnings.length > 0 ? msg('ui.go-ahead') : undefined);
  // With odds on show, the steps that led to the target make room for them.
  const first = forecast ? form.groups.findLastIndex(({ kind }) => kind === 'one') : 0;
  const groups = form.groups.slice(Math.max(0, first));
  return html`${title === undefined ? nothing : html`<p class="st-title">${t(title)}</p>`}
  ${groups.map((group) => questionView(controller, group))}
  ${shortcutsView(controller, form.groups)}
  ${forecast && order ? forecastView(forecast(), t) : nothing}
  ${warnings.map((warning) => html`<p class="st-warning">${t(warning)}</p>`)}
  ${confirm === undefined ? nothing : button(t(confirm), () => controller.confirm(), { main: true, disabled: !order })}`;
}

/** It changes every second, so hosts draw it apart from the rest. */
export function clockView({ timer: { secondsLeft }, host }: Controller): View {
  if (secondsLeft === undefined) return nothing;
  const time = { minutes: Math.floor(secondsLeft / 60), seconds: secondsLeft % 60 };
  return html`<p class="st-clock" role="timer">${host.t(msg('ui.clock', time))}</p>`;
}

/** Says whose decision it is, and offers what they may do. */
export function decisionView(controller: Controller): TemplateResult {
  const { host, view, menu, notice, anyway, preview, setup, game } = controller;
  const { t } = host;
  const { handover } = host.seat;
  const { prompt, result } = view;
  const side = prompt?.side ?? result?.winner ?? '';
  const name = sideName(setup, side);
  const heading =
    result?.text ?? msg(prompt?.kind === 'dice' ? 'ui.rolling' : 'ui.decides', { side: name });
  const handoverView = (to: string) =>
    html`<p class="st-hint">${t(msg('ui.handover', { side: name }))}</p>
      ${button(t(msg('ui.take-seat')), () => controller.takeOver(to), { main: true })}`;
  return html`<section class="st-decision" data-side=${side} data-state=${controller.stateNumber}>
    <header style="--st-side: ${colourOf(setup, side)}">
      <small>${t(game.headline(view))}</small>
      <h3 tabindex="-1" ?data-rolling=${prompt?.kind === 'dice'}>${t(heading)}</h3>
    </header>
    ${toolsView(controller)}
    <p class="st-notice" role="status">${notice === undefined ? nothing : t(notice)}</p>
    ${anyway ? button(t(anyway.label), anyway.act, { kind: 'st-anyway' }) : nothing}
    ${realDiceView(controller)} ${handover === undefined ? nothing : handoverView(handover)}
    ${menu ? menuView(controller, menu) : nothing}
    ${preview ? forecastView(preview.forecast, t) : nothing}
  </section>`;
}
