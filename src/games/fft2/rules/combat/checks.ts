import type { Pool } from '../../../../engine/battle/dice-card.ts';
import { unitFrom } from '../../../../engine/rules/reserves.ts';
import { tallyOf } from '../../../../engine/battle/state.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import type { Text } from '../../../../text/text.ts';
import { refuseStay } from '../movement/terrain-costs.ts';
import {
  is,
  isDoomed,
  noteOf,
  onMap,
  unitKey,
  unitsAmong,
  type Position,
  type Stand,
} from '../position.ts';
import { checkPool, checkStamp, fireCheckPool, type Source } from './quality.ts';
import type { Fft2Task } from '../tasks.ts';
import { exposureOf, isPublic } from '../sight/exposure.ts';
import { alongside } from '../movement/carrying.ts';
import { reservesOf } from '../forces/deployment.ts';
import { readAll, type Procedures, type Turn } from '../turn.ts';

type Checks = Extract<Fft2Task, { type: 'checks' }>;

export function outcomeText(
  position: Position,
  stand: Stand,
  outcome: 'unharmed' | 'pinned' | 'broken' | 'destroyed' | 'passes',
): Text {
  const kind = position.profile(stand).vehicle ? 'vehicle' : 'personnel';
  return msg('modifier.of', {
    unit: position.name(stand),
    what: msg(`fft2.outcome.${outcome}`, { kind }),
  });
}

/** Notes a check's result, to take effect in the aftermath. A check in close combat has no `source`. */
export function settleCheck(
  turn: Turn,
  stand: Stand,
  passed: boolean,
  pins: boolean,
  source?: Source,
): Text {
  const { position } = turn;
  turn.play.unmark(stand.id, 'check');
  turn.setData(stand.id, { hits: 0 });
  if (!passed) turn.mark(stand.id, 'broken');
  else if (source) turn.setData(stand.id, { [`passed-${source}`]: checkStamp(position, source) });
  if (passed && pins) turn.setData(stand.id, { 'pin-due': 1 });
  return outcomeText(position, stand, passed ? (pins ? 'pinned' : 'passes') : 'broken');
}

/** One roll for the stands that everybody sees, and one for each side's others. */
export function byAudience(stands: readonly Stand[]): string[][] {
  const audience = (stand: Stand): string => (isPublic(stand) ? '' : stand.side);
  return [...new Set(stands.map(audience))].map((each) =>
    stands.filter((stand) => audience(stand) === each).map(({ id }) => id),
  );
}

export function checksOf(stands: readonly Stand[], reason: Checks['reason']): Fft2Task[] {
  return byAudience(stands).map((units) => ({ type: 'checks', units, reason }));
}

/** Rulebook 5.7: one roll for a unit that has lost more, and has lost two thirds or is down to one stand. */
export function lossChecks(turn: Turn): Fft2Task[] {
  const { position } = turn;
  const { state, scenario } = position;
  return unitsAmong(state.units).flatMap((unit) => {
    const [first] = unit;
    if (!first) return [];
    const key = unitKey(first);
    const lost = state.lost.filter((stand) => unitKey(stand) === key).length;
    const fresh = lost - tallyOf(state, first.side, key);
    turn.play.add(first.side, key, fresh);
    const coming = reservesOf(position, first.side).filter(
      (reserve) => unitKey(unitFrom(scenario, reserve, NO_HEX)) === key,
    );
    const left = unit.length + coming.length;
    const shaken = fresh > 0 && (3 * lost >= 2 * (lost + left) || left === 1);
    return shaken ? { type: 'checks', units: unit.map(({ id }) => id), reason: 'losses' } : [];
  });
}

function poolsOf(position: Position, stands: Stand[], reason: Checks['reason']): Pool[] {
  if (reason === 'losses') {
    const leader = stands.find((stand) => !is(stand, 'out-of-cohesion')) ?? stands[0];
    // The enemy may read the card, so it names neither the company nor that stand.
    return leader ? [{ ...checkPool(position, leader), label: msg('fft2.checks.losses') }] : [];
  }
  return stands.map((stand) => ({
    ...(reason === 'fire'
      ? fireCheckPool(position, stand, noteOf(stand, 'hits'), false)
      : checkPool(position, stand, 0, { 'tank-assault': reason === 'tank-assault' })),
    side: stand.side,
  }));
}

