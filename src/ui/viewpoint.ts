import type { Battle } from '../engine/battle/battle.ts';
import { unitOf } from '../engine/battle/state.ts';

/** Whose secrets a screen shows. One that several sides share follows the side to decide. */
export class Viewpoint {
  /** Whose view is shown; a spectator's when absent. */
  viewer?: string;
  /** The side that must take the screen over before its secrets are shown. */
  handover?: string;

  /** `seated` says that somebody has just taken the screen for that side. */
  follow({ game, state }: Battle, sides: readonly string[], seated = this.viewer): void {
    this.handover = undefined;
    // Dice may fall to the other side in the middle of a turn, and ask nothing of it.
    if (sides.length > 1 && state.prompt?.kind === 'dice') return;
    const side = sides.length === 1 ? sides[0] : sides.find((each) => each === state.prompt?.side);
    const open = game.view(state, undefined);
    const secrets = state.units.some((unit) => unit.side === side && !unitOf(open, unit.id));
    const waits = sides.length > 1 && side !== seated && secrets;
    this.viewer = waits ? undefined : side;
    this.handover = waits ? side : undefined;
  }
}
