// What the seats of a hosted battle are called.
import type { Setup } from '../../engine/setup/rules-data.ts';
import { sideName } from '../../engine/setup/sides.ts';
import { UMPIRE_SEAT, type HostedSeat } from '../../session/online/protocol.ts';
import { divisionText, msg, type Text, type Translate } from '../../text/text.ts';

/** The side, with the division where a side is split. */
export function roleOf(setup: Setup, { id, side, division }: HostedSeat): Text {
  if (side === undefined) return msg(id === UMPIRE_SEAT ? 'replay.umpire' : 'replay.spectator');
  const name = sideName(setup, side);
  if (division === undefined) return name;
  return msg('room.division', { side: name, division: divisionText(division) });
}

/** A chosen name always comes with its role, so nobody can pass for another. It is never translated. */
export function personAt(setup: Setup, seat: HostedSeat, t: Translate): string {
  const role = t(roleOf(setup, seat));
  return seat.name ? `${seat.name} (${role})` : role;
}
