import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Roller } from '../dice/roller.ts';
import type { Battle } from '../engine/battle/battle.ts';
import type { Command } from '../engine/battle/commands.ts';
import { isRefusal, type Refusal } from '../engine/refusal.ts';
import { unitOf } from '../engine/battle/state.ts';
import { NO_HEX } from '../hex/grid.ts';
import { msg } from '../text/messages.ts';
import type { Translate } from '../text/translator.ts';
import { keepFocus } from '../ui/access/focus.ts';
import { LiveRegion } from '../ui/access/live-region.ts';
import type { ComputerHost } from '../ui/computer.ts';
import { Controller } from '../ui/controller.ts';
import type { Host } from '../ui/host.ts';
import { lookingBackView } from '../ui/replay/looking-back.ts';
import { computerView } from '../ui/views/computer.ts';
import { cursorView } from '../ui/views/cursor.ts';
import { clockView, decisionView, type View } from '../ui/views/decision.ts';
import { hintView } from '../ui/views/hints.ts';
import { sheetView, type SheetEditor } from '../ui/views/sheet.ts';
import { briefingView, hexView, logView, sidesView } from '../ui/views/situation.ts';
import { computerAt } from './computer.ts';
import { MapView } from './map-view.ts';
import { openReplay } from './replay.ts';

/** The button that opened the battle is gone, so the keyboard goes on from the panel's heading. */
function takeFocus(root?: Element): void {
  keepFocus(root);
  queueMicrotask(() => {
    if (document.activeElement === document.body)
      root?.querySelector<HTMLElement>('.st-decision h3')?.focus({ preventScroll: true });
  });
}

/** A battle at one screen: everybody is the GM, and the dice roll themselves. */
export class TableBattle implements Host {
  readonly controller: Controller;
  readonly computer: ComputerHost;
  private readonly map: MapView;
  private readonly live: LiveRegion;
  private editing = false;

  constructor(
    readonly battle: Battle,
    readonly t: Translate,
    private readonly roller: Roller,
    readonly changed: () => void,
    private readonly played: () => void,
    opponent: { seed: number; sides: string[] },
  ) {
    battle.rollWith(roller);
    this.computer = computerAt(this, opponent.seed, opponent.sides);
    this.controller = new Controller(this);
    this.map = new MapView(this.controller);
    this.live = new LiveRegion(this.controller);
  }

  sides(): string[] {
    const sides = this.battle.setup.scenario.sides.map(({ id }) => id);
    return sides.filter((side) => !this.computer.sides().includes(side));
  }

  allows(): boolean {
    return true;
  }

  submit(command: Command): Refusal | undefined {
    const entry = this.battle.prepare(command);
    if (isRefusal(entry)) return entry;
    if (command.type === 'undo' && !command.force)
      entry.events.push({ type: 'note', text: msg('log.undone', { rolls: 0 }) });
    this.battle.append(entry);
    this.roll(false);
    return undefined;
  }

  send(command: Command): void {
    const refused = this.submit(command);
    if (refused) this.controller.tell(refused.text);
  }

  roll(now = true): void {
    this.battle.rollWith(this.roller, now);
    this.follow();
  }

  follow(): void {
    this.controller.reset();
    this.played();
    this.changed();
  }

  private inspectorView(): View {
    const { controller, battle, t } = this;
    const { shown: unit, view, grid } = controller;
    if (!unit) return briefingView(battle.setup, t);
    const known = unitOf(battle.state, unit.id) !== undefined;
    const editor: SheetEditor = {
      edit: (edit) => this.send({ type: 'edit-unit', unit: unit.id, edit }),
      hex: unit.hex === NO_HEX ? '' : grid.name(unit.hex),
    };
    const toggle = (): void => {
      this.editing = !this.editing;
      this.changed();
    };
    return html`${sheetView(battle.game.sheet(view, unit), t, known && this.editing ? editor : undefined)}
    ${
      known
        ? html`<div class="table-edit">
            <button type="button" aria-pressed=${this.editing} @click=${toggle}>
              ${t(msg('table.edit'))}
            </button>
          </div>`
        : nothing
    }`;
  }

  render(): TemplateResult {
    const { controller } = this;
    const { view, shown, menu, notice, anyway, preview, showSight } = controller;
    this.live.follow();
    // The pointer alone redraws only the map.
    return html`<main class="table-battle" ${ref(takeFocus)}>
      ${this.map.render()}
      <aside class="table-strip">
        <div class="table-sides">${guard([view], () => sidesView(controller))}</div>
        <div class="table-inspector">
          ${guard([view, shown, this.editing], () => this.inspectorView())}
        </div>
      </aside>
      <aside class="table-column table-orders">
        ${clockView(controller)}
        ${guard([view, menu, notice, anyway, preview, showSight], () => decisionView(controller))}
        ${cursorView(controller)} ${computerView(controller)} ${hintView(controller)}
        ${lookingBackView(controller, openReplay)} ${guard([view], () => logView(controller, true))}
      </aside>
      <aside class="table-hex">${hexView(controller)}</aside>
      ${this.live.element}
    </main>`;
  }
}
