import type { Draft } from '../forms/form.ts';
import { PARTS } from '../saves/validators.ts';

/** The cells of a unit that a GM may overwrite. */
export interface UnitEdit {
  pieces?: string[];
  markers?: string[];
  hex?: string;
  remove?: boolean;
}

export type Command =
  | { type: 'decide'; side: string; answers: Draft }
  | { type: 'aside'; side: string; aside: string; answers: Draft }
  | { type: 'roll'; faces: number[][]; byHand?: true }
  // `force` is a GM's, and goes past rolls and reveals.
  | { type: 'undo'; side?: string; force?: true }
  | { type: 'edit-unit'; unit: string; edit: UnitEdit };

export const isRecord = (value: unknown): value is Partial<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Commands arrive from sockets and macros, so their shape is never taken on trust. */
export function isCommand(value: unknown): value is Command {
  // As in JSON, a field that is undefined is not there.
  const fields = Object.entries(isRecord(value) ? value : {});
  return PARTS.command.Check(Object.fromEntries(fields.filter(([, each]) => each !== undefined)));
}
