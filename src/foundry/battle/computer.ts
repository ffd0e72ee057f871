import type { ComputerHost } from '../../ui/computer.ts';
import { isAuthority } from './authority-window.ts';
import { submit } from './socket.ts';
import type { StoredBattle } from './store.ts';

/** So that the opponent does not deploy alike in every battle. */
const SEED = Math.floor(Math.random() * 2 ** 30);

/** The client in charge plays the computer's sides, by commands like anybody's. */
export function computerAt(stored: StoredBattle): ComputerHost {
  return {
    sides: () => stored.seats.computer,
    seat: (side, on) => void stored.seats.seatComputer(side, on),
    acts: () => isAuthority() && game.socket.connected,
    async think(side) {
      const { ponder } = await import('../../games/ponder.ts');
      return ponder(stored.battle, side, SEED);
    },
    // Not through the GM's macros, which would learn the computer's secrets.
    submit: (command) => submit(stored, command, stored.battle.stateNumber),
  };
}
