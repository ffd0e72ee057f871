import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { msg } from '../../text/text.ts';
import { keepFocus } from '../../ui/access/focus.ts';
import { computerView } from '../../ui/views/computer.ts';
import { cursorView } from '../../ui/views/cursor.ts';
import { clockView, decisionView } from '../../ui/views/decision.ts';
import { endingView } from '../../ui/views/ending.ts';
import { handView } from '../../ui/views/hand.ts';
import { latestView } from '../../ui/views/latest.ts';
import { hintView } from '../../ui/views/hints.ts';
import { logView } from '../../ui/views/log.ts';
import { luckAndReplayView } from '../../ui/views/luck-and-replay.ts';
import { button, type View } from '../../ui/views/parts.ts';
import { briefingView, hexView, sidesView } from '../../ui/views/situation.ts';
import { exportBattle, saveAsScenario } from '../battle/exporting.ts';
import type { Screen } from '../battle/screen.ts';
import { endingActions } from './ending.ts';
import { LitWindow } from './lit-window.ts';
import { openReplay } from './replay.ts';
import { seatsView, waitingView } from './seating.ts';

const WIDTH = 340;
/** Where the panel ends when it opens, in pixels from the left. */
export const PANEL_EDGE = 450;

/** A file holds every secret, so players get theirs when the battle is over. */
function filesView({ stored: { battle }, controller, t }: Screen): View {
  if (!game.user.isGM && !controller.view.result) return nothing;
  return html`<div class="st-tools st-files">
    ${button(t(msg('foundry.export')), () => exportBattle(battle))}
    ${game.user.isGM ? button(t(msg('library.save-as-scenario')), () => saveAsScenario(battle)) : nothing}
  </div>`;
}

/** On a button, Foundry would take Tab to go through tokens, and Space to pause the game. */
function keepKeys(event: KeyboardEvent): void {
  if (['Tab', 'Enter', ' '].includes(event.key)) event.stopPropagation();
}

/** The battle's own window: whose decision it is, what they may do, and how things stand. */
export class BattlePanel extends LitWindow {
  constructor(private readonly screen: Screen) {
    super({
      window: { title: 'SANDTABLE.foundry.battle' },
      position: {
        left: PANEL_EDGE - WIDTH,
        top: 70,
        width: WIDTH,
        height: Math.min(760, innerHeight - 160),
      },
    });
  }

  /** Opens it, with the keyboard on the map cursor. */
  async focusCursor(): Promise<void> {
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>('.st-cursor')?.focus();
  }

  protected view(): TemplateResult {
    const { screen } = this;
    const { controller, revision, t } = screen;
    const { view, menu, notice, anyway, preview } = controller;
    const rest = () => [
      sidesView(controller),
      seatsView(screen),
      filesView(screen),
      briefingView(controller),
      logView(controller, false),
    ];
    return html`<div
      class="sandtable"
      aria-busy=${controller.isSending}
      @keydown=${keepKeys}
      ${ref(keepFocus)}
    >
      ${clockView(controller)} ${guard([view, revision], () => waitingView(screen))}
      ${guard([view, menu, notice, anyway, preview], () => decisionView(controller))}
      ${latestView(controller)} ${endingView(controller, endingActions(screen))}
      ${cursorView(controller)} ${computerView(controller)} ${hintView(controller)}
      ${handView(controller)} ${hexView(controller)}
      ${luckAndReplayView(controller, (feeds) => openReplay(feeds, t, screen.watchers))}
      ${guard([view, revision], rest)}
    </div>`;
  }
}
