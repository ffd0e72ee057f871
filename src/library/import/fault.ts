import type { Row } from '../../schema/rows.ts';
import { msg } from '../../text/messages.ts';
import type { Text } from '../../text/text.ts';

/** The keys that lead to a value of a compiled pack. */
export type Path = (string | number)[];

export interface PackFault {
  at: Path;
  text: Text;
}

export const dangling = (at: Path, id: string): PackFault => ({
  at,
  text: msg('library.dangling', { id }),
});

export function rowsIn(tables: object, table: string): Row[] {
  return Object.hasOwn(tables, table) ? (Reflect.get(tables, table) as Row[]) : [];
}
