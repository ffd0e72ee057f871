import type { Text } from '../../../src/text/text.ts';
import type { Args, Code } from '../problems.ts';

export interface CellFault {
  code: Code;
  /** `found` is the part of the cell to underline. `column` is added by the table. */
  args: Args & { found: string };
  suggestion?: string;
}

/** Thrown by a cell's reader. With no faults, its cause has been reported somewhere else. */
export class Mistake extends Error {
  constructor(readonly faults: CellFault[]) {
    super(faults[0]?.code);
  }
}

export function mistake(code: Code, args: CellFault['args'], suggestion?: string): Mistake {
  return new Mistake([{ code, args, suggestion }]);
}

/** `wanted` completes "Wanted …", as in "a whole number from 0 to 99". */
export function badValue(found: string, wanted: Text, suggestion?: string): Mistake {
  return mistake('bad-value', { found, wanted }, suggestion);
}

/** Reads every part before giving up, so that one run shows all of a cell's mistakes. */
export function readEach<T>(parts: readonly string[], read: (part: string) => T): T[] {
  const mistakes = new Map<string, Mistake>();
  const values: T[] = [];
  for (const part of parts) {
    if (mistakes.has(part) || mistakes.size >= 20) continue;
    try {
      values.push(read(part));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      mistakes.set(part, error);
    }
  }
  if (mistakes.size) throw new Mistake([...mistakes.values()].flatMap(({ faults }) => faults));
  return values;
}

export function splitList(text: string, separator = /[,;]/): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}
