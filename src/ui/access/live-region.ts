import type { Controller } from '../controller.ts';
import { Narrator } from './narrator.ts';

const LINES_KEPT = 200;

/** Out of sight. A screen reader speaks each line as it is added, so none is ever drawn twice. */
export class LiveRegion {
  readonly element = Object.assign(document.createElement('div'), { className: 'st-live' });
  private readonly narrator: Narrator;
  private handover?: string;

  constructor(private readonly controller: Controller) {
    this.narrator = new Narrator(controller);
    this.element.setAttribute('aria-live', 'polite');
  }

  follow(): void {
    const { element } = this;
    const { handover } = this.controller.host.seat;
    // What one side was told should not be left for the next at a shared screen.
    if (handover && handover !== this.handover) element.replaceChildren();
    this.handover = handover;
    while (element.childElementCount > LINES_KEPT) element.firstElementChild?.remove();
    for (const textContent of this.narrator.news())
      element.append(Object.assign(document.createElement('p'), { textContent }));
  }
}
