import type { Form } from '../../../../engine/forms/form.ts';
import { hexQuestion } from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { Influences } from '../effects.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';
import { refuseCliff, refuseGround, refuseStay } from './terrain-costs.ts';
import { WIRE } from '../combat/firing.ts';
import { offerOpFire } from '../combat/op-fire.ts';
import { enter } from './stepping.ts';
import type { ToiOrder } from '../transaction.ts';
import { onMap } from '../../../../engine/battle/state.ts';

const PIER = 'pier';

/**
 * Where a unit gets on or off a carrier. Dragon, New American Units: afloat, only by a pier or in
 * ocean that borders the coast. A unit that cannot stand in the craft's hex uses the shore beside it.
 */
function landings(position: ToiPosition, unit: ToiUnit, carrier: ToiUnit): number[] {
  if (!onMap(carrier)) return [];
  const { hex } = carrier;
  if (!position.has(carrier, 'amphibious-craft')) return [hex];
  const open = (each: number): boolean => position.ground(each).terrain.water === 'open';
  const coast = position.grid.neighbours(hex).filter((each) => !open(each));
  const shore = coast.filter((each) => !refuseCliff(position, hex, each));
  const piers = shore.filter((each) => position.hasFeature(each, PIER));
  // Ocean can be waded, and a lake cannot.
  const wadeable = position.ground(hex).terrain.squadCost !== null;
  if (open(hex) && !(wadeable && coast.length > 0)) return piers;
  return refuseGround(position, unit, hex) ? shore : [hex, ...piers];
}

/** The unit, and everyone inside it. */
function withPassengers(position: ToiPosition, unit: ToiUnit): ToiUnit[] {
  return [unit, ...position.passengers(unit).flatMap((each) => withPassengers(position, each))];
}

/** Dragon, Heavy Transport: only such a craft takes vehicles. */
function takes(position: ToiPosition, carrier: ToiUnit, unit: ToiUnit): boolean {
  if (carrier.side !== unit.side || !position.vehicleType(carrier)?.transport) return false;
  if (position.isEquipment(unit) || position.has(unit, 'heavy-transport')) return false;
  return position.isSquad(unit) || position.has(carrier, 'heavy-transport');
}

export function hasRoomFor(position: ToiPosition, carrier: ToiUnit, unit: ToiUnit): boolean {
  const load = [...position.passengers(carrier), unit].flatMap((each) =>
    withPassengers(position, each),
  );
  const vehicles = load.filter((each) => !position.isSquad(each)).length;
  return (
    takes(position, carrier, unit) &&
    load.length <= (position.vehicleType(carrier)?.transport ?? 0) &&
    vehicles <= position.book.constant('heavy-transport-vehicles')
  );
}

function refuseCarrier(
  position: ToiPosition,
  unit: ToiUnit,
  carrier: ToiUnit,
): Refusal | undefined {
  if (!hasRoomFor(position, carrier, unit)) return refusal('no-room-aboard');
  return landings(position, unit, carrier).includes(unit.hex) ? undefined : refusal('no-landing');
}

/** The friendly carriers in or beside the unit's hex that could take it at all. */
export function carriersFor(position: ToiPosition, unit: ToiUnit): ToiUnit[] {
  if (!onMap(unit)) return [];
  return [unit.hex, ...position.grid.neighbours(unit.hex)]
    .flatMap((hex) => position.unitsIn(hex))
    .filter((other) => other.hex === unit.hex || position.has(other, 'amphibious-craft'))
    .filter((other) => takes(position, other, unit));
}

export function refuseBoarding(position: ToiPosition, unit: ToiUnit): Refusal | undefined {
  const reasons = carriersFor(position, unit).map((each) => refuseCarrier(position, unit, each));
  return reasons.includes(undefined) ? undefined : reasons[0];
}

/** Boarding ends the unit's action (recalled). */
export function fillBoarding(
  position: ToiPosition,
  form: Form,
  unit: ToiUnit,
): ToiOrder | undefined {
  const carriers = carriersFor(position, unit);
  const refuse = (each: ToiUnit) => refuseCarrier(position, unit, each);
  const question = {
    ...position.unitQuestion('carrier', msg('ask.carrier'), () => carriers),
    refuse,
  };
  const [only] = carriers;
  const carrier = only && carriers.length === 1 ? form.option(question, only) : form.one(question);
  if (!carrier) return undefined;
  return (tx) => {
    tx.reveal(unit.id);
    tx.tell('log.boards', unit.id, { carrier: position.publicName(carrier) });
    tx.place(unit.id, NO_HEX);
    tx.change(unit.id, () => ({ carrier: carrier.id }));
    tx.fatigue(unit.id);
  };
}

function refuseLanding(position: ToiPosition, unit: ToiUnit, hex: number): Refusal | undefined {
  const carrier = position.unit(unit.carrier);
  const near = carrier && landings(position, unit, carrier).includes(hex);
  return near ? refuseStay(position, unit, hex) : refusal('no-landing');
}

export function landingsOpen(position: ToiPosition, unit: ToiUnit): number[] {
  const carrier = position.unit(unit.carrier);
  const hexes = carrier ? landings(position, unit, carrier) : [];
  return hexes.filter((hex) => !refuseStay(position, unit, hex));
}

export function refuseLeaving(position: ToiPosition, unit: ToiUnit): Refusal | undefined {
  if (landingsOpen(position, unit).length > 0) return undefined;
  return refuseLanding(position, unit, position.unit(unit.carrier)?.hex ?? NO_HEX);
}

export function fillLeaving(
  position: ToiPosition,
  form: Form,
  unit: ToiUnit,
): ToiOrder | undefined {
  const hexes = landingsOpen(position, unit);
  const refuse = (hex: number) => refuseLanding(position, unit, hex);
  const question = hexQuestion(position.grid, msg('ask.landing'), () => hexes, refuse);
  const [only] = hexes;
  const hex =
    only !== undefined && hexes.length === 1 ? form.option(question, only) : form.one(question);
  if (hex === undefined) return undefined;
  // Getting off is movement, and obstacles meet it as they do any other way into their hex.
  const halted = Influences.ofGround(position, unit, hex).has('stop');
  const snagged = position.hasFeature(hex, WIRE);
  return (tx) => {
    tx.change(unit.id, () => ({ carrier: undefined }));
    tx.tell('log.disembarks', unit.id, { hex: position.grid.name(hex) });
    tx.setActivation({ safeHex: hex, staged: true, moved: true, halted, snagged });
    offerOpFire(tx, unit);
    enter(tx, unit.id, hex);
  };
}