function applyCheck(turn: Turn, stand: Stand, passed: boolean, reason: Checks['reason']): Text {
  const { position } = turn;
  if (reason === 'fire') return settleCheck(turn, stand, passed, noteOf(stand, 'hits') > 0, 'fire');
  if (passed) return outcomeText(position, stand, 'passes');
  if (reason === 'tank-assault') {
    turn.setData(stand.id, { cowed: 1 });
    return msg('fft2.cowed', { unit: position.name(stand) });
  }
  turn.mark(stand.id, reason === 'losses' ? 'broken' : 'knocked-out');
  return outcomeText(position, stand, reason === 'losses' ? 'broken' : 'destroyed');
}

/** Rulebook 7.15. A hex holds one wreck, the heaviest. */
function leaveWreck(turn: Turn, stand: Stand): void {
  const { position } = turn;
  const { hex } = stand;
  if (position.features(hex, 'wreck').some(({ id }) => id === 'tank-wreck')) return;
  turn.removeFeatures((each) => each.hex === hex && each.feature === 'wreck');
  turn.play.addFeature({ feature: position.isTank(stand) ? 'tank-wreck' : 'wreck', hex });
}

/** Rulebook 12.10. Passengers share a broken carrier's fate, and may get out of a wreck. */
function remove(turn: Turn, stand: Stand): Stand[] {
  const { position } = turn;
  const wrecked = is(stand, 'knocked-out') && onMap(stand) && position.profile(stand).vehicle;
  turn.play.emit({ type: 'unit-lost', id: stand.id });
  if (wrecked) leaveWreck(turn, stand);
  return position.passengers(stand).flatMap((passenger) => {
    const ways = wrecked ? [stand.hex, ...alongside(position, stand.hex)] : [];
    const hex = ways.find((each) => !refuseStay(turn.position, passenger, each));
    turn.expose(passenger.id, exposureOf(stand));
    if (is(stand, 'spotted'))
      turn.play.emit({ type: 'revealed', only: position.otherSides(stand.side) });
    if (hex === undefined) {
      turn.mark(passenger.id, wrecked ? 'knocked-out' : 'broken');
      turn.tell('log.lost-aboard', passenger);
      turn.play.emit({ type: 'unit-lost', id: passenger.id });
      return [];
    }
    turn.alight(passenger, stand, hex);
    return turn.position.stand(passenger.id) ?? [];
  });
}

export const checkProcedures: Procedures<'checks' | 'aftermath'> = {
  checks: {
    run(turn, task) {
      const stands = turn.position.stands(task.units);
      if (stands[0])
        turn.play.roll(stands[0].side, task, poolsOf(turn.position, stands, task.reason));
    },
    rolled(turn, { units, reason }, pools, faces) {
      const { rolls, made } = readAll(pools, faces);
      const stands = turn.position.stands(units);
      const together = reason === 'losses';
      const parts = stands.map((stand, index) => ({
        id: stand.id,
        pools: together ? [] : rolls.slice(index, index + 1),
        results: [applyCheck(turn, stand, (made[together ? 0 : index] ?? 0) > 0, reason)],
      }));
      turn.showParts(msg(`fft2.checks.${reason}`), parts, together ? rolls : []);
    },
  },

  /** Rulebook 3.2: fire is simultaneous, so its results take effect together. */
  aftermath: {
    run(turn) {
      for (const stand of turn.position.state.units.filter((each) => noteOf(each, 'pin-due') > 0)) {
        turn.mark(stand.id, turn.position.profile(stand).vehicle ? 'suppressed' : 'pinned');
        turn.setData(stand.id, { 'pin-due': 0 });
      }
      const doomed = turn.position.state.units.filter(isDoomed).map(({ id }) => id);
      const survivors = doomed.flatMap((id) =>
        turn.position.stands([id]).flatMap((stand) => remove(turn, stand)),
      );
      if (survivors.length > 0)
        turn.play.next(...checksOf(survivors, 'bail-out'), { type: 'aftermath' });
    },
  },
};
