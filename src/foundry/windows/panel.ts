import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { msg } from '../../text/text.ts';
import { keepFocus } from '../../ui/access/focus.ts';
import { Column } from '../../ui/views/column.ts';
import { handView } from '../../ui/views/hand.ts';
import { button, type View } from '../../ui/views/parts.ts';
import { hexView } from '../../ui/views/situation.ts';
import { exportBattle, saveAsScenario } from '../battle/exporting.ts';
import type { Screen } from '../battle/screen.ts';
import { endingActions } from './ending.ts';
import { keepKeys } from './keep-keys.ts';
import { LitWindow } from './lit-window.ts';
import { openReplay } from './replay.ts';
import { panelArea } from './screen-areas.ts';
import { seatsView, waitingView } from './seating.ts';

/** A file holds every secret, so players get theirs when the battle is over. */
function filesView({ stored: { battle }, controller, t }: Screen): View {
  if (!game.user.isGM && !controller.view.result) return nothing;
  return html`<div class="st-tools st-files">
    ${button(t(msg('foundry.export')), () => exportBattle(battle))}
    ${game.user.isGM ? button(t(msg('library.save-as-scenario')), () => saveAsScenario(battle)) : nothing}
  </div>`;
}

/** The battle's own window: whose decision it is, what they may do, and how things stand. */
export class BattlePanel extends LitWindow {
  private readonly column: Column;

  constructor(private readonly screen: Screen) {
    const { x: left, y: top, width, height } = panelArea();
    super({
      window: { title: 'SANDTABLE.foundry.battle' },
      position: { left, top, width, height },
    });
    this.column = new Column(screen.controller);
  }

  private readonly refit = (): void => void this.setPosition({ height: panelArea().height });

  /** A tablet may be turned, and the panel must not then hide its buttons or the map. */
  protected override async _onFirstRender(...args: Parameters<LitWindow['_onFirstRender']>) {
    await super._onFirstRender(...args);
    addEventListener('resize', this.refit);
  }

  protected override _onClose(options: Parameters<LitWindow['_onClose']>[0]): void {
    super._onClose(options);
    removeEventListener('resize', this.refit);
  }

  /** Opens it, with the keyboard on the map cursor. */
  async focusCursor(): Promise<void> {
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>('.st-cursor')?.focus();
  }

  protected view(): TemplateResult {
    const { screen } = this;
    const { controller, revision, t } = screen;
    const drawnFrom = [controller.view, revision];
    const column = this.column.view({
      waiting: guard(drawnFrom, () => waitingView(screen)),
      more: guard(drawnFrom, () => [seatsView(screen), filesView(screen)]),
      hasCards: false,
      ending: endingActions(screen),
      replay: (feeds) => openReplay(feeds, t, screen.watchers),
      overTabs: hexView(controller),
    });
    return html`<div
      class="sandtable sandtable-panel"
      aria-busy=${controller.isSending}
      @keydown=${keepKeys}
      ${ref(keepFocus)}
    >
      ${column} ${handView(controller)}
    </div>`;
  }
}
