// The small parts that views are made of.
import { nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { html, unsafeStatic } from 'lit-html/static.js';

export type View = TemplateResult | typeof nothing;

/** Focuses an element when it appears, since the button that had the focus is gone. */
export const focused = ref((element) => {
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());
});

/** What the field or menu behind an event holds. */
export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

interface ButtonOptions {
  /** Marks the usual choice. Any other button may have a class as its `kind`. */
  main?: boolean;
  kind?: string;
  /** The fuller name that a screen reader says. */
  label?: string;
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** A `data-` attribute. Its name becomes part of the template, so it is never a user's word. */
  data?: [name: string, value: string];
}

export function button(
  content: unknown,
  press: (event: Event) => unknown,
  { main, kind, label, title, pressed, disabled, data }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    class=${main ? 'st-confirm' : (kind ?? nothing)}
    data-${unsafeStatic(data?.[0] ?? 'value')}=${data?.[1] ?? nothing}
    aria-label=${label ?? nothing}
    title=${title ?? nothing}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${press}
  >
    ${content}
  </button>`;
}
