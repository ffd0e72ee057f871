// What a listing or a room may tell of a side that its reader does not play.
import {
  UMPIRE_SEAT,
  type HostedSeat,
  type Listing,
  type Room,
} from '../../src/session/online/protocol.ts';
import type { Seated } from './battles.ts';

/** A division's name would tell of a company that the reader has not seen. */
function seatsFor<T extends HostedSeat>(seats: T[], reader: HostedSeat, isOver: boolean): T[] {
  if (isOver || reader.id === UMPIRE_SEAT) return seats;
  return seats.map((seat) => (seat.side === reader.side ? seat : { ...seat, division: undefined }));
}

/** Of another side every seat is named, since the one that is asked would tell whose hidden unit has a choice. */
function awaitedFor({ seats, waitingFor }: Listing, reader?: HostedSeat): string[] {
  const asked = seats.find(({ id }) => waitingFor.includes(id))?.side;
  if (asked === undefined || asked === reader?.side) return waitingFor;
  return seats.flatMap(({ id, side }) => (side === asked ? id : []));
}

/** With no `reader` it is for the host, who gave the divisions out. */
export function listingFor(listing: Listing, reader?: HostedSeat): Listing {
  const { seats, isOver } = listing;
  return {
    ...listing,
    waitingFor: awaitedFor(listing, reader),
    seats: reader ? seatsFor(seats, reader, isOver) : seats,
  };
}

export function roomFor({ hosted, seat }: Seated): Room {
  const room = hosted.room(seat);
  return { ...room, seats: seatsFor(room.seats, seat, hosted.battle.state.result !== null) };
}
