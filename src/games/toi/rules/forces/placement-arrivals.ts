import {
  RoomFinder,
  type PlacementFault,
  type UnitColumn,
} from '../../../../engine/setup/placement.ts';
import { unitFrom, zoneHexes } from '../../../../engine/rules/reserves.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import type { FigurePool, Reserve } from '../../../../schema/scenario.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText, type Text } from '../../../../text/text.ts';
import { hasRoomFor } from '../movement/transport.ts';
import { isConcealed, ToiPosition, type ToiUnit } from '../position.ts';
import { refuseGround } from '../movement/terrain-costs.ts';
import { refuseMarkers, refusePieces } from './unit-faults.ts';

type Complaint = [code: PlacementFault['code'], column: UnitColumn, text: Text];

function unitComplaint(position: ToiPosition, unit: ToiUnit): Complaint | undefined {
  const pieces = refusePieces(position, unit.pieces);
  if (pieces) return ['bad-squad', 'unit', pieces.text];
  const markers = refuseMarkers(position, unit);
  return markers && ['bad-state', 'state', markers.text];
}

/** A unit that starts aboard. Those listed before it have their places already. */
export function passengerFaults(
  position: ToiPosition,
  unit: ToiUnit,
  force: number,
): PlacementFault[] {
  const complain = (): Complaint | undefined => {
    const units = position.state.units.filter(
      (other, index) => index < force || other.carrier !== unit.carrier,
    );
    const before = new ToiPosition(position.board, { ...position.state, units });
    const carrier = position.unit(unit.carrier);
    if (carrier && !hasRoomFor(before, carrier, unit)) {
      return ['bad-carrier', 'carrier', msg('refusal.no-room-aboard')];
    }
    const sheltered = unit.markers.some((id) => position.groupOf(id) === 'fortification');
    if (sheltered || isConcealed(unit)) return ['bad-state', 'state', msg('placement.aboard')];
    return undefined;
  };
  const [code, column, text = ''] = unitComplaint(position, unit) ?? complain() ?? [];
  return code && column ? [{ code, at: { force, column }, text }] : [];
}

/** The room that the forces leave in the zones at setup. A later arrival can wait for its room. */
class Zones {
  private readonly seatings = new Map<string, RoomFinder>();

  constructor(private readonly position: ToiPosition) {}

  private seat(side: string, limit: 'stack-units' | 'stack-vehicles', hexes: number[]): boolean {
    const { position } = this;
    const counts = (unit: ToiUnit) => limit === 'stack-units' || !position.isSquad(unit);
    const room = (hex: number): number =>
      position.enemiesIn(hex, side).length > 0
        ? 0
        : position.book.constant(limit) - position.unitsIn(hex).filter(counts).length;
    const seating = this.seatings.get(`${side} ${limit}`) ?? new RoomFinder(room);
    this.seatings.set(`${side} ${limit}`, seating);
    return seating.seat(hexes);
  }

  /** Dragon: a unit may start aboard a craft in its zone, and then needs no ground. */
  private mayBoard(unit: ToiUnit, hexes: number[]): boolean {
    const { position } = this;
    const { scenario, grid } = position;
    const coming = (scenario.reserves ?? [])
      .filter((each) => position.has(each, 'amphibious-craft'))
      .filter(({ zone }) =>
        zoneHexes(scenario, grid, zone, unit.side).some((hex) => hexes.includes(hex)),
      )
      .map((each) => unitFrom(scenario, each, NO_HEX));
    return [...hexes.flatMap((hex) => position.unitsIn(hex)), ...coming].some(
      (craft) => position.has(craft, 'amphibious-craft') && hasRoomFor(position, craft, unit),
    );
  }

  complaint(reserve: Reserve): Complaint | undefined {
    const { position } = this;
    const { zone, round } = reserve;
    const unit = unitFrom(position.scenario, reserve, NO_HEX);
    const hexes = zoneHexes(position.scenario, position.grid, zone, unit.side);
    if (this.mayBoard(unit, hexes)) return undefined;
    const open = hexes.filter((hex) => !refuseGround(position, unit, hex));
    if (open.length === 0) return ['impassable-hex', 'hex', msg('placement.closed-zone', { zone })];
    if (round > 0) return undefined;
    const fits =
      (position.isSquad(unit) || this.seat(unit.side, 'stack-vehicles', open)) &&
      this.seat(unit.side, 'stack-units', open);
    return fits ? undefined : ['overstacked', 'hex', msg('placement.full-zone', { zone })];
  }
}

function reserveComplaint(
  position: ToiPosition,
  zones: Zones,
  reserve: Reserve,
): Complaint | undefined {
  if (reserve.carrier) return ['bad-carrier', 'carrier', msg('placement.reserve-aboard')];
  const unit = unitFrom(position.scenario, reserve, NO_HEX);
  return unitComplaint(position, unit) ?? zones.complaint(reserve);
}

function poolComplaint(
  position: ToiPosition,
  zones: Zones,
  pool: FigurePool,
): Complaint | undefined {
  const { book, scenario } = position;
  const { division: id, nation, zone, figures } = pool;
  const vehicle = figures.find((piece) => !position.isSquad({ pieces: [piece] }));
  if (vehicle !== undefined) {
    return [
      'bad-squad',
      'unit',
      msg('refusal.vehicle-in-squad', { vehicle: rowText('units', vehicle) }),
    ];
  }
  const squad = (piece: string, ...markers: string[]): Reserve => ({
    id,
    nation,
    pieces: [piece],
    markers,
    zone,
    round: 0,
  });
  // A token is of use if a squad of any one figure could take it.
  for (const token of new Set(pool.markers)) {
    const complaints = [...new Set(figures)].map((piece) =>
      unitComplaint(position, unitFrom(scenario, squad(piece, token), NO_HEX)),
    );
    if (complaints[0] && complaints.every(Boolean)) return complaints[0];
  }
  const fewest = Math.min(pool.squads, Math.ceil(book.pegsOf(figures) / book.constant('pegs')));
  for (const piece of figures.slice(0, fewest)) {
    const complaint = zones.complaint(squad(piece));
    if (complaint) return complaint;
  }
  return undefined;
}

/** What is wrong with the units that the players put down themselves: one fault a row at most. */
export function arrivalFaults(position: ToiPosition): PlacementFault[] {
  const { pools = [], reserves = [] } = position.scenario;
  const zones = new Zones(position);
  const rows = [
    ...pools.map((row, pool) => ({ at: { pool }, found: poolComplaint(position, zones, row) })),
    ...reserves.map((row, reserve) => ({
      at: { reserve },
      found: reserveComplaint(position, zones, row),
    })),
  ];
  return rows.flatMap(({ at, found }) =>
    found ? { code: found[0], at: { ...at, column: found[1] }, text: found[2] } : [],
  );
}
