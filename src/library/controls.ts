import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';

/** Focuses an element when it appears, since the button that had the focus is gone. */
export const focused = ref((element) => {
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());
});

/** What the field or menu behind an event holds. */
export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** `label` is the fuller name that a screen reader says, and `main` marks the usual choice. */
export function button(
  words: string,
  press: (event: Event) => unknown,
  { label, main }: { label?: string; main?: boolean } = {},
): TemplateResult {
  const kind = main ? 'st-confirm' : nothing;
  return html`<button type="button" class=${kind} aria-label=${label ?? nothing} @click=${press}>
    ${words}
  </button>`;
}
