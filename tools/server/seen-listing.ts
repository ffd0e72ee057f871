import type { Listing } from '../../src/session/online/protocol.ts';

/**
 * A listing for a reader who plays `side`, or none. Of another side it names every seat as awaited,
 * since the one division that is asked would tell whose hidden unit has a choice to make.
 */
export function listingFor(listing: Listing, side?: string): Listing {
  const { seats, waitingFor } = listing;
  const asked = seats.find(({ id }) => waitingFor.includes(id))?.side;
  if (asked === undefined || asked === side) return listing;
  return { ...listing, waitingFor: seats.flatMap((seat) => (seat.side === asked ? seat.id : [])) };
}
