// The same scenario again, with each player at the next side.
import { createHmac } from 'node:crypto';
import { Battle } from '../../src/engine/battle/battle.ts';
import { refusal } from '../../src/engine/refusal.ts';
import { sidesFrom } from '../../src/engine/setup/sides.ts';
import { UMPIRE_SEAT, type HostedSeat } from '../../src/session/online/protocol.ts';
import { Seating } from '../../src/session/seating.ts';
import type { Battles, Seated } from './battles.ts';
import type { HostedBattle } from './hosted-battle.ts';
import type { Limits } from './limits.ts';
import { begin } from './links.ts';
import { Refused } from './refused.ts';
import { digestOf } from './tokens.ts';

const nextSide = ({ setup }: Battle, side: string): string => sidesFrom(setup, side)[1] ?? side;

/** Team-mates take a division each, or share their new side if it has too few. An umpire is not carried over. */
function changedSeats(battle: Battle, seats: readonly HostedSeat[]): HostedSeat[] {
  return seats
    .filter(({ id }) => id !== UMPIRE_SEAT)
    .map((seat) => {
      if (seat.side === undefined) return seat;
      const side = nextSide(battle, seat.side);
      const team = seats.filter((each) => each.side === seat.side);
      const divisions = new Seating(battle).divisionsOf(side);
      const isSplit = team.length > 1 && divisions.length >= team.length;
      return { ...seat, side, division: isSplit ? divisions[team.indexOf(seat)] : undefined };
    });
}

/** Its seats have no tokens until their players come for them. */
async function makeRematch(battles: Battles, hosted: HostedBattle): Promise<void> {
  const { battle: old, store } = hosted;
  const { pace, rematches = 0 } = store.record;
  const battle = Battle.forPeople(old.setup, old.game);
  battle.computer = old.computer.map((side) => nextSide(old, side));
  const seats = changedSeats(battle, store.record.seats);
  const id = await begin(battles, battle, seats, new Map(), { pace, rematches: rematches + 1 });
  await store.update(({ rematch }) => [{ rematch: { sides: rematch?.sides ?? [], battle: id } }]);
  hosted.emit('room');
}

/** The new token follows from the old one, so it can be given again and again, and never be stored. */
async function claimSeat(next: HostedBattle, seat: string, oldToken: string): Promise<string> {
  const battle = next.store.record.id;
  const hash = createHmac('sha256', oldToken).update(battle).digest();
  const token = hash.subarray(0, 24).toString('base64url');
  const digest = digestOf(token);
  if (next.store.record.digests[seat] === digest) return token;
  await next.store.update(({ digests }) => {
    // The host has made a new link, which the old one must not get round.
    if ((digests[seat] ?? digest) !== digest) throw new Refused(409, refusal('rematch-relinked'));
    return [
      { digests: { ...digests, [seat]: digest } },
      { kind: 'token', id: digest, value: { battle, seat } },
    ];
  });
  return token;
}

/** Asks for the seat's side, if it has one. Once every side with a player has asked, it gives the seat's new token. */
export async function askRematch(
  battles: Battles,
  { hosted, seat, token }: Seated & { token: string },
  { rematches: limit }: Limits,
): Promise<string | undefined> {
  const { store, battle } = hosted;
  const { side } = seat;
  const hasAsked = (each: HostedSeat): boolean =>
    each.side === undefined || (store.record.rematch?.sides.includes(each.side) ?? false);
  if (seat.id === UMPIRE_SEAT) throw new Refused(403, refusal('players-only'));
  if (!battle.state.result) throw new Refused(409, refusal('rematch-too-soon'));
  if ((store.record.rematches ?? 0) >= limit)
    throw new Refused(409, refusal('too-many-rematches', { limit }));
  if (side !== undefined && !hasAsked(seat)) {
    await store.update(({ rematch }) => [
      { rematch: { ...rematch, sides: [...new Set(rematch?.sides).add(side)] } },
    ]);
    hosted.emit('room');
  }
  if (side !== undefined && !store.record.rematch?.battle && store.record.seats.every(hasAsked))
    await (hosted.rematching ??= makeRematch(battles, hosted).finally(() => {
      hosted.rematching = undefined;
    }));
  const id = store.record.rematch?.battle;
  return id === undefined ? undefined : claimSeat(await battles.get(id), seat.id, token);
}
