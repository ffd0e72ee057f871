import type { ChartRow } from './chart-row.ts';

export type MoveClass = 'tracked' | 'wheeled' | 'leg' | 'towed' | 'helicopter';

/** Rulebook 6.2. A vehicle with no class is tracked, and a portable weapon goes on foot (4.6). */
export function moveClassOf({ chart, row }: ChartRow): MoveClass {
  if (chart === 'infantry' || row.move?.class === 'portable') return 'leg';
  return row.move?.class ?? 'tracked';
}

export const isPersonnel = (rating: ChartRow): boolean =>
  ['leg', 'towed'].includes(moveClassOf(rating));

export const seatsOf = ({ chart, row }: ChartRow): number =>
  chart === 'vehicles' ? (row.carry ?? 0) : 0;

/** Why a stand cannot start aboard a carrier that already has `load` (Rulebook 9.6, 9.7). */
export function boardingFault(
  stand: ChartRow,
  carrier: ChartRow,
  load: readonly ChartRow[] = [],
): 'notVehicle' | 'notPassenger' | 'towing' | 'noSeat' | undefined {
  if (isPersonnel(carrier)) return 'notVehicle';
  if (!isPersonnel(stand)) return 'notPassenger';
  const towed = (each: ChartRow): boolean => moveClassOf(each) === 'towed';
  if (towed(stand)) return load.some(towed) ? 'towing' : undefined;
  // The artillery chart gives a portable weapon no size, so it takes a whole place.
  const taken = [...load, stand]
    .filter((each) => !towed(each))
    .reduce((sum, { chart, row }) => sum + (chart === 'infantry' ? row.size : 1), 0);
  return taken > seatsOf(carrier) ? 'noSeat' : undefined;
}
