import { ranked } from '../../../bot/lists.ts';
import type { Decision } from '../../../bot/player.ts';
import type { Draft } from '../../../engine/forms/form.ts';
import { msg, type Catalogue, type Message } from '../../../text/text.ts';
import type { Piece } from './snapshot.ts';

/** One thing that could be done now. */
export interface Plan extends Decision {
  /** Its value over doing nothing. Each unit takes its plan with the highest gain. */
  gain: number;
  /** What waiting would put at risk. Of the units' best plans, the most urgent goes first. */
  urgency: number;
  /** The enemy hex that it fires on, or the hex where its move ends. */
  fireOn?: number;
  endsIn?: number;
  assault?: { hex: number; chance: number };
  /** Other units whose actions it uses up. */
  helpers?: Piece[];
}

/** The answers that pick a unit's action, before those that the action itself asks. */
export type ChooseAction = (action: string) => Draft;

export function because(reason: keyof Catalogue['toi-reason'], args?: Message['args']): Message {
  return msg(`toi-reason.${reason}`, args);
}

/** The best first. */
export const byGain = (plans: readonly Plan[]): Plan[] => ranked(plans, ({ gain }) => gain);
