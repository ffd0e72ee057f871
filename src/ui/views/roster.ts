import { html, nothing, type TemplateResult } from 'lit-html';
import type { UnitState } from '../../engine/battle/state.ts';
import { NO_HEX } from '../../hex/grid.ts';
import { counterSvg } from '../art/counter.ts';
import type { Controller } from '../controller.ts';
import { svgUrl } from '../pieces.ts';
import { button } from './parts.ts';

/** The side's units that this screen knows of, by division. Those that may act now are marked. */
export function rosterView(
  controller: Controller,
  side: string,
  pick: (unit: UnitState) => void,
): TemplateResult {
  const { host, view, grid, selected, game } = controller;
  const { t } = host;
  const ready = controller.readyUnits();
  const units = view.units.filter((unit) => unit.side === side);
  const row = (unit: UnitState): TemplateResult => {
    const { name, face, markers } = game.sheet(view, unit);
    const notes = markers.filter(({ on }) => on).map((marker) => marker.name);
    const content = html`<img alt="" src=${svgUrl(counterSvg(face))} />
      <span>${t(name)}<small>${t(notes)}</small></span>
      <b>${unit.hex === NO_HEX ? '' : grid.name(unit.hex)}</b>`;
    const [kind, pressed] = [ready.includes(unit.id) ? 'st-ready' : '', selected?.id === unit.id];
    return html`<li>
      ${button(content, () => pick(unit), { kind, pressed, data: ['unit', unit.id] })}
    </li>`;
  };
  return html`${[...new Set(units.map(({ division }) => division))].map(
    (division) =>
      html`${division === undefined ? nothing : html`<h5>${t(division)}</h5>`}
        <ul class="st-roster">
          ${units.filter((unit) => unit.division === division).map(row)}
        </ul>`,
  )}`;
}
