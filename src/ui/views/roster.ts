import { html, type TemplateResult } from 'lit-html';
import { unitOf, type UnitState } from '../../engine/battle/state.ts';
import { msg } from '../../text/text.ts';
import type { Controller } from '../controller.ts';
import { button } from './parts.ts';
import { byDivision, listed, listedView } from './unit-list.ts';

/** The side's units that this screen knows of, by division. Those that may act now are marked. */
export function rosterView(
  controller: Controller,
  side: string,
  pick: (unit: UnitState) => void,
): TemplateResult {
  const { view, selected, game } = controller;
  const ready = controller.readyUnits();
  const rows = view.units
    .filter((unit) => unit.side === side)
    .map((unit) => {
      const states = game.sheet(view, unit).markers.flatMap(({ on, name }) => (on ? [name] : []));
      const carrier = unitOf(view, unit.carrier);
      const aboard = carrier ? [msg('lists.aboard', { carrier: game.name(view, carrier) })] : [];
      return { ...listed(controller, unit, undefined, [...aboard, ...states]), unit };
    });
  const rowView = (row: (typeof rows)[number]): TemplateResult => {
    const { id } = row.unit;
    const [kind, pressed] = [
      `st-unit ${ready.includes(id) ? 'st-ready' : ''}`,
      selected?.id === id,
    ];
    return html`<li>
      ${button(listedView(row), () => pick(row.unit), { kind, pressed, data: ['unit', id] })}
    </li>`;
  };
  return html`${byDivision(
    rows,
    (own) =>
      html`<ul class="st-roster">
        ${own.map(rowView)}
      </ul>`,
  )}`;
}
