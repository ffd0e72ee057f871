import { markup } from '../text/html.ts';
import type { Passage } from '../schema/scenario.ts';

/** A briefing for a journal page, in which the author's words stay words. */
export function briefingHtml(briefing: readonly Passage[]): string {
  const parts = briefing.map(({ kind, text }, index) => {
    if (kind === 'heading') return markup`<h2>${text}</h2>`;
    if (kind === 'paragraph') return markup`<p>${text}</p>`;
    const ends = (step: number) => briefing[index + step]?.kind !== 'item';
    return markup`${ends(-1) && markup`<ul>`}<li>${text}</li>${ends(1) && markup`</ul>`}`;
  });
  return markup`${parts}`.source;
}
