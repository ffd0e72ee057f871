import { onMap } from '../../../../engine/battle/state.ts';
import type { Form } from '../../../../engine/forms/form.ts';
import { hexQuestion, wordQuestion, repeating } from '../../../../engine/forms/questions.ts';
import { TICKS } from '../../../../engine/movement/roads.ts';
import { fillRoute } from '../../../../engine/movement/routes.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { fillDirection } from '../artillery/salvo.ts';
import { fireActions } from '../combat/firing.ts';
import { countOf, is, unitKey, unitsAmong, type Fft2Position, type Stand } from '../position.ts';
import { timed } from '../sequence/clock.ts';
import type { Fft2Task, Gear } from '../tasks.ts';
import {
  branch,
  type Fft2Branch,
  type Fft2Order,
  type Fft2Transaction,
  type Procedures,
} from '../transaction.ts';
import { carryingActions } from './carrying.ts';
import { cohesive, detached, keepsCohesion } from './cohesion.ts';
import { hasFacing } from './facing.ts';
import { Mover } from './movement.ts';
import { offerOverwatch } from './stepping.ts';

const GEARS: readonly Gear[] = ['forward', 'reverse', 'strategic'];

function unitOfStand(position: Fft2Position, stand: Stand): Stand[] {
  return position
    .standsOf(stand.side)
    .filter((each) => onMap(each) && unitKey(each) === unitKey(stand));
}

/** With `restoring`, stands may only come back into cohesion. */
export function markCohesion(
  tx: Fft2Transaction,
  unit: readonly Stand[],
  command?: Stand,
  restoring = false,
): void {
  const { position } = tx;
  const joined = cohesive(position, unit, command);
  const apart = detached(position, unit[0]?.side ?? '').map(({ id }) => id);
  const [leader] = joined.keys();
  const members = unit.filter((stand) => keepsCohesion(position, stand));
  for (const stand of unit) {
    const out = members.includes(stand) && (!joined.has(stand) || apart.includes(stand.id));
    if (!restoring || !out) tx.mark(stand.id, 'out-of-cohesion', out);
    if (!restoring) tx.mark(stand.id, 'command', stand === leader && members.length > 1);
  }
}

/** Each stand keeps its place beside the one that was moved. Those farthest along go first, to clear the way. */
function followers(
  position: Fft2Position,
  lead: Stand,
  hex: number,
  { gear, facing, via }: { gear: Gear; facing?: number; via: number[] },
): Fft2Task[] {
  const { grid } = position;
  const [dq, dr] = [grid.q(hex) - grid.q(lead.hex), grid.r(hex) - grid.r(lead.hex)];
  return unitOfStand(position, lead)
    .sort((a, b) => grid.distance(a.hex, hex) - grid.distance(b.hex, hex))
    .map((stand) => {
      const place = grid.atAxial(grid.q(stand.hex) + dq, grid.r(stand.hex) + dr);
      return {
        type: 'follow',
        unit: stand.id,
        toward: place === NO_HEX ? hex : place,
        gear,
        facing,
        ...(stand === lead && via.length > 0 && { via }),
      };
    });
}

function fillMove(
  position: Fft2Position,
  form: Form,
  stand: Stand,
  alone: boolean,
): Fft2Order | undefined {
  const { grid } = position;
  const parties = wordQuestion('who', msg('fft2.ask.who'), ['stand', 'unit'] as const, (who) =>
    msg(`fft2.who.${who}`),
  );
  const together =
    !alone && unitOfStand(position, stand).length > 1 && form.option(parties, 'stand') === 'unit';
  const gears = wordQuestion('gear', msg('fft2.ask.gear'), GEARS, (gear) =>
    msg(`fft2.gear.${gear}`),
  );
  const gear = form.option(
    { ...gears, refuse: (each) => new Mover(position, stand, each).refuse() },
    new Mover(position, stand).gear,
  );
  const facing = hasFacing(position, stand)
    ? fillDirection(position, form, 'facing', 'travel')
    : undefined;
  const mover = new Mover(position, stand, gear);
  const via = form.many({
    ...hexQuestion(
      grid,
      '',
      () => [],
      () => undefined,
    ),
    field: 'via',
    by: undefined,
  });
  const route = fillRoute(form, grid, mover, via);
  if (!route) return undefined;
  const { hex, path } = route;
  const step: Fft2Task = { type: 'step', unit: stand.id, path, gear, facing };
  return (tx) => {
    // Where it is going is its own side's business.
    const text = msg('log.moves', {
      unit: position.name(stand),
      from: grid.name(stand.hex),
      to: grid.name(hex),
    });
    tx.emit({ type: 'note', text, only: stand.side });
    tx.next(...(together ? followers(position, stand, hex, { gear, facing, via }) : [step]));
  };
}

