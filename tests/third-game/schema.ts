import { Type, type Static } from '@sinclair/typebox';
import { Art, closed, Count, Id, Nation, Row, RowOf, RuleOption } from '../../src/schema/rows.ts';

/** Every game has these six tables. Only `units` has columns of Duel's own. */
export const DuelTables = Type.Object(
  {
    nations: Type.Array(Nation),
    options: Type.Array(RuleOption),
    terrain: Type.Array(Row),
    features: Type.Array(RowOf({ kind: Id })),
    units: Type.Array(RowOf({ art: Art, range: Count, hitOn: Count, hull: Count })),
    markers: Type.Array(Row),
  },
  closed,
);
export type DuelTables = Static<typeof DuelTables>;
