// What is in a unit's sheet. It is loaded when the first is opened.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { UnitEdit } from '../../engine/battle/commands.ts';
import { msg, rowText } from '../../text/text.ts';
import { button } from '../../ui/views/parts.ts';
import { sheetView, unitSheetView } from '../../ui/views/sheet.ts';
import type { Screen } from '../battle/screen.ts';
import { loosePacks, markLoose, unitAlone } from '../free-play/loose.ts';
import { textFor } from '../language/text.ts';

/** A unit in a battle is shown from this client's view of the log, and only a GM edits it. */
export function battleSheet(screen: Screen, id: string): TemplateResult {
  const unit = screen.seen(id);
  if (unit) return unitSheetView(screen.controller, unit, game.user.isGM && unit.id === id);
  return html`<p class="sandtable st-sheet">${screen.t(msg('foundry.unit-gone'))}</p>`;
}

/** An actor made by hand keeps its own figures. */
export async function looseSheet(
  actor: Actor.Implementation,
  editable: boolean,
): Promise<TemplateResult> {
  const { setup, rules, state, unit } = unitAlone(await loosePacks(), actor);
  const { nation } = unit;
  const t = textFor(setup);
  const edit = ({ markers = unit.markers, pieces }: UnitEdit): void =>
    void markLoose(actor, markers, pieces);
  const nations = setup.rules.tables.nations.map(({ id }) =>
    button(t(rowText('nations', id)), () => actor.update({ system: { nation: id } }), {
      pressed: id === nation,
      data: ['value', id],
    }),
  );
  return html`${editable ? html`<div class="sandtable"><div class="st-group st-sheet-tools" data-field="nation">${nations}</div></div>` : nothing}
  ${sheetView(rules.sheet(state, unit), t, editable ? { edit } : undefined)}`;
}
