import type { Form } from '../../../../engine/forms/form.ts';
import {
  branch,
  hexQuestion,
  wordQuestion,
  type Branch,
} from '../../../../engine/forms/questions.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { TICKS } from '../../../../engine/movement/roads.ts';
import { fillRoute } from '../../../../engine/movement/routes.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { cohesive, detached, keepsCohesion } from './cohesion.ts';
import { hasFacing } from './facing.ts';
import { Mover } from './movement.ts';
import { is, noteOf, onMap, unitKey, unitsAmong, type Position, type Stand } from '../position.ts';
import type { Fft2Task, Gear } from '../tasks.ts';
import { carryingActions } from './carrying.ts';
import { timed } from '../sequence/clock.ts';
import { fireActions } from '../combat/firing.ts';
import { fillDirection } from '../artillery/salvo.ts';
import { offerOverwatch } from './stepping.ts';
import { standQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';

const GEARS: readonly Gear[] = ['forward', 'reverse', 'strategic'];

function unitOfStand(position: Position, stand: Stand): Stand[] {
  return position
    .standsOf(stand.side)
    .filter((each) => onMap(each) && unitKey(each) === unitKey(stand));
}

/** With `restoring`, stands may only come back into cohesion. */
export function markCohesion(
  turn: Turn,
  unit: readonly Stand[],
  command?: Stand,
  restoring = false,
): void {
  const { position } = turn;
  const joined = cohesive(position, unit, command);
  const apart = detached(position, unit[0]?.side ?? '').map(({ id }) => id);
  const [leader] = joined.keys();
  const members = unit.filter((stand) => keepsCohesion(position, stand));
  for (const stand of unit) {
    const out = members.includes(stand) && (!joined.has(stand) || apart.includes(stand.id));
    if (!restoring || !out) turn.mark(stand.id, 'out-of-cohesion', out);
    if (!restoring) turn.mark(stand.id, 'command', stand === leader && members.length > 1);
  }
}

/** Each stand keeps its place beside the one that was moved. Those farthest along go first, to clear the way. */
function followers(
  position: Position,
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

function fillMove(position: Position, form: Form, stand: Stand, alone: boolean): Deed | undefined {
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
  return (turn) => {
    // Where it is going is its own side's business.
    const text = msg('log.moves', {
      unit: position.name(stand),
      from: grid.name(stand.hex),
      to: grid.name(hex),
    });
    turn.play.emit({ type: 'note', text, only: stand.side });
    turn.play.next(...(together ? followers(position, stand, hex, { gear, facing, via }) : [step]));
  };
}

function refuseMoving(position: Position, stand: Stand): Refusal | undefined {
  const somewhere = (): boolean => GEARS.some((gear) => new Mover(position, stand, gear).canMove());
  return (
    new Mover(position, stand).refuse() ?? (somewhere() ? undefined : refusal('nowhere-to-go'))
  );
}

function actionsOf(
  position: Position,
  form: Form,
  stand: Stand,
  resuming: boolean,
): Branch<Deed>[] {
  if (!onMap(stand)) return fireActions(position, form, stand, 'early');
  const mover = new Mover(position, stand);
  const unit = unitOfStand(position, stand);
  const actions: Branch<Deed>[] = [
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
    const fill = (): Deed | undefined => {
      const direction = fillDirection(position, form, 'facing');
      return direction === undefined ? undefined : (turn) => turn.face(stand, direction);
    };
    actions.push({
      id: 'turn',
      label: msg('fft2.action.turn'),
      refuse: () => (is(stand, 'stuck') ? refusal('stuck') : undefined),
      fill,
    });
  }
  for (const action of carryingActions(position, form, stand)) {
    const fill = (): Deed | undefined => {
      const deed = action.fill();
      if (!deed) return undefined;
      return (turn) => {
        deed(turn);
        for (const rider of position.passengers(stand)) offerOverwatch(turn, rider);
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
      unit.some((each) => noteOf(each, 'spent') > 0) ? refusal('command-first') : undefined;
    const fill = (): Deed => (turn) =>
      markCohesion(turn, unitOfStand(turn.position, stand), turn.position.stand(stand.id));
    actions.push({ id: 'command', label: msg('fft2.action.command'), refuse, fill });
  }
  return is(stand, 'overwatch')
    ? [...actions, ...fireActions(position, form, stand, 'early')]
    : actions;
}

/** After a close combat, only those that fought and have movement left go on. */
function moversOf(position: Position, only?: readonly string[]): Stand[] {
  const stands = position.standsOf(position.flow.side).filter(onMap);
  return only
    ? stands.filter((stand) => only.includes(stand.id) && !refuseMoving(position, stand))
    : stands;
}

/** Rulebook 12.6, 12.10: a passenger on overwatch may fire from its vehicle in its own Movement Phase. */
function firingPassengers(position: Position, form: Form): Stand[] {
  return position
    .standsOf(position.flow.side)
    .filter((stand) => stand.carrier !== undefined && is(stand, 'overwatch'))
    .filter((stand) =>
      fireActions(position, form, stand, 'early').some(({ refuse }) => !refuse?.()),
    );
}

export const movementProcedures: Procedures<'cohesion' | 'movement'> = {
  cohesion: {
    run(turn) {
      for (const unit of unitsAmong(turn.position.standsOf(turn.position.flow.side)))
        markCohesion(turn, unit);
    },
  },

  movement: {
    run(turn, task) {
      const { position } = turn;
      const { side } = position.flow;
      // The first side is always asked, so that an empty map waits rather than plays for ever.
      const first = !task.only && side === position.scenario.sides[0]?.id;
      if (first || moversOf(position, task.only).length > 0) turn.play.ask(side, task);
    },
    decide(position, task, form) {
      form.title = msg(task.only ? 'fft2.resume' : 'fft2.move');
      const stands = [
        ...moversOf(position, task.only),
        ...(task.only ? [] : firingPassengers(position, form)),
      ];
      const move: Branch<Deed> = {
        id: 'stand',
        label: msg('fft2.button.stand'),
        fill: () => {
          const refuse = (stand: Stand) =>
            noteOf(stand, 'engaged') > 0 ? refusal('in-close-combat') : undefined;
          const stand = form.one({
            ...standQuestion(position, 'unit', msg('fft2.ask.stand'), () => stands),
            refuse,
          });
          const actions = stand ? actionsOf(position, form, stand, !!task.only) : [];
          const deed = stand && branch(form, 'action', msg('ask.action'), actions, actions[0]);
          if (!deed) return undefined;
          return (turn) => {
            turn.play.next(task);
            deed(turn);
          };
        },
      };
      const done: Branch<Deed> = {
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
