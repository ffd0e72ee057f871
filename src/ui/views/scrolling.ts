// Where the choices are too many for their box, the open question or the odds are scrolled into it.
import { getOrCreate } from '../../engine/memo.ts';

/** What a box was last scrolled to, and how far. */
interface Scrolled {
  asked?: string;
  top?: number;
}

/** Clear of the shadow at the box's edge. */
const MARGIN = 10;

const boxes = new WeakMap<HTMLElement, Scrolled>();

const openIn = (box: HTMLElement) =>
  box.querySelector<HTMLElement>('.st-odds') ?? box.querySelector<HTMLElement>('[data-open]');

function scroll(box: HTMLElement, scrolled: Scrolled): void {
  const { offsetTop = 0, offsetHeight = 0 } = openIn(box) ?? {};
  box.scrollTop = Math.min(offsetTop, offsetTop + offsetHeight + MARGIN - box.clientHeight);
  scrolled.top = box.scrollTop;
}

/** A box that changes its size is scrolled again, unless the player has scrolled it since. */
function watch(box: HTMLElement): Scrolled {
  const scrolled: Scrolled = {};
  new ResizeObserver(() => box.scrollTop === scrolled.top && scroll(box, scrolled)).observe(box);
  return scrolled;
}

/** To be called after each drawing. It scrolls only for a new question. */
export function scrollToQuestion(box: HTMLElement, stateNumber: number): void {
  const scrolled = getOrCreate(boxes, box, () => watch(box));
  const open = openIn(box);
  const asked = [stateNumber, open?.dataset.field, open?.className].join();
  if (asked !== scrolled.asked) scroll(box, scrolled);
  scrolled.asked = asked;
}
