import { html, type TemplateResult } from 'lit-html';
import { msg } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';
import { button } from '../../ui/views/parts.ts';

const t = viewer.textFor();

/** A page that came by plain http from another machine has no `navigator.clipboard`. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies there.
    return document.execCommand('copy');
  }
}

/** Links that can be copied, and which of them have been. */
export class Copier {
  private readonly tried = new Map<string, boolean>();

  constructor(private readonly changed: () => void) {}

  /** `name` says whose link it is. */
  view(link: string, name: string): TemplateResult {
    const isCopied = this.tried.get(link);
    const copy = async ({ target }: Event): Promise<void> => {
      const field = (target as Element).parentElement?.querySelector('input');
      this.tried.set(link, !!field && (await copyFrom(field)));
      this.changed();
    };
    const outcome = isCopied ? 'lobby.copied' : 'lobby.copy-by-hand';
    return html`<div class="st-copy">
      <input
        readonly
        aria-label=${t(msg('lobby.link-of', { side: name }))}
        .value=${link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
      ${button(t(msg('lobby.copy')), copy, { label: t(msg('lobby.copy-of', { side: name })) })}
      <small role="status">${isCopied === undefined ? '' : t(msg(outcome))}</small>
    </div>`;
  }
}
