import type { Setup } from '../../engine/setup/rules-data.ts';
import type { Text, Translate } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';

export const textFor = (setup?: Setup): Translate => viewer.textFor(setup);

/** Notifications are HTML, and a message may hold a user's words. */
export function warn(text: Text, t: Translate = textFor()): void {
  ui.notifications.warn(foundry.utils.escapeHTML(t(text)));
}

export function inform(text: Text, t: Translate = textFor()): void {
  ui.notifications.info(foundry.utils.escapeHTML(t(text)));
}

/** A failure stays on screen until it is dismissed, and its cause goes to the console. */
export function report(text: Text, cause: unknown): void {
  console.warn('Sandtable:', cause);
  ui.notifications.error(foundry.utils.escapeHTML(textFor()(text)), {
    permanent: true,
    console: false,
  });
}
