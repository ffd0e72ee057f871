import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { PackStore } from '../library/pack-store.ts';
import { msg } from '../text/messages.ts';
import type { Text } from '../text/text.ts';
import type { EditorContext, OpenDocument } from './open-document.ts';
import { causeOf, installedIn } from './file-actions.ts';
import type { EditorHost } from './host.ts';
import { Autosave } from './model/autosave.ts';
import { openGiven, type Start } from './opening.ts';
import { Welcome } from './views/welcome.ts';
import { EditorPage } from './views/editor-page.ts';

export type { Start } from './opening.ts';

/** The scenario editor, for either host. It calls `changed` when its view should be drawn again. */
export class Editor {
  private readonly context: EditorContext;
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
    this.context = {
      packStore,
      host,
      autosave: new Autosave(host.autosaveName ?? 'table'),
      changed: soon,
    };
    void this.open(start);
  }

  private async open(start: Start): Promise<void> {
    const { context } = this;
    try {
      const installed = await installedIn(context.packStore);
      if (start.scenario ?? start.source) this.begin(openGiven(context, installed, start));
      else this.page = new Welcome(context, installed, (doc) => this.begin(doc));
    } catch (error) {
      this.waiting = msg('editor.failed', { cause: causeOf(error) });
    }
    context.changed();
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
