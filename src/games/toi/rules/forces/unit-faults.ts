import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { rowText } from '../../../../text/text.ts';
import { Influences } from '../effects.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';

/** Overview, mixed squads: one vehicle, or figures on no more pegs than a base has. */
export function refusePieces(
  { book }: ToiPosition,
  pieces: readonly string[],
): Refusal | undefined {
  const stranger = pieces.find((piece) => !book.row('units', piece));
  if (stranger !== undefined) return refusal('not-a-choice', { field: 'pieces', value: stranger });
  if (pieces.length === 0) return refusal('empty-squad');
  const vehicle = book.types(pieces).find((type) => book.pegs(type) === 0);
  if (vehicle && pieces.length > 1) {
    return refusal('vehicle-in-squad', { vehicle: rowText('units', vehicle.id) });
  }
  const [pegs, room] = [book.pegsOf(pieces), book.constant('pegs')];
  return pegs > room ? refusal('too-many-pegs', { pegs, room }) : undefined;
}

export function refuseMarkers(position: ToiPosition, unit: ToiUnit): Refusal | undefined {
  const { book } = position;
  const kind = position.isSquad(unit) ? 'squad' : 'vehicle';
  const nameOf = (id: string) => rowText(book.tableOf(id), id);
  for (const [index, id] of unit.markers.entries()) {
    const specialization = book.row('specializations', id);
    const row = specialization ?? book.row('markers', id);
    if (!row) return refusal('not-a-choice', { field: 'markers', value: id });
    const marker = nameOf(id);
    if (row.appliesTo !== 'any' && row.appliesTo !== kind) {
      return refusal('wrong-marker', { marker, kind });
    }
    const group = position.groupOf(id);
    const rival = unit.markers.slice(0, index).find((m) => group && position.groupOf(m) === group);
    if (rival !== undefined) return refusal('rival-markers', { marker, rival: nameOf(rival) });
    const barred = specialization?.excludes?.find((piece) => unit.pieces.includes(piece));
    if (barred !== undefined) {
      return refusal('barred-figure', { marker, figure: rowText('units', barred) });
    }
    // A restriction, unlike a specialization, is nothing that the squad has to carry.
    const carried = specialization && !specialization.excludes;
    const heavy =
      carried && Influences.on(position, { ...unit, hex: NO_HEX }).forbids('specialize');
    if (heavy) return heavy;
    if (id === 'heavily-damaged' && position.has(unit, 'fragile')) return refusal('fragile');
  }
  return undefined;
}

/** `others` are the units that already have their places in the hex. */
export function refuseShelter(
  position: ToiPosition,
  unit: ToiUnit,
  others: readonly ToiUnit[],
): Refusal | undefined {
  const wanted = position.book
    .rows('features')
    .find((f) => f.marker && unit.markers.includes(f.marker));
  if (!wanted) return undefined;
  const places = position.ground(unit.hex).features.filter((each) => each === wanted).length;
  const taken = others.filter((other) => position.shelter(other) === wanted).length;
  if (taken < places) return undefined;
  const hex = position.grid.name(unit.hex);
  return refusal('no-shelter', { feature: rowText('features', wanted.id), hex, places });
}
