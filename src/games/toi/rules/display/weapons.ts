import { sumOf } from '../../../../engine/battle/dice-card.ts';
import type { WeaponRow, WeaponTable } from '../../../../engine/game.ts';
import { provenanceOf } from '../../../../engine/setup/rules-data.ts';
import { msg, rowText } from '../../../../text/text.ts';
import type { UnitType } from '../../schema/tables.ts';
import { fullFirepower, halved, volleysOf } from '../combat/firepower.ts';
import { Influences } from '../effects.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';

const cellsOf = (dice: number, range: number): string[] =>
  dice > 0 ? [String(dice), String(range)] : ['', ''];

/** The printed values of `count` figures of one type. */
function printedRows(type: UnitType, count: number): WeaponRow[] {
  const name = rowText('units', type.id);
  const { infantryFirepower, infantryRange, suppressiveFirepower } = type;
  const usual = {
    label: count > 1 ? msg('unit.figures', { count, name }) : name,
    cells: [
      ...cellsOf(count * infantryFirepower, infantryRange),
      ...cellsOf(count * type.vehicleFirepower, type.vehicleRange),
    ],
    ...provenanceOf(type, 'infantryFirepower'),
  };
  if (suppressiveFirepower === undefined || suppressiveFirepower === infantryFirepower)
    return [usual];
  const cells = [...cellsOf(count * suppressiveFirepower, infantryRange), '', ''];
  return [usual, { label: msg('sheet.suppressing', { name }), cells }];
}

/** The fullest volley, with the effects on the unit that hold whatever the target. Mortars fire apart. */
function presentCells(position: ToiPosition, unit: ToiUnit): string[] {
  return (['normal-fire', 'against-vehicle'] as const).flatMap((kind) => {
    const volleys = volleysOf(position, unit, kind);
    const volley = volleys.find((each) => !position.has(each, 'no-mixed-fire')) ?? volleys[0];
    if (!volley) return cellsOf(0, 0);
    const against = kind === 'normal-fire' ? 'against-infantry' : kind;
    const on = Influences.on(position, unit, [against], volley.pieces);
    const full = fullFirepower(position, volley.pieces, kind, on);
    const range = Math.max(volley.range, on.greatest('range-at-least')) + on.total('range');
    return cellsOf(sumOf(halved(full, on.modifiers('halve-firepower'))), range);
  });
}

export function weaponsOf(position: ToiPosition, unit: ToiUnit): WeaponTable {
  const { book } = position;
  const types = book.types(unit.pieces);
  const rows = [...new Set(types)]
    .flatMap((type) => printedRows(type, types.filter((other) => other === type).length))
    .filter(({ cells }) => cells.some(Boolean));
  const cells = presentCells(position, unit);
  const differs = !rows.some((row) => JSON.stringify(row.cells) === JSON.stringify(cells));
  const label = msg(new Set(types).size > 1 ? 'sheet.together' : 'sheet.now');
  const pair = [msg('sheet.dice'), msg('sheet.range')];
  return {
    over: [msg('sheet.infantry'), msg('sheet.vehicles')],
    columns: [...pair, ...pair],
    rows: rows.length > 0 && differs ? [...rows, { label, cells, total: true }] : rows,
    note: msg('sheet.hits', {
      known: book.bands.map(({ multiple, hitOn }) => msg('sheet.band', { multiple, on: hitOn })),
    }),
  };
}
