import type { Seat } from '../session/seat.ts';
import type { Text, Translate } from '../text/text.ts';

/** What the interface needs from Foundry, or from the table. */
export interface Host {
  seat: Seat;
  t: Translate;
  /** Names the battle, where the turn timer should outlast a reload. */
  id?: string;
  /** In free play, what the rules refuse is done without asking. */
  isFree?(): boolean;
  /** Shows a refusal in the host's own way, besides the panel's. */
  warn?(text: Text): void;
  /** Something on screen should be drawn again. */
  changed(): void;
}
