// What the lists say of a hosted battle. They have its listing, and not its setup.
import type { ScenarioCard } from '../../library/cards.ts';
import { UMPIRE_SEAT, type HostedSeat, type Listing } from '../../session/online/protocol.ts';
import { divisionText, msg, type Text, type Translate } from '../../text/text.ts';
import { viewer } from '../../text/viewer.ts';

/** A friend's library lacks the host's imported scenario, and then another's rules name its nations. */
export function textFor({ scenario, sides }: Listing, cards: readonly ScenarioCard[]): Translate {
  const hasSides = ({ setup }: ScenarioCard): boolean =>
    sides.every((side) => setup.rules.tables.nations.some(({ id }) => id === side.id));
  const card = cards.find(({ setup }) => setup.scenario.id === scenario) ?? cards.find(hasSides);
  return card?.t ?? viewer.textFor();
}

/** The side, with its division if it is split, and with the name of whoever sits there. */
export function seatName(sides: Listing['sides'], seat: Partial<HostedSeat>): Text {
  const { id, side, division, name } = seat;
  if (side === undefined) return msg(id === UMPIRE_SEAT ? 'replay.umpire' : 'lobby.watchers');
  const whole = sides.find((each) => each.id === side)?.name ?? side;
  const role =
    division === undefined
      ? whole
      : msg('room.division', { side: whole, division: divisionText(division) });
  return name ? msg('room.person', { user: name, side: role }) : role;
}

/** Each side with its players' names. A side may have a dozen divisions, so they are left out. */
export function playersOf({ sides, seats, computer }: Listing): Text[] {
  return sides.map(({ id, name: side }) => {
    if (computer.includes(id)) return msg('room.person', { user: msg('room.computer'), side });
    const names = seats.flatMap((seat) => (seat.side === id ? (seat.name ?? []) : []));
    return names.length > 0 ? msg('room.person', { user: names, side }) : side;
  });
}

/** For an order, or for an answer to a request to undo. */
export function waitsFor({ waitingFor, undo, stateNumber }: Listing, seat: HostedSeat): boolean {
  const isAsked = undo?.stateNumber === stateNumber && !undo.isRefused;
  return waitingFor.includes(seat.id) || (isAsked && undo.awaited.includes(seat.side ?? ''));
}
