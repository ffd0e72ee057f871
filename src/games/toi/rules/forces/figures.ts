import type { Form } from '../../../../engine/forms/form.ts';
import { refusal } from '../../../../engine/refusal.ts';
import { msg, rowText } from '../../../../text/text.ts';
import type { ToiPosition } from '../position.ts';
import { refusePieces } from './unit-faults.ts';

/** Asks which of `supply` go on one base. Each figure that could is a choice of its own. */
export function fillFigures(
  position: ToiPosition,
  form: Form,
  supply: readonly string[],
): string[] {
  const { book } = position;
  const figures = [...new Set(supply)].flatMap((piece) =>
    supply
      .filter((other) => other === piece)
      .slice(0, book.constant('pegs') / book.pegsOf([piece]))
      .map((_, index) => ({ piece, value: `${piece}/${index}` })),
  );
  const piecesOf = (chosen: typeof figures): string[] => chosen.map(({ piece }) => piece);
  const chosen = form.many<(typeof figures)[number]>(
    {
      field: 'figures',
      ask: msg('ask.figures'),
      among: () => figures,
      value: ({ value }) => value,
      look: ({ piece }) => ({ label: rowText('units', piece) }),
    },
    (figure, before) => refusePieces(position, piecesOf([...before, figure])),
  );
  if (chosen.length === 0) form.unready = refusal('empty-squad');
  return piecesOf(chosen);
}
