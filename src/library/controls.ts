import { ref } from 'lit-html/directives/ref.js';

/** Takes the keyboard to an element when it appears, since the button that led there is gone. */
export const focused = ref((element) => {
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus());
});
