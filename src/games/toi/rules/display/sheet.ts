import { sumOf } from '../../../../engine/battle/dice-card.ts';
import type { CounterFace } from '../../../../engine/faces.ts';
import type { Sheet, SheetPiece, SheetValue } from '../../../../engine/game.ts';
import { provenanceOf } from '../../../../engine/setup/rules-data.ts';
import { colourOf } from '../../../../engine/setup/sides.ts';
import type { UnitType } from '../../schema/tables.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { armorOf, coverOf } from '../combat/defense.ts';
import { Influences } from '../effects.ts';
import { fullFirepower, type FireKind } from '../combat/firepower.ts';
import { allowance } from '../movement/movement.ts';
import { UNKNOWN, type ToiPosition, type ToiUnit } from '../position.ts';
import { onMap } from '../../../../engine/battle/state.ts';

const FIELDS = [
  'move',
  'armor',
  'infantryRange',
  'infantryFirepower',
  'suppressiveFirepower',
  'vehicleRange',
  'vehicleFirepower',
  'transport',
] as const;

function firepower(position: ToiPosition, unit: ToiUnit, kind: FireKind): number {
  const against = kind === 'against-vehicle' ? kind : 'against-infantry';
  return sumOf(
    fullFirepower(position, unit.pieces, kind, Influences.on(position, unit, [against])),
  );
}

function markerRow({ book }: ToiPosition, id: string) {
  const table = book.row('markers', id) ? 'markers' : 'specializations';
  return { table, row: book.row(table, id) } as const;
}

export function faceOf(position: ToiPosition, unit: ToiUnit): CounterFace {
  const { book, board } = position;
  const squad = position.isSquad(unit);
  const known = unit.pieces[0] !== UNKNOWN;
  const values: CounterFace['values'] = [
    {
      art: 'firepower',
      value: firepower(position, unit, squad ? 'normal-fire' : 'against-vehicle'),
    },
    ...(squad ? [] : [{ art: 'armor' as const, value: sumOf(armorOf(position, unit)) }]),
    { art: 'move', value: allowance(position, unit, 'advance') },
  ];
  const pieces = book
    .types(unit.pieces)
    .map((type) => ({ art: type.art ?? type.id, pegs: book.pegs(type) }));
  return {
    nation: unit.nation,
    colour: colourOf(board.setup, unit.nation),
    pieces: known ? pieces : [{ art: UNKNOWN, pegs: 0 }],
    pegs: squad && known ? book.constant('pegs') : 0,
    markers: [
      ...unit.markers.map((id) => markerRow(position, id).row?.art ?? id),
      ...(position.passengers(unit).length > 0 ? ['loaded'] : []),
      ...(unit.carrier === undefined ? [] : ['transported']),
    ],
    values: known ? values : [],
  };
}

function pieceOf({ book }: ToiPosition, type: UnitType): SheetPiece {
  const values = FIELDS.filter((field) => type[field] !== undefined).map((field) => ({
    label: msg(`value.${field}`),
    value: String(type[field]),
    ...provenanceOf(type, field),
  }));
  return {
    id: type.id,
    name: rowText('units', type.id),
    art: type.art ?? type.id,
    pegs: book.pegs(type),
    values,
  };
}

function totals(position: ToiPosition, unit: ToiUnit): SheetValue[] {
  const { grid } = position;
  const carrier = position.unit(unit.carrier);
  const passengers = position.passengers(unit).map((each) => position.name(each));
  const { entrance, range } = unit.data?.cave ?? {};
  const lines = [
    ['move', String(allowance(position, unit, 'advance'))],
    ['against-infantry', String(firepower(position, unit, 'normal-fire'))],
    ['against-vehicles', String(firepower(position, unit, 'against-vehicle'))],
    ['armor', !position.isSquad(unit) && String(sumOf(armorOf(position, unit)))],
    ['cover', onMap(unit) && String(Math.max(0, sumOf(coverOf(position, unit, ['normal-fire']))))],
    ['division', unit.division],
    ['aboard', carrier && position.name(carrier)],
    ['passengers', passengers.length > 0 && passengers],
    [
      'cave',
      entrance !== undefined &&
        msg('value.exit-range', { hex: grid.name(entrance), range: range ?? 0 }),
    ],
  ] as const;
  return lines.flatMap(([key, value]) => (value ? { label: msg(`value.${key}`), value } : []));
}

export function sheetOf(position: ToiPosition, unit: ToiUnit): Sheet {
  const { book } = position;
  const types = book.types(unit.pieces);
  const kind = position.isSquad(unit) ? 'squad' : 'vehicle';
  const traits = [...new Set(types.flatMap((type) => type.traits))];
  const rules = [
    ...unit.markers.flatMap((id) => book.ruleText(markerRow(position, id).table, id)),
    ...traits.flatMap((id) => book.ruleText('traits', id)),
  ];
  const fielded = ({ nations }: UnitType): boolean =>
    nations.length === 0 || nations.includes(unit.nation);
  return {
    kind,
    name: position.name(unit),
    nation: rowText('nations', unit.nation),
    face: faceOf(position, unit),
    pieces: types.map((type) => pieceOf(position, type)),
    values: types.length > 0 ? totals(position, unit) : [],
    rules,
    spares: book
      .rows('units')
      .filter((type) => fielded(type) && book.pegs(type) > 0 === (kind === 'squad'))
      .map((type) => pieceOf(position, type)),
    markers: (['markers', 'specializations'] as const).flatMap((table) =>
      book
        .rows(table)
        .filter(({ appliesTo }) => appliesTo === 'any' || appliesTo === kind)
        .map(({ id, art = id }) => ({
          id,
          name: rowText(table, id),
          art,
          on: unit.markers.includes(id),
        })),
    ),
  };
}
