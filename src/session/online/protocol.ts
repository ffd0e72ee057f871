// What the hosted table and its pages say to each other, beyond a feed. docs/hosting-reference.md lists the routes.
import type { Refusal } from '../../engine/refusal.ts';
import type { Text } from '../../text/text.ts';
import type { Update } from '../feed/feed.ts';

export const WATCH = 'watch';
export const UMPIRE_SEAT = 'umpire';

/** The server refuses more characters than these. */
export const LONGEST = { chatLine: 500, name: 40 };

/** What a link gives. A player's has a side, and perhaps only one of its divisions. */
export interface HostedSeat {
  /** `watch`, `umpire`, or for a player `seat-1` and so on. */
  id: string;
  side?: string;
  division?: string;
  /** What the person there has chosen to be called. */
  name?: string;
}

/** Typed by somebody, or with no `seat` told by the table itself. */
export interface ChatLine {
  date: number;
  seat?: string;
  text: Text;
}

/** By `turns`, a battle begins with the standing orders that hand it over least often. */
export type Pace = 'live' | 'turns';

/** A side asks to take back its last order and all that has followed. It lapses when the log grows. */
export interface UndoRequest {
  side: string;
  stateNumber: number;
  /** Of every side, that order included. */
  commands: number;
  rolls: number;
  /** The sides that have still to agree. */
  awaited: string[];
}

/** All about a battle that is not in its log, as one seat may know it. It is sent whole at each change. */
export interface Room {
  battle: string;
  /** The id of the reader's own seat. */
  own: string;
  /** `present` counts the pages that are connected there. The umpire's is listed once it is taken. */
  seats: (HostedSeat & { present: number })[];
  computer: { sides: readonly string[]; stopped?: Text };
  /** The divisions of the reader's side that other players hold. */
  otherDivisions: string[];
  undo?: UndoRequest;
  /** The sides that want a rematch, and whether it has been made. */
  rematch: { sides: string[]; isReady: boolean };
}

/** A row in a list of battles. It holds only what a watcher knows. */
export interface Listing {
  id: string;
  scenario: string;
  title: string;
  sides: { id: string; name: Text }[];
  status: Text;
  /** The ids of the seats that the battle waits for. */
  waitingFor: string[];
  isOver: boolean;
  stateNumber: number;
  /** Of the last command, in milliseconds since 1970. */
  date: number;
  seats: HostedSeat[];
  computer: readonly string[];
  /** Without it, the battle is live. */
  pace?: Pace;
  /** The last request to undo. It holds only at its own state number, and until it is refused. */
  undo?: UndoRequest & { isRefused?: true };
}

/** The tokens of a new battle. They are given once, since the server keeps only their digests. */
export interface Links {
  id: string;
  /** By side, for each side that one link plays whole. */
  seats: Record<string, string>;
  /** By side and division, for the sides that were split. */
  divisions?: Record<string, Record<string, string>>;
  watch: string;
}

/** `message` is in the server's language, and a page translates `text` into its own. */
export type Answer = { ok: true } | ({ ok: false; message: string } & Refusal);

/** What a page gives when it connects. It has the updates up to `since`. */
export interface Greeting {
  token: string;
  since: number;
}

/** What the server pushes over socket.io. A connection begins with one of each of the first three. */
export interface Pushed {
  updates(updates: Update[]): void;
  room(room: Room): void;
  /** New lines, from the line with index `first` on. */
  chat(lines: ChatLine[], first: number): void;
  /** The link no longer holds, and the page should not try again. */
  refused(refusal: Refusal): void;
}
