import type { Form } from '../../../../engine/forms/form.ts';
import { hexQuestion } from '../../../../engine/forms/questions.ts';
import { TICKS } from '../../../../engine/movement/roads.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/text.ts';
import { boardingFault } from '../forces/placement-aboard.ts';
import { countOf, is, type Fft2Position, type Stand } from '../position.ts';
import type { Fft2Branch } from '../questions.ts';
import { UNSPOTTED } from '../stand-data.ts';
import type { Fft2Order, Fft2Transaction } from '../transaction.ts';
import { refuseStay } from './terrain-costs.ts';

// Rulebook 9.6, 9.7 and 7.15: the things that cost a vehicle half its move.

function refuseHalf(position: Fft2Position, vehicle: Stand): Refusal | undefined {
  const [cost, left] = [position.halfMove(vehicle), position.ticksLeft(vehicle)];
  if (vehicle.data?.engaged) return refusal('in-close-combat');
  return cost <= left
    ? undefined
    : refusal('no-points', { cost: cost / TICKS, left: left / TICKS });
}

function payHalf(tx: Fft2Transaction, vehicle: Stand): number {
  const spent = countOf(vehicle, 'spent') + tx.position.halfMove(vehicle);
  tx.setData(vehicle.id, { spent });
  return spent;
}

/** Picking up and pushing count as moving, which dropping off does not (Rulebook 9.7). */
function markMoved(tx: Fft2Transaction, stands: readonly Stand[]): void {
  for (const { id } of stands) {
    tx.mark(id, 'moved');
    tx.unmark(id, 'overwatch');
    tx.setData(id, { waited: false });
  }
}

/** The hexes beside a vehicle that are not cut off from it by a cliff. */
export function alongside({ grid, board }: Fft2Position, from: number): number[] {
  return grid
    .neighbours(from)
    .filter((hex) =>
      board.hexsidesBetween(from, hex).every(({ legCrossing }) => legCrossing !== 'impassable'),
    );
}

/** A vehicle takes personnel up to its seats, and tows one gun. */
export function fitAboard(
  position: Fft2Position,
  carrier: Stand,
  riders: readonly Stand[],
): boolean {
  const { rating } = position.profile(carrier);
  const load = riders.map((each) => position.profile(each).rating);
  return load.every((each, index) => !boardingFault(each, rating, load.slice(0, index)));
}

function refuseLoad(
  position: Fft2Position,
  carrier: Stand,
  stand: Stand,
  others: readonly Stand[],
): Refusal | undefined {
  if (!fitAboard(position, carrier, [...position.passengers(carrier), ...others, stand]))
    return refusal('no-room-aboard');
  if (is(stand, 'pinned')) return refusal('pinned');
  if (is(stand, 'stuck')) return refusal('stuck');
  if (stand.data?.engaged) return refusal('in-close-combat');
  return position.isPlotted(stand) ? refusal('fire-plotted') : undefined;
}

function waiting(position: Fft2Position, carrier: Stand): Stand[] {
  return [carrier.hex, ...alongside(position, carrier.hex)]
    .flatMap((hex) => position.standsIn(hex))
    .filter((stand) => stand.side === carrier.side && !position.isVehicle(stand));
}

function fillPickUp(position: Fft2Position, form: Form, carrier: Stand): Fft2Order {
  const question = position.unitQuestion('passengers', msg('fft2.ask.passengers'), () =>
    waiting(position, carrier),
  );
  const stands = form.many(question, (stand, chosen) =>
    refuseLoad(position, carrier, stand, chosen),
  );
  if (stands.length === 0) form.unready = refusal('unanswered', { field: 'passengers' });
  form.confirm = msg('fft2.action.pick-up');
  return (tx) => {
    payHalf(tx, carrier);
    markMoved(tx, [carrier, ...position.passengers(carrier), ...stands]);
    for (const stand of stands) {
      tx.tell('log.boards', stand, { carrier: position.name(carrier) }, [carrier]);
      tx.tellEnemy(msg('fft2.log.out-of-sight', { unit: position.name(stand) }), stand, carrier);
      tx.expose(stand.id, UNSPOTTED);
      tx.unmark(stand.id, 'command', 'out-of-cohesion');
      tx.change(stand.id, () => ({ carrier: carrier.id, hex: NO_HEX }));
    }
  };
}

/** Its carrier's hex if there is room, and otherwise one beside it that is clear of the enemy's reach. */
function dropHexes(position: Fft2Position, carrier: Stand, stand: Stand): number[] {
  if (!refuseStay(position, stand, carrier.hex)) return [carrier.hex];
  return alongside(position, carrier.hex).filter(
    (hex) => !refuseStay(position, stand, hex) && !position.touchesEnemy(stand, hex),
  );
}

