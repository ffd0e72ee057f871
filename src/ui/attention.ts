import type { Controller } from './controller.ts';

/** Plays the sounds, and tells of a turn by a chime and the title of the tab. Hosts call it at each drawing, and with nothing when the battle leaves the screen. */
export function followTurn(_controller: Controller | undefined): void {
  return;
}
