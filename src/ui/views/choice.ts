// One choice as a button, and the pictures that go on it.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { CounterFace } from '../../engine/faces.ts';
import type { Choice, FigureFace, Group, Look } from '../../engine/forms/form.ts';
import type { Translate } from '../../text/text.ts';
import { counterSvg, markerSvg, pieceSvg } from '../art/counter.ts';
import { svgUrl } from '../art/url.ts';
import type { View } from './parts.ts';

export type Choose = (group: Group, choice: Choice) => void;

const image = (kind: string, svg: string): TemplateResult =>
  html`<img class=${kind} alt="" draggable="false" src=${svgUrl(svg)} />`;

export const counterImage = (face: CounterFace): TemplateResult =>
  image('st-counter-image', counterSvg(face));

export const figureImage = ({ art, pegs, colour }: Omit<FigureFace, 'id'>): TemplateResult =>
  image('st-figure-image', pieceSvg(art, pegs, colour));

export function pictureOf({ face, figure, marker }: Look): View {
  if (face) return counterImage(face());
  if (figure) return figureImage(figure);
  return marker === undefined ? nothing : image('st-marker-image', markerSvg(marker));
}

interface ChoiceOptions {
  kind?: string;
  /** Its name for a screen reader and a tooltip, where the button shows less. */
  name?: string;
  /** What it stands for, where its value changes under the keyboard's focus. */
  meaning?: string;
}

export function choiceButton(
  { value, selected, refusal }: Choice,
  t: Translate,
  content: unknown,
  press: () => void,
  { kind, name, meaning }: ChoiceOptions = {},
): TemplateResult {
  // Not `disabled`: a click on a barred choice must be able to say why.
  return html`<button
    type="button"
    class=${kind ?? nothing}
    data-value=${value}
    data-meaning=${meaning ?? nothing}
    aria-label=${name ?? nothing}
    aria-pressed=${selected}
    aria-disabled=${refusal !== undefined}
    title=${refusal ? t(refusal.text) : (name ?? nothing)}
    @click=${press}
  >
    ${content}
  </button>`;
}

/** A question's heading, over its choices. */
export function groupFrame(group: Group, t: Translate, content: unknown): TemplateResult {
  const ask = t(group.ask);
  return html`<div
    class="st-group"
    role="group"
    data-field=${group.field}
    ?data-open=${!group.answered}
    aria-label=${ask || nothing}
  >
    ${ask ? html`<h5>${ask}</h5>` : nothing} ${content}
  </div>`;
}
