// What an attack would cost its own side, which is easy to overlook.
import { idsOf } from '../../../../engine/lists.ts';
import { msg, type Text } from '../../../../text/text.ts';
import { isConcealed, type ToiPosition, type ToiUnit } from '../position.ts';
import type { Attack } from '../tasks.ts';
import { canHarm } from './outcomes.ts';

/** A warning about some units, or none if there are none. */
export function warningOf(
  position: ToiPosition,
  key: 'tires' | 'reveals' | 'friends' | 'drift',
  units: readonly ToiUnit[],
): Text[] {
  const names = units.map((unit) => position.name(unit));
  return units.length > 0 ? [msg(`slip.${key}`, { units: names, count: units.length })] : [];
}

export function friendsUnder(position: ToiPosition, { targets, side }: Attack): ToiUnit[] {
  return position.units(idsOf(targets)).filter((unit) => unit.side === side);
}

export function attackWarnings(position: ToiPosition, attack: Attack): Text[] {
  const { firers, mode, area } = attack;
  // Fan site, Opportunity fire: a squad stays in the mode only if its machine guns fire alone.
  const tired = position
    .units(idsOf(firers.filter(({ rapid }) => mode === 'op-fire' && !rapid)))
    .filter((unit) => position.has(unit, 'rapid-op-fire'));
  const futile = area.length === 0 && !canHarm(position, attack);
  return [
    ...(futile ? [msg('slip.harmless')] : []),
    ...warningOf(position, 'tires', tired),
    ...warningOf(position, 'friends', friendsUnder(position, attack)),
    ...warningOf(position, 'reveals', position.units(idsOf(firers)).filter(isConcealed)),
  ];
}
