import type { Recruit } from '../../../../engine/game.ts';
import { rowText } from '../../../../text/text.ts';
import type { ToiPosition } from '../position.ts';

/** Each vehicle, and a squad for each figure. The first figure of the table fills the other pegs. */
export function recruitsOf({ book }: ToiPosition, nation: string): Recruit[] {
  const types = book.fieldedBy(nation);
  const filler = types.find((type) => book.pegs(type) === 1)?.id ?? '';
  return types.map((type) => {
    const pegs = book.pegs(type);
    const others = Array<string>(pegs > 0 ? book.constant('pegs') - pegs : 0).fill(filler);
    return { name: rowText('units', type.id), pieces: [type.id, ...others] };
  });
}
