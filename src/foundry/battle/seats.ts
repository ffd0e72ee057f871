import type { Battle } from '../../engine/battle/battle.ts';
import { sideOf } from '../../engine/battle/opening.ts';
import { MODULE } from '../names.ts';
import type { StoredBattle } from './store.ts';

/** With no divisions, a user shares the whole side. */
export interface Place {
  side: string;
  divisions: string[];
}

/** With no user, the side is the computer's. */
type Row = [user: string | null, side: string, divisions?: string[]];

/** The side's divisions, those still to come on too. */
export function divisionsOf({ setup: { scenario }, state }: Battle, side: string): string[] {
  const { forces, reserves = [], pools = [] } = scenario;
  const own = [...forces, ...pools, ...reserves, ...state.units].filter(
    ({ nation }) => sideOf(scenario, nation) === side,
  );
  return [...new Set(own.flatMap(({ division }) => division ?? []))];
}

/** Who plays what in one battle. Everybody else watches. */
export class Seats {
  /** The sides that the computer plays. */
  computer: string[];
  private readonly places: Map<string, Place>;

  constructor(private readonly stored: StoredBattle) {
    const rows = JSON.parse(stored.journal.getFlag(MODULE, 'seats')) as Row[];
    this.places = new Map(
      rows.flatMap(([user, side, divisions = []]) =>
        user !== null && game.users.has(user) ? [[user, { side, divisions }]] : [],
      ),
    );
    this.computer = rows.flatMap(([user, side]) => (user === null ? side : []));
  }

  placeOf(user: User.Implementation): Place | undefined {
    return this.places.get(user.id ?? '');
  }

  usersAt(side: string): User.Implementation[] {
    return game.users.filter((user) => this.placeOf(user)?.side === side);
  }

  /** A GM without a seat plays the sides that have nobody. */
  sidesOf(user: User.Implementation): string[] {
    const place = this.placeOf(user);
    if (place) return [place.side];
    const sides = this.stored.battle.setup.scenario.sides.map(({ id }) => id);
    const open = (side: string) => this.usersAt(side).length === 0 && !this.computer.includes(side);
    return user.isGM ? sides.filter(open) : [];
  }

  /** The divisions of the user's side that others hold and the user does not. */
  othersOf(user: User.Implementation): string[] {
    const place = this.placeOf(user);
    if (!place) return [];
    return this.usersAt(place.side)
      .flatMap((each) => this.placeOf(each)?.divisions ?? [])
      .filter((division) => !place.divisions.includes(division));
  }

  /** The seated users who may answer what the battle waits for. */
  deciders(): User.Implementation[] {
    const { state, referee } = this.stored.battle;
    if (!state.prompt) return [];
    const { side } = state.prompt;
    const { division = '' } = referee.menu(state, side, {}).form;
    return this.usersAt(side).filter((user) => !this.othersOf(user).includes(division));
  }

  /** A user with no place watches. */
  async assign(changes: [User.Implementation, Place | undefined][]): Promise<void> {
    for (const [{ id }, place] of changes) {
      if (place) this.places.set(id ?? '', place);
      else this.places.delete(id ?? '');
      this.computer = this.computer.filter((side) => side !== place?.side);
    }
    await this.write();
  }

  /** Those who played the side go on to watch. */
  async seatComputer(side: string, on: boolean): Promise<void> {
    this.computer = [...this.computer.filter((each) => each !== side), ...(on ? [side] : [])];
    for (const { id } of on ? this.usersAt(side) : []) this.places.delete(id ?? '');
    await this.write();
  }

  private async write(): Promise<void> {
    const rows = [...this.places].map(([user, { side, divisions }]): Row => [
      user,
      side,
      divisions,
    ]);
    rows.push(...this.computer.map((side): Row => [null, side]));
    await this.stored.journal.setFlag(MODULE, 'seats', JSON.stringify(rows));
  }
}

/** Gives each side one of the players who are connected, in the order of the users' list. */
export async function seatPlayers(stored: StoredBattle): Promise<void> {
  const players = game.users.filter(({ active, isGM }) => active && !isGM);
  const places = stored.battle.setup.scenario.sides.flatMap(
    ({ id: side }, index): [User.Implementation, Place][] =>
      players[index] ? [[players[index], { side, divisions: [] }]] : [],
  );
  if (places.length > 0) await stored.seats.assign(places);
}
