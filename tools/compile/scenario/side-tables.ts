// The tables in which each row belongs to a side.
import { Type } from '@sinclair/typebox';
import { DealtDeck, Muster, Operation, type Side } from '../../../src/schema/scenario.ts';
import { readSections, sectionsFor, uniqueBy, wholeRows, type ScenarioContext } from './context.ts';
import type { Parts } from './outline.ts';
import { nameSides } from './sides.ts';

const DeckRow = Type.Object({
  ...DealtDeck.properties,
  start: Type.Optional(DealtDeck.properties.start),
});

const SPECS = {
  deck: { refers: ['decks'] },
  card: { refers: ['cards'] },
  side: { refers: ['nations'] },
  zone: { refers: ['zones'] },
};

/** `## Musters`, `## Decks` and `## Operations`. `sides` is absent when they could not be read. */
export function readSideTables(parts: Parts, sides: Side[] | undefined, context: ScenarioContext) {
  const mustering = sectionsFor('musters', parts.musters, context);
  const musters = readSections(mustering, Muster, SPECS, context);
  const decks = readSections(parts.decks, DeckRow, SPECS, context);
  const operations = readSections(parts.operations, Operation, SPECS, context);
  for (const rows of [musters, decks, operations]) nameSides(rows, sides, context);
  uniqueBy(musters, 'side', context);
  return {
    musters: wholeRows(musters),
    decks: wholeRows(decks).map((row): DealtDeck => Object.assign(row, { start: 0, ...row })),
    operations: wholeRows(operations),
  };
}
