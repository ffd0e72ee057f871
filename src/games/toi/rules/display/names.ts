import type { UnitState } from '../../../../engine/battle/state.ts';
import { msg, rowText, type Text } from '../../../../text/text.ts';
import type { Book } from '../book.ts';

type Named = Pick<UnitState, 'id' | 'nation' | 'division'>;

/** The rules and the editor make an id from a stem and a number. The editor's first has no number. */
function partsOf(id: string): { stem: string; number: number } {
  const [, stem = id, number = 1] = /^(.*)-(\d+)$/.exec(id) ?? [];
  return { stem, number: Number(number) };
}

/** An author's id is the only name that they gave, and `mill-guard` reads better as “Mill guard”. */
const spelledOut = (id: string): string =>
  id.includes('-') ? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ') : id;

/** A squad with no name of its own is called after the pool, the card or the nation that it came from. */
export function squadName(book: Book, { id, nation, division }: Named): Text {
  const { stem, number } = partsOf(id);
  const numbered = stem !== id;
  if (numbered && stem === division) return msg('unit.of-division', { division, number });
  if (numbered && book.row('cards', stem))
    return msg('unit.numbered', { name: rowText('cards', stem), number });
  const args = { division: rowText('nations', nation), number };
  if (stem === `${nation}-squad`) return msg('unit.of-division', args);
  return stem === `${nation}-extra` ? msg('unit.added-squad', args) : spelledOut(id);
}

/** Tells a vehicle with no name of its own from others of its type. */
export function twinName(book: Book, { id, nation }: Named, type: string): Text {
  const { stem, number } = partsOf(id);
  const name = rowText('units', type);
  if (id === type) return msg('unit.numbered', { name, number: 1 });
  if (stem === type) return msg('unit.numbered', { name, number });
  const added = stem === `${nation}-extra`;
  if (added) return msg('unit.added-vehicle', { name, number });
  return msg('unit.one-of', {
    name,
    id: book.row('cards', stem) ? squadName(book, { id, nation }) : spelledOut(id),
  });
}
