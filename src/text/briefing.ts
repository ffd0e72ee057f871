import type { Passage, Scenario } from '../schema/scenario.ts';
import { markup, type Html } from './html.ts';

/** The passages that a side may read; with no side, those that anyone may. */
export function briefingFor({ briefing }: Scenario, side?: string): Passage[] {
  return briefing.filter((passage) => passage.side === undefined || passage.side === side);
}

/** A briefing for a sheet or a journal page. Anyone may read those, so no side's own section is in it. */
export function briefingHtml(
  scenario: Scenario,
  heading: 'h2' | 'h3',
  translate: (text: string) => string = String,
): Html {
  const briefing = briefingFor(scenario);
  const parts = briefing.map(({ kind, text: original }, index) => {
    const text = translate(original);
    if (kind === 'heading') return markup`<${heading}>${text}</${heading}>`;
    if (kind === 'paragraph') return markup`<p>${text}</p>`;
    const ends = (step: number) => briefing[index + step]?.kind !== 'item';
    return [ends(-1) && markup`<ul>`, markup`<li>${text}</li>`, ends(1) && markup`</ul>`];
  });
  return markup`${parts}`;
}
