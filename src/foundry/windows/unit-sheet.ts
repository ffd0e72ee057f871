import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { UnitEdit } from '../../engine/battle/commands.ts';
import { msg, rowText } from '../../text/text.ts';
import { button } from '../../ui/views/parts.ts';
import { sheetView, unitSheetView } from '../../ui/views/sheet.ts';
import { Screen } from '../battle/screen.ts';
import { StoredBattle } from '../battle/store.ts';
import { loosePacks, markLoose, unitAlone } from '../free-play/loose.ts';
import { textFor } from '../language/text.ts';
import { MODULE } from '../names.ts';

/** A unit in a battle is shown from this client's view of the log, and only a GM edits it. */
function battleSheet(screen: Screen, id: string): TemplateResult {
  const unit = screen.seen(id);
  if (unit) return unitSheetView(screen.controller, unit, game.user.isGM && unit.id === id);
  return html`<p class="sandtable st-sheet">${screen.t(msg('foundry.unit-gone'))}</p>`;
}

/** An actor made by hand keeps its own figures. */
async function looseSheet(actor: Actor.Implementation, editable: boolean): Promise<TemplateResult> {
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

export class UnitSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ['sandtable-window'],
    position: { width: 400, height: 620 },
    window: { resizable: true },
  };

  /** Set while it follows a battle. */
  private unwatch: (() => void) | undefined = undefined;

  private watch(screen: Screen): void {
    let { view } = screen.controller;
    const watcher = (): void => {
      if (view !== screen.controller.view) void this.render();
      ({ view } = screen.controller);
    };
    this.unwatch?.();
    screen.watchers.add(watcher);
    this.unwatch = () => screen.watchers.delete(watcher);
  }

  protected override async _renderHTML(): Promise<TemplateResult> {
    const { actor } = this;
    const stored = StoredBattle.readable(actor.getFlag(MODULE, 'battle'));
    if (!stored) return looseSheet(actor, this.isEditable);
    this.watch(Screen.at(stored));
    return battleSheet(Screen.at(stored), actor.getFlag(MODULE, 'unit'));
  }

  protected override _replaceHTML(result: TemplateResult, content: HTMLElement): void {
    render(result, content);
  }

  protected override _onClose(
    options: Parameters<foundry.applications.sheets.ActorSheetV2['_onClose']>[0],
  ): void {
    super._onClose(options);
    this.unwatch?.();
  }
}
