import { html, type TemplateResult } from 'lit-html';
import { msg, type Text } from '../text/text.ts';
import { viewer } from '../text/viewer.ts';
import { button } from '../ui/views/parts.ts';

/** A battle was not opened, the browser will not keep it, or the served sources have problems. */
type Trouble = 'refused' | 'unkept' | 'problems';

const t = viewer.textFor();

/** The errors under the top bar. Each stays until it is mended or closed. */
export class Banners {
  private readonly shown = new Map<Trouble, Text>();

  constructor(private readonly changed: () => void) {}

  set(trouble: Trouble, text: Text | undefined): void {
    if (text) this.shown.set(trouble, text);
    else this.shown.delete(trouble);
  }

  view(): TemplateResult[] {
    return [...this.shown].map(([trouble, text]) => {
      const close = (): void => {
        this.shown.delete(trouble);
        this.changed();
      };
      return html`<div class="table-banner">
        <pre class="table-problems" role="alert">${t(text)}</pre>
        ${button('×', close, { kind: 'st-close', label: t(msg('library.close-message')) })}
      </div>`;
    });
  }
}
