import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { PackStore } from '../library/pack-store.ts';
import { msg } from '../text/messages.ts';
import type { Text } from '../text/text.ts';
import type { OpenDocument, Surroundings } from './open-document.ts';
import { causeOf, stockOf } from './filing.ts';
import type { EditorHost } from './host.ts';
import { Autosave } from './model/autosave.ts';
import { openGiven, type Start } from './opening.ts';
import { Welcome } from './views/welcome.ts';
import { Workbench } from './views/workbench.ts';

export type { Start } from './opening.ts';

/** The scenario editor, for either host. It calls `changed` when its view should be drawn again. */
export class Editor {
  private readonly around: Surroundings;
  private page?: Welcome | Workbench;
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
    this.around = { packStore, host, drawer: new Autosave(host.drawer ?? 'table'), changed: soon };
    void this.open(start);
  }

  private async open(start: Start): Promise<void> {
    const { around } = this;
    try {
      const stock = await stockOf(around.packStore);
      if (start.scenario ?? start.source) this.begin(openGiven(around, stock, start));
      else this.page = new Welcome(around, stock, (desk) => this.begin(desk));
    } catch (error) {
      this.waiting = msg('editor.failed', { cause: causeOf(error) });
    }
    around.changed();
  }

  private begin(desk: OpenDocument): void {
    this.page = new Workbench(desk, () => void this.open({}));
    this.around.changed();
  }

  view(): TemplateResult {
    const { page, around, waiting } = this;
    return html`<div class="sandtable st-editor">
      ${page ? keyed(page, page.view()) : html`<p class="st-ed-waiting" role="status">${around.packStore.textFor()(waiting)}</p>`}
    </div>`;
  }
}
