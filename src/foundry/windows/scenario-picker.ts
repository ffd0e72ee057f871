import { html, nothing, type TemplateResult } from 'lit-html';
import { LibraryPage } from '../../library/page.ts';
import { msg } from '../../text/text.ts';
import { button } from '../../ui/views/parts.ts';
import { openEditor } from '../editor/open.ts';
import { rebuildScene } from '../battle/importing.ts';
import { LitWindow } from './lit-window.ts';
import { openReplay } from './replay.ts';
import { MODULE } from '../names.ts';
import { holdsPack } from '../packs/entries.ts';
import { packStore } from '../packs/pack-store.ts';
import { StoredBattle } from '../battle/store.ts';
import { report, textFor } from '../language/text.ts';

export class ScenarioPicker extends LitWindow {
  /** A window fades as it closes, and would take the second half of a double click. */
  private chosen = false;
  private stale = true;
  private readonly page = new LibraryPage({
    packStore: {
      ...packStore,
      install: (packs, progress) =>
        packStore.install(packs, progress).catch((error: unknown) => {
          // The GM may have closed the window that would say so.
          if (!this.rendered) report(msg('library.not-written'), error);
          throw error;
        }),
      play: (setup, beginning) => this.choose(() => packStore.play(setup, beginning)),
      resume: (battle) => this.choose(() => packStore.resume(battle)),
    },
    offer: () => ({
      users: game.users
        .filter((user) => user !== game.user)
        .map(({ id, name, active, isGM }) => ({
          id,
          name,
          isWaiting: active && !isGM,
          isAway: !active,
        })),
      allowsRealDice: game.settings.get(MODULE, 'realDice'),
    }),
    changed: () => this.redraw(),
    edit: (start) => void this.choose(() => openEditor(start)),
    replay: openReplay,
  });

  /** Another GM, or the editor, may alter the packs while this is open. */
  private readonly follow = (journal: JournalEntry.Implementation): void => {
    if (!holdsPack(journal)) return;
    this.stale = true;
    this.redraw();
  };

  constructor() {
    super({ window: { title: 'SANDTABLE.ui.scenarios' }, position: { width: 860, height: 700 } });
    Hooks.on('createJournalEntry', this.follow);
    Hooks.on('deleteJournalEntry', this.follow);
  }

  protected override _onClose(options: Parameters<LitWindow['_onClose']>[0]): void {
    super._onClose(options);
    Hooks.off('createJournalEntry', this.follow);
    Hooks.off('deleteJournalEntry', this.follow);
  }

  private redraw(): void {
    if (!this.chosen) void this.render();
  }

  private async choose(work: () => Promise<void>): Promise<void> {
    if (this.chosen) return;
    this.chosen = true;
    void this.close();
    await work();
  }

  protected async view(): Promise<TemplateResult> {
    if (this.stale) {
      this.stale = false;
      await this.page.refresh();
    }
    const rebuilds = StoredBattle.withoutScene().map(({ id, name }) =>
      button(textFor()(msg('foundry.rebuild', { battle: name })), () =>
        this.choose(() => rebuildScene(id)),
      ),
    );
    return html`${rebuilds.length > 0 ? html`<div class="sandtable"><div class="st-group st-sheet-tools">${rebuilds}</div></div>` : nothing}
    ${this.page.view()}`;
  }
}
