// A session in Node, with its store in memory, seeded dice, and a clock that only a test moves.
import { thinkThrough } from '../../src/bot/player.ts';
import { random } from '../../src/bot/random.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { rollPools } from '../../src/engine/battle/dice-card.ts';
import { LocalSeat } from '../../src/session/local-seat.ts';
import { Seating } from '../../src/session/seating.ts';
import { Session } from '../../src/session/session.ts';
import { Controller } from '../../src/ui/controller.ts';

export const GM = { id: 'gm', isGM: true };
export const player = (id) => ({ id, isGM: false });

/** Lets every promise that is ready run to its end. */
export const flush = () => new Promise(setImmediate);

export class TestClock {
  now = 0;
  #timers = [];

  wait(milliseconds) {
    if (milliseconds === 0) return Promise.resolve();
    return new Promise((ring) => this.#timers.push({ at: this.now + milliseconds, ring }));
  }

  async advance(milliseconds) {
    const end = this.now + milliseconds;
    for (await flush(); this.#timers.sort((a, b) => a.at - b.at)[0]?.at <= end; await flush()) {
      const { at, ring } = this.#timers.shift();
      this.now = at;
      ring();
    }
    this.now = end;
  }
}

export class MemoryStore {
  /** `seats` gives each user's side, or their side and divisions. */
  constructor(battle, seats = {}) {
    this.battle = battle;
    this.seating = Object.entries(seats).reduce((seating, [id, place]) => {
      const [side, ...divisions] = [place].flat();
      return seating.withUser(id, { side, divisions });
    }, new Seating(battle));
  }

  async append(entry) {
    this.battle.append(JSON.parse(JSON.stringify(entry)));
  }

  async saveSeating(seating) {
    this.seating = seating;
    this.battle.computer = seating.computer;
  }
}

/** Real dice and waivers are off, and the computer plays at random, unless `host` says otherwise. */
export function sessionOn(battle, seats, host) {
  const roller = seededRoller(1);
  return new Session({
    store: new MemoryStore(battle, seats),
    dice: async (pools) => rollPools(pools, roller),
    clock: new TestClock(),
    opponent: async (view, stateNumber) => thinkThrough(random(view, seededRoller(stateNumber))),
    pauses: { roll: 0, move: 0 },
    allowsRealDice: () => false,
    playersMayWaive: () => false,
    isAuthority: () => true,
    settled() {},
    report(failure, cause) {
      throw new Error(failure, { cause });
    },
    ...host,
  });
}

let requests = 0;

/** Sends a command for the position as it stands, and gives the code of its refusal. */
export async function give(session, user, command, more) {
  const { stateNumber } = session.battle;
  const request = { request: `r${requests++}`, command, stateNumber, ...more };
  return (await session.submit(user, request))?.code;
}

export function seatAt(session, user) {
  return new LocalSeat(session, user, (command, stateNumber) =>
    session.submit(user, { request: `r${requests++}`, command, stateNumber }),
  );
}

/** The interface of one side's player, or of a watcher. `follow` brings it up to the battle. */
export function screenOn({ battle, t }, side) {
  const seat = seatAt(sessionOn(battle, side ? { pat: side } : {}), player('pat'));
  const controller = new Controller({ seat, t, changed() {} });
  return { controller, follow: () => (seat.follow(), controller.reset()) };
}