/** A passenger loses the share of its move that its carrier has used, down to the half inch. */
function setDown(tx: Fft2Transaction, carrier: Stand, stand: Stand, share: number): void {
  const { position } = tx;
  const [hex] = dropHexes(position, carrier, stand);
  if (hex === undefined) return;
  const allowance = position.allowanceOf(stand);
  const half = TICKS / 2;
  const left =
    position.profile(stand).moveClass === 'towed'
      ? allowance
      : Math.floor((allowance * Math.max(0, 1 - share)) / half + 1e-9) * half;
  tx.alight(stand, carrier, hex);
  tx.setData(stand.id, {
    spent: Math.max(countOf(stand, 'spent'), allowance - left),
    engaged: carrier.data?.engaged,
  });
  markMoved(tx, [stand]);
  tx.spot(stand.id);
  tx.tell('log.disembarks', stand, { hex: position.grid.name(hex) });
}

/** Everybody gets off, unless some are named. */
export function fillDropOff(
  position: Fft2Position,
  form: Form,
  carrier: Stand,
  share?: number,
): Fft2Order {
  const aboard = position.passengers(carrier);
  const question = position.unitQuestion('passengers', msg('fft2.ask.only'), () => aboard);
  const named = aboard.length > 1 ? form.many({ ...question, by: undefined }) : [];
  if (aboard.length > 1) form.confirm = msg('fft2.action.drop-off');
  return (tx) => {
    const used = payHalf(tx, carrier) / position.allowanceOf(carrier);
    for (const stand of named.length > 0 ? named : aboard)
      setDown(tx, carrier, stand, share ?? used);
  };
}

export function refuseDropOff(position: Fft2Position, carrier: Stand): Refusal | undefined {
  const hasRoom = (stand: Stand): boolean => dropHexes(position, carrier, stand).length > 0;
  return position.passengers(carrier).some(hasRoom) ? undefined : refusal('no-room-to-dismount');
}

function refusePush(position: Fft2Position, vehicle: Stand, hex: number): Refusal | undefined {
  const [wreck] = position.features(hex, 'wreck');
  if (!wreck || !position.board.roadBetween(vehicle.hex, hex)) return refusal('no-wreck');
  return wreck.id === 'tank-wreck' && !position.isTank(vehicle)
    ? refusal('wreck-too-heavy')
    : undefined;
}

function fillPush(
  position: Fft2Position,
  form: Form,
  vehicle: Stand,
  pushable: number[],
): Fft2Order | undefined {
  const { grid, book } = position;
  const refuse = (hex: number) => refusePush(position, vehicle, hex);
  const hex = form.one(hexQuestion(grid, msg('fft2.ask.wreck'), () => pushable, refuse));
  if (hex === undefined) return undefined;
  return (tx) => {
    payHalf(tx, vehicle);
    const travelled = countOf(vehicle, 'travelled') + position.halfMove(vehicle);
    tx.setData(vehicle.id, { travelled });
    markMoved(tx, [vehicle, ...position.passengers(vehicle)]);
    tx.removeFeatures(
      (each) => each.hex === hex && book.row('features', each.feature)?.kind === 'wreck',
    );
  };
}

export function carryingActions(position: Fft2Position, form: Form, vehicle: Stand): Fft2Branch[] {
  if (!position.isVehicle(vehicle)) return [];
  const actions: Fft2Branch[] = [];
  const offer = (
    id: 'pick-up' | 'drop-off' | 'push',
    fill: Fft2Branch['fill'],
    fault?: Refusal,
  ) => {
    const refuse = () => refuseHalf(position, vehicle) ?? fault;
    actions.push({ id, label: msg(`fft2.action.${id}`), refuse, fill });
  };
  if (waiting(position, vehicle).some((stand) => !refuseLoad(position, vehicle, stand, [])))
    offer('pick-up', () => fillPickUp(position, form, vehicle));
  if (position.passengers(vehicle).length > 0)
    offer('drop-off', () => fillDropOff(position, form, vehicle), refuseDropOff(position, vehicle));
  const wrecks = position.grid
    .neighbours(vehicle.hex)
    .filter(
      (hex) => position.hasFeature(hex, 'wreck') && position.board.roadBetween(vehicle.hex, hex),
    );
  if (wrecks.length === 0) return actions;
  const pushable = wrecks.filter((hex) => !refusePush(position, vehicle, hex));
  const heavy = pushable.length > 0 ? undefined : refusal('wreck-too-heavy');
  const fault = is(vehicle, 'stuck') ? refusal('stuck') : heavy;
  offer('push', () => fillPush(position, form, vehicle, pushable), fault);
  return actions;
}
