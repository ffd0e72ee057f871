// A battle's seats, and the tokens that lead to them.
import type { Battle } from '../../src/engine/battle/battle.ts';
import { refusal } from '../../src/engine/refusal.ts';
import { sideName } from '../../src/engine/setup/sides.ts';
import {
  UMPIRE_SEAT,
  WATCH,
  type HostedSeat,
  type Links,
  type Pace,
} from '../../src/session/online/protocol.ts';
import { Seating } from '../../src/session/seating.ts';
import { msg } from '../../src/text/text.ts';
import type { Battles, Terms } from './battles.ts';
import type { Change } from './database.ts';
import type { HostedBattle } from './hosted-battle.ts';
import { setQuickestOrders } from './pace.ts';
import { Refused } from './refused.ts';
import { digestOf, newToken } from './tokens.ts';

/** One for each side that the computer does not play, or if it is `split`, for each of its divisions. */
function playersOf(battle: Battle, split: readonly string[]): HostedSeat[] {
  return battle.setup.scenario.sides
    .filter(({ id }) => !battle.computer.includes(id))
    .flatMap(({ id: side }) => {
      const divisions = split.includes(side) ? new Seating(battle).divisionsOf(side) : [];
      return divisions.length > 1 ? divisions.map((division) => ({ side, division })) : [{ side }];
    })
    .map((place, index) => ({ id: `seat-${index + 1}`, ...place }));
}

/** Stores a battle, which then begins. `tokens` are by the ids of its seats. */
export function begin(
  battles: Battles,
  battle: Battle,
  seats: HostedSeat[],
  tokens: ReadonlyMap<string, string>,
  terms: Terms,
): Promise<string> {
  if (terms.pace === 'turns') setQuickestOrders(battle);
  return battles.add(battle, seats, tokens, terms);
}

export async function host(
  battles: Battles,
  battle: Battle,
  split: readonly string[],
  pace?: Pace,
): Promise<Links> {
  const players = playersOf(battle, split).map((seat) => ({ seat, token: newToken() }));
  const watch = newToken();
  const tokens = new Map([
    [WATCH, watch],
    ...players.map(({ seat, token }) => [seat.id, token] as const),
  ]);
  const seats = [...players.map(({ seat }) => seat), { id: WATCH }];
  const id = await begin(battles, battle, seats, tokens, { pace });
  const links: Links = { id, seats: {}, watch };
  for (const { seat, token } of players) {
    const { side = '', division } = seat;
    if (division === undefined) links.seats[side] = token;
    else
      links.divisions = {
        ...links.divisions,
        [side]: { ...links.divisions?.[side], [division]: token },
      };
  }
  return links;
}

/** Makes `token` the only one for a seat. The umpire's seat is made when it first gets one. */
async function setToken(hosted: HostedBattle, seat: string, token: string): Promise<void> {
  const digest = digestOf(token);
  await hosted.store.update(({ id: battle, seats, digests }) => {
    const old = digests[seat];
    const forgotten: Change[] = old === undefined ? [] : [{ kind: 'token', id: old }];
    const all = seats.some(({ id }) => id === seat) ? seats : [...seats, { id: seat }];
    return [
      { seats: all, digests: { ...digests, [seat]: digest } },
      ...forgotten,
      { kind: 'token', id: digest, value: { battle, seat } },
    ];
  });
  hosted.emit('revoked', seat);
  hosted.emit('room');
}

/** A new link would show the host that seat's secrets, so the players are told before it is made. */
export async function reissue(hosted: HostedBattle, id: string): Promise<string> {
  const seat = hosted.store.record.seats.find((each) => each.id === id);
  if (id === UMPIRE_SEAT) await hosted.chat.say(msg('hosted.umpire-seated'));
  else if (!seat) throw new Refused(400, refusal('not-a-choice', { field: 'seat', value: id }));
  else if (seat.side !== undefined)
    await hosted.chat.say(
      msg('hosted.new-link', { side: sideName(hosted.battle.setup, seat.side) }),
    );
  const token = newToken();
  await setToken(hosted, id, token);
  return token;
}