function refuseMoving(position: Fft2Position, stand: Stand): Refusal | undefined {
  const somewhere = (): boolean => GEARS.some((gear) => new Mover(position, stand, gear).canMove());
  return (
    new Mover(position, stand).refuse() ?? (somewhere() ? undefined : refusal('nowhere-to-go'))
  );
}

function actionsOf(
  position: Fft2Position,
  form: Form,
  stand: Stand,
  resuming: boolean,
): Fft2Branch[] {
  if (!onMap(stand)) return fireActions(position, form, stand, 'early');
  const mover = new Mover(position, stand);
  const unit = unitOfStand(position, stand);
  const actions: Fft2Branch[] = [
    {
      id: 'move',
      label: msg('step.move'),
      detail: msg('fft2.left', { inches: mover.left / TICKS }),
      eager: true,
      refuse: () => refuseMoving(position, stand),
      fill: () => fillMove(position, form, stand, resuming),
    },
  ];
  if (hasFacing(position, stand)) {
    const fill = (): Fft2Order | undefined => {
      const direction = fillDirection(position, form, 'facing');
      return direction === undefined ? undefined : (tx) => tx.face(stand, direction);
    };
    actions.push({
      id: 'turn',
      label: msg('fft2.action.turn'),
      refuse: () => (is(stand, 'stuck') ? refusal('stuck') : undefined),
      fill,
    });
  }
  for (const action of carryingActions(position, form, stand)) {
    const fill = (): Fft2Order | undefined => {
      const order = action.fill();
      if (!order) return undefined;
      return (tx) => {
        order(tx);
        for (const rider of position.passengers(stand)) offerOverwatch(tx, rider);
      };
    };
    actions.push({ ...action, fill });
  }
  if (
    !resuming &&
    !is(stand, 'command') &&
    keepsCohesion(position, stand) &&
    unit.some((each) => is(each, 'command'))
  ) {
    const refuse = () =>
      unit.some((each) => countOf(each, 'spent') > 0) ? refusal('command-first') : undefined;
    const fill = (): Fft2Order => (tx) =>
      markCohesion(tx, unitOfStand(tx.position, stand), tx.position.stand(stand.id));
    actions.push({ id: 'command', label: msg('fft2.action.command'), refuse, fill });
  }
  return is(stand, 'overwatch')
    ? [...actions, ...fireActions(position, form, stand, 'early')]
    : actions;
}

/** After a close combat, only those that fought and have movement left go on. */
function moversOf(position: Fft2Position, only?: readonly string[]): Stand[] {
  const stands = position.standsOf(position.flow.side).filter(onMap);
  return only
    ? stands.filter((stand) => only.includes(stand.id) && !refuseMoving(position, stand))
    : stands;
}

/** Rulebook 12.6, 12.10: a passenger on overwatch may fire from its vehicle in its own Movement Phase. */
function firingPassengers(position: Fft2Position, form: Form): Stand[] {
  return position
    .standsOf(position.flow.side)
    .filter((stand) => stand.carrier !== undefined && is(stand, 'overwatch'))
    .filter((stand) =>
      fireActions(position, form, stand, 'early').some(({ refuse }) => !refuse?.()),
    );
}

export const movementProcedures: Procedures<'cohesion' | 'movement'> = {
  cohesion: {
    run(tx) {
      for (const unit of unitsAmong(tx.position.standsOf(tx.position.flow.side)))
        markCohesion(tx, unit);
    },
  },

  movement: {
    run(tx, task) {
      const { position } = tx;
      const { side } = position.flow;
      // The first side is always asked, so that an empty map waits rather than plays for ever.
      const first = !task.only && side === position.scenario.sides[0]?.id;
      if (first || moversOf(position, task.only).length > 0) tx.ask(side, task);
    },
    decide(position, task, form) {
      form.title = msg(task.only ? 'fft2.resume' : 'fft2.move');
      const stands = [
        ...moversOf(position, task.only),
        ...(task.only ? [] : firingPassengers(position, form)),
      ];
      const move: Fft2Branch = {
        id: 'stand',
        label: msg('fft2.button.stand'),
        fill: () => {
          const refuse = (stand: Stand) =>
            stand.data?.engaged ? refusal('in-close-combat') : undefined;
          const stand = form.one({
            ...position.unitQuestion('unit', msg('fft2.ask.stand'), () => stands),
            refuse,
          });
          const actions = stand ? actionsOf(position, form, stand, !!task.only) : [];
          const order = stand && branch(form, 'action', msg('ask.action'), actions, actions[0]);
          return repeating(task, order);
        },
      };
      const done: Fft2Branch = {
        id: 'done',
        label: msg('fft2.button.end-movement'),
        fill: () => () => undefined,
      };
      return branch(
        form,
        'play',
        '',
        [move, done, ...timed(position, form, task, 'movement-minutes')],
        move,
      );
    },
  },
};
