import type { FigureFace, Form } from '../../../../engine/forms/form.ts';
import { refusal } from '../../../../engine/refusal.ts';
import { colourOf } from '../../../../engine/setup/sides.ts';
import { msg, rowText } from '../../../../text/text.ts';
import type { ToiPosition } from '../position.ts';
import { refusePieces } from './unit-faults.ts';

const countIn = (pieces: readonly string[], piece: string): number =>
  pieces.filter((other) => other === piece).length;

/** The answers that put these figures on a base. */
export const figureValues = (pieces: readonly string[]): string[] =>
  pieces.map((piece, index) => `${piece}/${countIn(pieces.slice(0, index), piece)}`);

export const pieceIn = (value: string): string => value.slice(0, value.lastIndexOf('/'));

export function figureOf({ book, board }: ToiPosition, nation: string, id: string): FigureFace {
  const [art, pegs] = [book.type(id)?.art ?? id, book.pegsOf([id])];
  return { id, art, pegs, colour: colourOf(board.setup, nation) };
}

/** Asks which of `supply` go on one base. Each figure that could is a choice of its own. */
export function fillFigures(
  position: ToiPosition,
  form: Form,
  nation: string,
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
      pegs: book.constant('pegs'),
      among: () => figures,
      value: ({ value }) => value,
      look: ({ piece }) => ({
        label: rowText('units', piece),
        figure: { ...figureOf(position, nation, piece), supply: countIn(supply, piece) },
      }),
    },
    (figure, before) => refusePieces(position, piecesOf([...before, figure])),
  );
  if (chosen.length === 0) form.unready = refusal('empty-squad');
  return piecesOf(chosen);
}
