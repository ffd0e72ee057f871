// The lobby's dialogs, which look like the one that Play opens.
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { showModal, singleClicks } from '../../library/start-dialog.ts';
import { msg, type Text } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { button, type View } from '../../ui/views/parts.ts';

const t = viewer.textFor();

/** Closing gives the focus back to the button that opened it. */
export function closeDialog({ target }: Event): void {
  (target as Element).closest('dialog')?.close();
}

interface DialogParts {
  /** For styles and tests. */
  kind: 'links' | 'settings' | 'question';
  title: string;
  body: unknown;
  buttons?: unknown;
  closed: () => void;
}

export function dialogView({ kind, title, body, buttons, closed }: DialogParts): TemplateResult {
  return html`<dialog
    class="sandtable st-start st-hosting"
    data-dialog=${kind}
    aria-label=${title}
    @click=${singleClicks}
    @close=${closed}
    ${ref(showModal)}
  >
    <div>
      <h3 tabindex="-1" autofocus>${title}</h3>
      <div class="st-start-fields">${body}</div>
      <footer>${buttons ?? button(t(msg('lobby.done')), closeDialog, { main: true })}</footer>
    </div>
  </dialog>`;
}

/** What came of a request. It is always in the page, so that a screen reader tells of a change. */
export function outcomeView(text: Text | undefined, isFault = true): TemplateResult {
  const kind = isFault ? 'st-fault' : '';
  return html`<p class="st-answer ${text ? kind : 'st-unanswered'}" role="status">
    ${t(text ?? '')}
  </p>`;
}

/** Asks before what cannot be taken back. */
export class Question {
  private asked?: { title: string; text: Text; verb: Text; answer: (isYes: boolean) => void };

  constructor(private readonly changed: () => void) {}

  ask(title: string, text: Text, verb: Text): Promise<boolean> {
    return new Promise((answer) => {
      this.asked = { title, text, verb, answer };
      this.changed();
    });
  }

  view(): View {
    if (!this.asked) return nothing;
    const { title, text, verb, answer } = this.asked;
    const agree = (event: Event): void => {
      closeDialog(event);
      answer(true);
    };
    return dialogView({
      kind: 'question',
      title,
      body: html`<p>${t(text)}</p>`,
      buttons: [button(t(msg('ui.cancel')), closeDialog), button(t(verb), agree, { main: true })],
      closed: () => {
        this.asked = undefined;
        answer(false);
        this.changed();
      },
    });
  }
}
