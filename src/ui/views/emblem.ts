import { html, type TemplateResult } from 'lit-html';
import { emblem } from '../art/emblems.ts';
import { box, fill, safeColour, svg } from '../art/svg.ts';
import { svgUrl } from '../art/url.ts';

/** A nation's sign on its colour, as its counters bear it. */
export function emblemView(nation: string, colour: string): TemplateResult {
  const ground = fill(box(-14, -14, 28, 28, 5), safeColour(colour));
  const picture = svg({ x: -14, y: -14, width: 28, height: 28 }, ground + emblem(nation));
  return html`<img class="st-emblem" alt="" src=${svgUrl(picture)} />`;
}
