import type { UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText, type Text } from '../../../../text/text.ts';
import { isConcealed, type Position } from '../position.ts';

/** What a concealed squad holds, in the enemy's view. */
export const UNKNOWN = 'unknown';

/** A squad that was built from a division's pool has that division's id, and a number. */
function squadName({ id, division }: Pick<UnitState, 'id' | 'division'>): Text {
  const [, stem, number] = /^(.*)-(\d+)$/.exec(id) ?? [];
  const built = division !== undefined && stem === division;
  return built ? msg('unit.of-division', { division, number: Number(number) }) : id;
}

export function unitName(position: Position, unit: Omit<UnitState, 'hex' | 'side'>): Text {
  if (unit.pieces[0] === UNKNOWN) return msg('unit.hidden');
  if (unit.name !== undefined) return unit.name;
  const type = position.vehicleType(unit);
  if (!type) return squadName(unit);
  const name = rowText('units', type.id);
  const { units, lost } = position.state;
  const twin = [...units, ...lost].some((u) => u.id !== unit.id && u.pieces[0] === type.id);
  return twin ? msg('unit.one-of', { name, id: unit.id }) : name;
}

/** For the log, which both sides read. */
export function publicName(position: Position, unit: UnitState): Text {
  return isConcealed(unit) ? msg('unit.hidden') : unitName(position, unit);
}
