import type { Form } from '../../../../engine/forms/form.ts';
import { branch, wordQuestion } from '../../../../engine/forms/questions.ts';
import { isRefusal, refusal, type Refusal } from '../../../../engine/refusal.ts';
import { pileOf, type UnitState } from '../../../../engine/battle/state.ts';
import { msg } from '../../../../text/messages.ts';
import { planAttack, volleysFor, type AttackRequest } from './attack.ts';
import { publicName, unitName } from '../display/names.ts';
import { forecastOf, UNHARMED } from './outcomes.ts';
import type { Position } from '../position.ts';
import type { Attack } from '../tasks.ts';
import { fillAttack, openFire } from './firing.ts';
import { unitQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';

// Fan site, Opportunity fire: one attack for each hex entered, or fortification left.

const ORDERS = ['ask', 'always', 'never', '25', '50', '75'] as const;
const KINDS = ['suppressive', 'normal'] as const;
export const ordersPile = (side: string): string => `orders:${side}`;

function ordersOf({ state }: Position, side: string) {
  const [when, kind] = pileOf(state, ordersPile(side));
  return {
    when: ORDERS.find((each) => each === when) ?? 'ask',
    kind: KINDS.find((each) => each === kind) ?? 'suppressive',
  };
}

export function fillOrders(position: Position, side: string, form: Form): Deed {
  const now = ordersOf(position, side);
  const when = wordQuestion('when', msg('ask.orders'), ORDERS, (order) =>
    msg('orders.when', { order: `o${order}` }),
  );
  const kind = wordQuestion('fire', msg('ask.orders-fire'), KINDS, (each) => msg(`fire.${each}`));
  const cards = [form.option(when, now.when), form.option(kind, now.kind)];
  form.confirm = msg('button.set-orders');
  return (turn) => turn.play.emit({ type: 'pile-set', id: ordersPile(side), cards });
}

function moversOf(position: Position): UnitState[] {
  const { activation } = position.flow;
  return activation ? position.units([activation.unit, activation.escort ?? '']) : [];
}

/** A machine gun fires at one mover only once in its activation. */
function refuseRepeat(position: Position, attack: Attack): Refusal | undefined {
  const again = attack.firers.some(({ id }) => position.flow.activation?.shotBy.includes(id));
  return again ? refusal('fired-already') : undefined;
}

function requestOf(attacker: UnitState, unit: UnitState): AttackRequest {
  return { attacker, aim: { hex: unit.hex, unit }, mode: 'op-fire', suppressive: false };
}

function attackOf(position: Position, request: AttackRequest): Attack | Refusal {
  if (!request.attacker.markers.includes('op-fire')) return refusal('not-watching');
  const attack = planAttack(position, request);
  return isRefusal(attack) ? attack : (refuseRepeat(position, attack) ?? attack);
}

function requestsOf(position: Position, side: string): AttackRequest[] {
  return position
    .unitsOf(side)
    .flatMap((firer) => moversOf(position).map((mover) => requestOf(firer, mover)))
    .filter((request) => !isRefusal(attackOf(position, request)));
}

function fire(turn: Turn, attack: Attack): void {
  const before = turn.position.flow.activation?.shotBy ?? [];
  turn.setActivation({ shotBy: [...before, ...attack.firers.map(({ id }) => id)] });
  openFire(turn, attack);
}

/** Standing orders fire the one unit most likely to have an effect, machine guns alone if it has any. */
function bestShot(position: Position, requests: AttackRequest[], suppressive: boolean) {
  const shots = requests.flatMap((request) => {
    const rapid = [request.attacker.id];
    const attack = [{ suppressive, rapid }, { rapid }, { suppressive }, {}]
      .map((how) => attackOf(position, { ...request, ...how }))
      .find((each) => !isRefusal(each));
    if (!attack || isRefusal(attack)) return [];
    const outcomes = forecastOf(position, attack).odds[0]?.outcomes ?? [];
    return { attack, chance: 1 - (outcomes.find(({ id }) => id === UNHARMED)?.chance ?? 0) };
  });
  return shots.sort((a, b) => b.chance - a.chance)[0];
}

function fillShot(position: Position, form: Form, side: string): Deed | undefined {
  const movers = moversOf(position);
  const [first] = movers;
  if (!first) return undefined;
  const open = requestsOf(position, side);
  const usual = open[0]?.aim.unit ?? first;
  const targets = {
    ...unitQuestion(position, 'target', msg('ask.target'), () => movers),
    by: undefined,
  };
  const mover = movers.length > 1 ? form.option(targets, usual) : first;
  const watchers = () =>
    position.unitsOf(side).filter(({ markers }) => markers.includes('op-fire'));
  const refuse = (unit: UnitState) => {
    const attack = attackOf(position, requestOf(unit, mover));
    return isRefusal(attack) ? attack : undefined;
  };
  const firer = form.one({
    ...unitQuestion(position, 'unit', msg('ask.op-firer'), watchers),
    refuse,
  });
  if (!firer) return undefined;
  const attack = fillAttack(position, form, requestOf(firer, mover), (each) =>
    refuseRepeat(position, each),
  );
  return attack && ((turn) => fire(turn, attack));
}

/** A mortar-only squad, or a truck, has nothing to op fire with (Fan site, Op fire FAQ). */
export function refuseWatching(position: Position, unit: UnitState): Refusal | undefined {
  const request: AttackRequest = {
    attacker: unit,
    aim: { hex: unit.hex },
    mode: 'op-fire',
    suppressive: false,
  };
  return volleysFor(position, unit, request).length > 0 ? undefined : refusal('nothing-to-op-fire');
}

/** Lets each enemy of the active unit fire, before anything else that is waiting. */
export function offerOpFire(turn: Turn, mover: UnitState): void {
  const enemies = turn.position.scenario.sides.filter(({ id }) => id !== mover.side);
  turn.play.next(...enemies.map(({ id }) => ({ type: 'op-fire' as const, side: id })));
}

export const opFireProcedures: Procedures<'op-fire'> = {
  'op-fire': {
    run(turn, task) {
      const { position } = turn;
      const { when, kind } = ordersOf(position, task.side);
      const requests = when === 'never' ? [] : requestsOf(position, task.side);
      if (requests.length === 0) return;
      if (when === 'ask') {
        turn.play.ask(task.side, task);
        return;
      }
      const best = bestShot(position, requests, kind === 'suppressive');
      if (best && (when === 'always' || best.chance * 100 > Number(when))) fire(turn, best.attack);
    },
    decide(position, { side }, form) {
      const movers = moversOf(position);
      const names = movers.map((unit) =>
        (unit.side === side ? unitName : publicName)(position, unit),
      );
      form.title = msg('title.op-fire', {
        units: names,
        hex: position.grid.name(movers[0]?.hex ?? 0),
      });
      const shoot = {
        id: 'fire',
        label: msg('button.op-fire'),
        fill: () => fillShot(position, form, side),
      };
      const hold = {
        id: 'hold',
        label: msg('button.hold-fire'),
        fill: (): Deed => () => undefined,
      };
      return branch(form, 'action', msg('ask.op-fire'), [shoot, hold], shoot);
    },
  },
};
