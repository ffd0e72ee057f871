import { onMap } from '../../../../engine/battle/state.ts';
import type { Form } from '../../../../engine/forms/form.ts';
import { askBranch, wordQuestion } from '../../../../engine/forms/questions.ts';
import { isRefusal, refusal, type Refusal } from '../../../../engine/refusal.ts';
import { msg } from '../../../../text/text.ts';
import { Influences } from '../effects.ts';
import { refuseCrew } from '../movement/equipment.ts';
import { idsOf, isWatching, type ToiPosition, type ToiUnit } from '../position.ts';
import { OP_FIRE_KINDS, OP_FIRE_WHEN, type Attack, type StandingOrders } from '../tasks.ts';
import type { Procedures, ToiBranch, ToiOrder, ToiTransaction } from '../transaction.ts';
import { planAttack, volleysFor, type AttackRequest } from './attack.ts';
import { fillAttack, openFire } from './firing.ts';
import { forecastOf, UNHARMED } from './outcomes.ts';

// Fan site, Opportunity fire: one attack for each hex entered, or fortification left.

function ordersOf({ state }: ToiPosition, side: string): StandingOrders {
  const given = state.standingOrders.find((each) => each.side === side);
  return given?.orders ?? { when: 'ask', fire: 'suppressive' };
}

export function fillOrders(position: ToiPosition, side: string, form: Form): ToiOrder {
  const now = ordersOf(position, side);
  const when = wordQuestion('when', msg('ask.orders'), OP_FIRE_WHEN, (order) =>
    msg('orders.when', { order: `o${order}` }),
  );
  const kind = wordQuestion('fire', msg('ask.orders-fire'), OP_FIRE_KINDS, (each) =>
    msg(`fire.${each}`),
  );
  const orders = { when: form.option(when, now.when), fire: form.option(kind, now.fire) };
  form.confirm = msg('button.set-orders');
  return (tx) => tx.emit({ type: 'standing-orders-set', side, orders });
}

function moversOf(position: ToiPosition): ToiUnit[] {
  const { activation } = position.flow;
  return activation ? position.units([activation.unit, activation.escort ?? '']) : [];
}

/** A machine gun fires at one mover only once in its activation. */
function refuseRepeat(position: ToiPosition, attack: Attack): Refusal | undefined {
  const again = attack.firers.some(({ id }) => position.flow.activation?.shotBy.includes(id));
  return again ? refusal('fired-already') : undefined;
}

/** With no target, it serves to ask which figures could op fire at all. */
function requestOf(attacker: ToiUnit, unit?: ToiUnit): AttackRequest {
  return {
    attacker,
    aim: { hex: (unit ?? attacker).hex, unit },
    mode: 'op-fire',
    suppressive: false,
  };
}

function attackOf(position: ToiPosition, request: AttackRequest): Attack | Refusal {
  if (!isWatching(request.attacker)) return refusal('not-watching');
  const attack = planAttack(position, request);
  return isRefusal(attack) ? attack : (refuseRepeat(position, attack) ?? attack);
}

function requestsOf(position: ToiPosition, side: string): AttackRequest[] {
  return position
    .unitsOf(side)
    .flatMap((firer) => moversOf(position).map((mover) => requestOf(firer, mover)))
    .filter((request) => !isRefusal(attackOf(position, request)));
}

function fire(tx: ToiTransaction, attack: Attack): void {
  const before = tx.position.flow.activation?.shotBy ?? [];
  tx.setActivation({ shotBy: [...before, ...attack.firers.map(({ id }) => id)] });
  openFire(tx, attack);
}

/** Standing orders fire the one unit most likely to have an effect, machine guns alone if it has any. */
function bestShot(position: ToiPosition, requests: AttackRequest[], suppressive: boolean) {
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

function fillShot(position: ToiPosition, form: Form, side: string): ToiOrder | undefined {
  const movers = moversOf(position);
  const [first] = movers;
  if (!first) return undefined;
  const open = requestsOf(position, side);
  const firers = [...new Set(open.map(({ attacker }) => attacker.id))];
  form.about = { ...form.about, firers };
  const usual = open[0]?.aim.unit ?? first;
  const targets = position.unitQuestion('target', msg('ask.target'), () => movers);
  const mover = movers.length > 1 ? form.option({ ...targets, by: undefined }, usual) : first;
  const watchers = () => position.unitsOf(side).filter(isWatching);
  const refuse = (unit: ToiUnit) => {
    const attack = attackOf(position, requestOf(unit, mover));
    return isRefusal(attack) ? attack : undefined;
  };
  const question = position.unitQuestion('unit', msg('ask.op-firer'), watchers);
  const firer = form.one({ ...question, refuse });
  if (!firer) return undefined;
  const attack = fillAttack(position, form, requestOf(firer, mover), (each) =>
    refuseRepeat(position, each),
  );
  return attack && ((tx) => fire(tx, attack));
}

/** Why it cannot prepare op fire. A mortar-only squad, or a truck, has no weapon for it (Fan site, Op fire FAQ). */
export function refuseWatching(position: ToiPosition, unit: ToiUnit): Refusal | undefined {
  if (!onMap(unit)) return refusal('not-on-map');
  const unable = Influences.on(position, unit).forbids('op-fire') ?? refuseCrew(position, unit);
  const armed = volleysFor(position, unit, requestOf(unit)).length > 0;
  return unable ?? (armed ? undefined : refusal('nothing-to-op-fire'));
}

/** Lets each enemy of the active unit fire, before anything else that is waiting. */
export function offerOpFire(tx: ToiTransaction, mover: ToiUnit): void {
  const enemies = tx.position.otherSides(mover.side);
  tx.next(...enemies.map((side) => ({ type: 'op-fire' as const, side })));
}

export const opFireProcedures: Procedures<'op-fire'> = {
  'op-fire': {
    run(tx, task) {
      const { position } = tx;
      const { when, fire: kind } = ordersOf(position, task.side);
      const requests = when === 'never' ? [] : requestsOf(position, task.side);
      if (requests.length === 0) return;
      if (when === 'ask') {
        tx.ask(task.side, task);
        return;
      }
      const best = bestShot(position, requests, kind === 'suppressive');
      if (best && (when === 'always' || best.chance * 100 > Number(when))) fire(tx, best.attack);
    },
    decide(position, { side }, form) {
      const movers = moversOf(position);
      const names = movers.map((unit) =>
        unit.side === side ? position.name(unit) : position.publicName(unit),
      );
      const hex = position.grid.name(movers[0]?.hex ?? 0);
      form.title = msg('title.op-fire', { units: names, hex });
      form.about = { victims: idsOf(movers) };
      const shoot: ToiBranch = {
        id: 'fire',
        label: msg('button.op-fire'),
        fill: () => fillShot(position, form, side),
      };
      const hold: ToiBranch = {
        id: 'hold',
        label: msg('button.hold-fire'),
        fill: () => () => undefined,
      };
      return askBranch(form, 'action', msg('ask.op-fire'), [shoot, hold], shoot);
    },
  },
};
