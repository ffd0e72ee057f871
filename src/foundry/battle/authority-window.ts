// One window checks commands, rolls and writes. Foundry names the active GM, but lets a user join
// twice, so among that GM's windows the one last used claims the authority and tells the others.
import { SOCKET } from '../names.ts';

let givenUp = false;

export const isAuthority = (): boolean => game.user.isActiveGM && !givenUp;

export function claimAuthority(): void {
  if (!game.user.isGM) return;
  givenUp = false;
  game.socket.emit(SOCKET, { charge: true });
}

export function giveUpAuthority(): void {
  givenUp = true;
}
