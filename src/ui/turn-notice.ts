import type { Controller } from './controller.ts';
import { lastEnemyTurn } from './playback/last-turn.ts';

/** Knows when a battle has come round to the one player at a screen. */
export class TurnNotice {
  /** Whether the battle waits for this player. Never at a screen that both sides share. */
  isDue = false;
  /** The state number at which it last did. */
  private dueAt: number;
  private owedConsent = false;

  constructor(private readonly controller: Controller) {
    this.dueAt = controller.stateNumber;
  }

  /**
   * True once for each time that play comes back from the enemy, or the enemy asks for an undo.
   * The enemy's answer to the player's own move, such as op fire, counts only for a player who
   * `isAway`.
   */
  follow(isAway: boolean): boolean {
    const { feed, view, viewer, menu, isSending, owesConsent, host } = this.controller;
    const { seat } = host;
    const { owedConsent } = this;
    this.owedConsent = owesConsent;
    if (owesConsent) {
      this.isDue = true;
      return !owedConsent;
    }
    // Dice that roll by themselves are nobody's turn, and end nobody's.
    if (!seat.isCurrent || isSending || (view.prompt?.kind === 'dice' && !seat.realDice))
      return false;
    const asked = menu !== undefined && view.prompt?.side === viewer;
    this.isDue = seat.sides().length === 1 && (asked || seat.realDice !== undefined);
    if (!this.isDue || this.dueAt === feed.stateNumber) return false;
    const since = this.dueAt;
    this.dueAt = feed.stateNumber;
    const waited = feed.updates.slice(since).some(({ cause, own }) => cause === 'order' && !own);
    return waited && (isAway || (lastEnemyTurn(feed, viewer)?.until ?? 0) > since);
  }
}
