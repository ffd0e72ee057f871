// The seats that this browser has opened. A token is its seat's only key, so they stay in this browser.
import { remember, remembered } from '../../ui/storage.ts';

export interface KnownSeat {
  token: string;
  /** The ids of the battle, and of the seat in it. */
  battle: string;
  seat: string;
  /** As it read when last opened. It names a link that has died. */
  title?: string;
}

const KEY = 'sandtable.seats';

function isSeat(value: unknown): value is KnownSeat {
  const {
    token,
    battle,
    seat,
    title = '',
  } = Object(value) as Partial<Record<keyof KnownSeat, unknown>>;
  return [token, battle, seat, title].every((each) => typeof each === 'string');
}

/** The one last opened comes first. */
export function knownSeats(): KnownSeat[] {
  try {
    const list: unknown = JSON.parse(remembered(KEY) ?? '[]');
    return Array.isArray(list) ? list.filter(isSeat) : [];
  } catch {
    return [];
  }
}

/** A seat's new link takes the place of its old one. */
export function rememberSeat(known: KnownSeat): void {
  const others = knownSeats().filter(
    ({ battle, seat }) => battle !== known.battle || seat !== known.seat,
  );
  remember(KEY, JSON.stringify([known, ...others]));
}

export function forgetSeat(token: string): void {
  remember(KEY, JSON.stringify(knownSeats().filter((each) => each.token !== token)));
}

/** A browser sends no server what follows the `#`, so the token is in no log. */
export const seatHash = (token: string): string => `#seat=${encodeURIComponent(token)}`;

export const tokenInAddress = (): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get('seat') ?? undefined;

/** The table follows the address, as it does a link that is pasted there. */
export function openSeat(token: string): void {
  location.hash = seatHash(token);
}
