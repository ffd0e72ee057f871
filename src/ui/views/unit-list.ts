import { html, nothing, type TemplateResult } from 'lit-html';
import { unitOf, type UnitState } from '../../engine/battle/state.ts';
import type { Choice, Group } from '../../engine/forms/form.ts';
import { grouped } from '../../engine/memo.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { choiceButton, counterImage, groupFrame, pictureOf } from './choice.ts';
import type { View } from './parts.ts';

/** A unit as a list shows it, in the reader's language. */
export interface Listed {
  picture: View;
  name: string;
  /** Its hex, and what else there is to say. */
  notes: string[];
  division: string;
  acted: boolean;
}

/** No note says what the name, the heading or another note already does. */
export function listed(
  { game, view, grid, host: { t } }: Controller,
  unit: UnitState,
  label?: Text,
  details: readonly Text[] = [],
): Listed {
  const sheet = game.sheet(view, unit);
  const division = t(sheet.division ?? '');
  const name = t(label ?? sheet.name).replace(` (${division})`, '');
  const hex = unit.hex === NO_HEX ? '' : grid.name(unit.hex);
  const said = ['', name, division, t(unit.division ?? '')];
  const notes = [...new Set([hex, t(sheet.acted ?? ''), ...details.map(t)])];
  return {
    picture: counterImage(sheet.face),
    name,
    notes: notes.filter((note) => !said.includes(note)),
    division,
    acted: sheet.acted !== undefined,
  };
}

export function listedView({ picture, name, notes, acted }: Listed): TemplateResult {
  return html`<span class="st-listed" ?data-acted=${acted}>${picture}</span>
    <span class="st-words"><b>${name}</b> <small>${notes.join(' · ')}</small></span>`;
}

/** Units under the headings of their divisions. Those of no division come first. */
export function byDivision<T extends Listed>(
  rows: readonly T[],
  listView: (rows: T[]) => unknown,
): TemplateResult[] {
  return [...grouped(rows, ({ division }) => division)]
    .sort(([a], [b]) => Number(a !== '') - Number(b !== ''))
    .map(
      ([division, own]) =>
        html`${division ? html`<h6 class="st-division">${division}</h6>` : nothing}${listView(own)}`,
    );
}

function rowOf(controller: Controller, choice: Choice): Listed & { choice: Choice } {
  const { t } = controller.host;
  const { label, detail } = choice;
  const details = detail === undefined ? [] : [detail];
  const unit = unitOf(controller.view, choice.unit);
  if (unit) return { ...listed(controller, unit, label, details), choice };
  const name = t(label);
  const notes = details.map(t).filter((note) => !name.includes(note));
  return { picture: pictureOf(choice), name, notes, division: '', acted: false, choice };
}

/** A question whose answers are units. Those that have acted and may not again are bare counters, last. */
export function unitListView(controller: Controller, group: Group, choices: Choice[]): View {
  const { t } = controller.host;
  const { game, view } = controller;
  // A unit that waits in op fire mode has acted, and yet it is the one to answer a move.
  const asksWhoActs = group.field === 'unit' && !game.reactions?.[view.prompt?.task.type ?? ''];
  const rows = choices
    .map((choice) => rowOf(controller, choice))
    .map((row) => ({ ...row, acted: row.acted && asksWhoActs }));
  const open = rows.filter(({ choice }) => !group.by || !choice.refusal);
  if (open.length === 0) return nothing;
  const done = rows.filter((row) => row.acted && !open.includes(row));
  const choose = (choice: Choice) => () => controller.choose(group, choice);
  const listView = (own: typeof rows) =>
    html`<div class="st-units">
      ${own.map((row) => choiceButton(row.choice, t, listedView(row), choose(row.choice), { kind: 'st-unit' }))}
    </div>`;
  const doneView = () =>
    html`<h6 class="st-division">${t(msg('lists.acted'))}</h6>
      <div class="st-counters">
        ${done.map(({ choice, picture }) => {
          const content = html`<span class="st-listed" data-acted>${picture}</span>`;
          return choiceButton(choice, t, content, choose(choice), { name: t(choice.label) });
        })}
      </div>`;
  // One unit alone takes no heading, and has its whole name.
  const whole = open.map((row) => ({ ...row, name: t(row.choice.label) }));
  const lists = rows.length > 1 ? byDivision(open, listView) : listView(whole);
  const content = html`<div class="st-unit-list">
    ${lists}${done.length > 0 ? doneView() : nothing}
  </div>`;
  return groupFrame(group, t, content);
}
