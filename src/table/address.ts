// The page's address, and its entries in the browser's history.
import { tokenInAddress } from './online/seats.ts';

export type Page = 'library' | 'battle' | 'editor' | 'seat';

/** What an entry in the history shows. A replay lies over its page. */
export interface Place {
  page: Page;
  battle?: number;
  replay?: number;
}

export const query = (): URLSearchParams => new URLSearchParams(location.search);

/** An older entry has an older address, but Back must not undo a choice such as the language. */
const chosen = new Map<string, string | undefined>();

/** Keeps a choice in the page's address, where a reload finds it. */
export function setQuery(name: string, value: string | undefined): void {
  const address = new URL(location.href);
  chosen.set(name, value);
  if (value === undefined) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}

/** Undefined on a first visit, as against a reload or a return. */
export const currentPlace = (): Place | undefined => (history.state as Place | null) ?? undefined;

/** Back will lead to the place that is left, unless this one `replaces` it. */
export function visit(place: Place, replaces = false): void {
  const current = currentPlace();
  if (JSON.stringify(place) === JSON.stringify(current)) return;
  const address = new URL(location.href);
  // Only a seat's own page has its link for an address.
  if (place.page !== 'seat' && tokenInAddress() !== undefined) address.hash = '';
  history[replaces || !current ? 'replaceState' : 'pushState'](place, '', address);
}

export function onBackOrForward(show: (place: Place) => void): void {
  addEventListener('popstate', () => {
    for (const [name, value] of chosen) setQuery(name, value);
    // A link that is pasted into the address makes an entry with no state.
    const place = currentPlace() ?? (tokenInAddress() === undefined ? undefined : { page: 'seat' });
    if (place) show(place);
  });
}
