// Where the choices are too many for their box, the open question or the odds are scrolled into it.
import { getOrCreate } from '../../engine/memo.ts';

/** What a box was last scrolled to, and how far. */
interface Scrolled {
  asked?: string;
  stateNumber?: number;
  top?: number;
}

/** Clear of the shadow at the box's edge. */
const MARGIN = 10;

const boxes = new WeakMap<HTMLElement, Scrolled>();

const openIn = (box: HTMLElement) =>
  box.querySelector<HTMLElement>('.st-odds') ?? box.querySelector<HTMLElement>('[data-open]');

/**
 * The first row holds the button that ends the phase, so it stays in view where it can: the list
 * that comes next needs no scrolling to, and a request for a hex sticks to the foot of the box.
 */
const AT_TOP = '[data-field="play"]:first-child + [data-open], .st-hint[data-open]';

function scroll(box: HTMLElement, scrolled: Scrolled): void {
  const open = openIn(box);
  const { offsetTop = 0, offsetHeight = 0 } = open && !open.matches(AT_TOP) ? open : {};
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
  // A choice far down the box must not send the player back to its top.
  const stays = stateNumber === scrolled.stateNumber && open?.matches('.st-hint');
  if (asked !== scrolled.asked && !stays) scroll(box, scrolled);
  Object.assign(scrolled, { asked, stateNumber });
}
