import type { Command } from '../engine/battle/commands.ts';

/** The sender will not enter the real dice that are waiting after all. */
export const ROLL_FOR_ME = 'roll-for-me';
/** A GM lets a computer that has stopped go on. */
export const GO_ON = 'go-on';

/** All that a screen can ask of a session. */
export type Asked = Command | typeof ROLL_FOR_ME | typeof GO_ON;

/** It may have crossed a wire, so nothing but its id is taken on trust. */
export interface Request {
  /** Unique, so that a copy of the request can be told from a new one. */
  request: string;
  command: unknown;
  /** That of the position which the sender saw. */
  stateNumber: unknown;
}

/** Time is handed in, so that tests need not wait. */
export interface Clock {
  wait(milliseconds: number): Promise<void>;
}

export const systemClock: Clock = {
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};
