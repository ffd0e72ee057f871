import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { installedIn, type PackStore } from '../library/pack-store.ts';
import { causeOf, msg, type Text } from '../text/text.ts';
import type { EditorHost } from './host.ts';
import { Autosave } from './model/autosave.ts';
import type { EditorContext, OpenDocument } from './open-document.ts';
import { openGiven, type Start } from './opening.ts';
import { EditorPage } from './views/editor-page.ts';
import { Welcome } from './views/welcome.ts';

export type { Start } from './opening.ts';

/** The scenario editor, for either host. It calls `changed` when its view should be drawn again. */
export class Editor {
  private readonly context: Omit<EditorContext, 'installed'>;
  private page?: Welcome | EditorPage;
  private waiting: Text = msg('editor.loading');

  constructor(packStore: PackStore, changed: () => void, start: Start, host: EditorHost = {}) {
    let due = false;
    const soon = (): void => {
      if (due) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        changed();
      });
    };
    const autosave = new Autosave(host.autosaveName ?? 'table');
    this.context = { packStore, host, autosave, changed: soon };
    void this.open(start);
  }

  private async open(start: Start): Promise<void> {
    try {
      const context = { ...this.context, installed: await installedIn(this.context.packStore) };
      if (start.scenario ?? start.source) this.begin(openGiven(context, start));
      else this.page = new Welcome(context, (doc) => this.begin(doc));
    } catch (error) {
      this.waiting = msg('editor.failed', { cause: causeOf(error) });
    }
    this.context.changed();
  }

  private begin(doc: OpenDocument): void {
    this.page = new EditorPage(doc, () => void this.open({}));
    this.context.changed();
  }

  view(): TemplateResult {
    const { page, context, waiting } = this;
    return html`<div class="sandtable st-editor">
      ${page ? keyed(page, page.view()) : html`<p class="st-ed-waiting" role="status">${context.packStore.textFor()(waiting)}</p>`}
    </div>`;
  }
}
