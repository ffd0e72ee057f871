// What the rows of the lobby's lists have in common.
import { html, type TemplateResult } from 'lit-html';
import type { Text } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';

export interface Row {
  key: string | number;
  date: number;
  /** The battle waits for this person. */
  isDue?: boolean;
  view: TemplateResult;
}

const t = viewer.textFor();

/** Those that wait for this person, and then the latest. */
export const inListOrder = (a: Row, b: Row): number =>
  Number(b.isDue ?? false) - Number(a.isDue ?? false) || b.date - a.date;

export function dateView(date: number): TemplateResult {
  const when = new Date(date);
  return html`<time datetime=${when.toISOString()}>
    ${when.toLocaleString(viewer.language, { dateStyle: 'medium', timeStyle: 'short' })}
  </time>`;
}

/** `title` is the id of the element that names the row's battle. */
export const rowButton = (
  title: string,
  action: string,
  text: Text,
  press: () => unknown,
): TemplateResult =>
  html`<button type="button" data-action=${action} aria-describedby=${title} @click=${press}>
    ${t(text)}
  </button>`;
