import type { Form } from '../../../../engine/forms/form.ts';
import { wordQuestion, repeating } from '../../../../engine/forms/questions.ts';
import { getOrCreate } from '../../../../engine/memo.ts';
import { isRefusal, refusal, type Refusal } from '../../../../engine/refusal.ts';
import { msg } from '../../../../text/messages.ts';
import {
  fillShelling,
  refuseShelling,
  refuseShellingAt,
  shellingOf,
} from '../artillery/shelling.ts';
import { halfMove } from '../movement/allowance.ts';
import { fillDropOff, refuseDropOff } from '../movement/carrying.ts';
import { Mover } from '../movement/movement.ts';
import type { Fft2Position, Stand } from '../position.ts';
import type { Fft2Task, Flow, Occasion, Shot } from '../tasks.ts';
import {
  branch,
  type Fft2Branch,
  type Fft2Order,
  type Fft2Transaction,
  type Procedures,
} from '../transaction.ts';
import { launch } from './attack.ts';
import { forecastOf } from './outcomes.ts';
import { refuseFirer, shotsUsed } from './readiness.ts';
import { loadName, loadsFor } from './shot.ts';
import { attackOn, fireAtWill, TargetFinder, type LoadedShot } from './targeting.ts';

type Firing = Extract<Fft2Task, { type: 'fire' }>;

/** Asks the lead stand's weapon, how many of its shots go at this target, and whether it then scoots. */
function fillLead(
  finder: TargetFinder,
  form: Form,
  target: Stand,
): { shots: Shot[]; scoot: boolean } {
  const { position, firer, occasion } = finder;
  const volley = finder.volley(target);
  const loads = loadsFor(position, firer, target);
  const loadOf = (id: string) => loads.find((load) => load.id === id);
  const ids = [...(volley.length > 1 ? ['all'] : []), ...loads.map(({ id }) => id)];
  const name = (id: string) =>
    loads.filter((load) => load.id === id).map(loadName)[0] ?? msg('fft2.all-weapons');
  const refuse = (id: string) =>
    loads
      .filter((load) => load.id === id)
      .map((load) => finder.shot(target, load))
      .find(isRefusal);
  const usual = volley.length > 1 ? 'all' : (volley[0]?.load.id ?? '');
  const load = loadOf(
    form.option({ ...wordQuestion('weapon', msg('fft2.ask.weapon'), ids, name), refuse }, usual),
  );
  const full = load && finder.shot(target, load);
  if (!load || !full || isRefusal(full))
    return { shots: volley.map(({ shot }) => shot), scoot: false };

  const mobile = !new Mover(position, firer, 'forward', halfMove(position, firer)).refuse();
  const ways = wordQuestion('then', msg('fft2.ask.then'), ['stay', 'scoot'] as const, (way) =>
    msg(`fft2.then.${way}`),
  );
  const fresh = shotsUsed(firer, load.weapon) === 0;
  const scoot =
    occasion === 'overwatch' &&
    !!load.round &&
    mobile &&
    fresh &&
    form.option(ways, 'stay') === 'scoot';
  const most = full.shot.pool.count;
  const counts = Array.from({ length: most }, (_, index) => String(index + 1));
  const shots = scoot
    ? most
    : Number(
        form.option(
          wordQuestion('shots', msg('fft2.ask.shots'), counts, (count) => count),
          String(most),
        ),
      );
  const chosen = finder.shot(target, load, { shots, scoot });
  return { shots: isRefusal(chosen) ? [] : [chosen.shot], scoot };
}

export function fillDirectFire(
  position: Fft2Position,
  form: Form,
  firer: Stand,
  occasion: Occasion,
): Fft2Order | undefined {
  const finder = new TargetFinder(position, firer, occasion);
  const enemies = position.unitQuestion('target', msg('ask.target'), () =>
    position.enemiesOf(firer.side),
  );
  const target = form.one({ ...enemies, by: 'target', refuse: (each) => finder.refuse(each) });
  return target && fillAttackOn(finder, form, target);
}

export function fillAttackOn(
  finder: TargetFinder,
  form: Form,
  target: Stand,
): Fft2Order | undefined {
  const { position, firer, occasion } = finder;
  const { shots, scoot } = fillLead(finder, form, target);
  const friends = () => position.standsOf(firer.side).filter((stand) => stand !== firer);
  const finderOf = (stand: Stand): TargetFinder => new TargetFinder(position, stand, occasion);
  const support = form.many(
    position.unitQuestion('support', msg('fft2.ask.support'), friends),
    (stand) => finderOf(stand).refuse(target),
  );
  const joined = support
    .flatMap((stand): LoadedShot[] => finderOf(stand).volley(target))
    .map(({ shot }) => shot);
  const attack = attackOn(position, target, [...shots, ...joined], occasion);
  form.confirm = msg('button.fire');
  form.forecast = () => forecastOf(position, attack);
  return (tx) => {
    if (scoot) tx.next({ type: 'scoot', unit: firer.id });
    launch(tx, [attack]);
  };
}

const AIMED = new WeakMap<Fft2Position, Map<string, boolean>>();

/** Cached, since every click lists the side's stands again, and each one tries every enemy. */
function hasTarget(position: Fft2Position, stand: Stand, occasion: Occasion): boolean {
  const known = getOrCreate(AIMED, position, () => new Map<string, boolean>());
  return getOrCreate(known, `${occasion} ${stand.id}`, () => {
    const finder = new TargetFinder(position, stand, occasion);
    return position.enemiesOf(stand.side).some((target) => finder.mayFireAt(target));
  });
}

/** What one stand can do when it is its side's moment to fire. */
export function fireActions(
  position: Fft2Position,
  form: Form,
  stand: Stand,
  occasion: Occasion,
): Fft2Branch[] {
  const refuse = (): Refusal | undefined =>
    refuseFirer(position, stand, occasion) ??
    (hasTarget(position, stand, occasion) ? undefined : refusal('nothing-to-shoot'));
  const actions: Fft2Branch[] = [
    {
      id: 'fire',
      label: msg('fft2.action.fire'),
      eager: true,
      refuse,
      fill: () => fillDirectFire(position, form, stand, occasion),
    },
  ];
  const shelling = occasion === 'close' ? undefined : shellingOf(position, stand);
  if (shelling) {
    const fill = () => fillShelling(position, form, stand, occasion);
    actions.push({
      id: 'shell',
      label: msg(`fft2.action.${shelling.kind}`),
      refuse: () => refuseShelling(position, stand, occasion),
      fill,
    });
  }
  if (mayDismount(position, stand, occasion)) {
    actions.push({
      id: 'drop-off',
      label: msg('fft2.action.drop-off'),
      fill: () => fillDropOff(position, form, stand, 1),
    });
  }
  return actions;
}

/** Rulebook 9.7: after the first round of a close combat. */
function mayDismount(position: Fft2Position, stand: Stand, occasion: Occasion): boolean {
  const fighting =
    occasion === 'close' &&
    position.flow.combatRound > 1 &&
    position.enemiesBeside(stand.hex, stand.side).length > 0;
  return fighting && !refuseDropOff(position, stand);
}

/** A side is asked only if it has something to fire at. While a stand moves, that must be the mover. */
function hasWork(view: Fft2Position, { side, occasion, mover }: Firing): boolean {
  const targets = view.enemiesOf(side).filter(({ id }) => id === (mover ?? id));
  return view.standsOf(side).some((stand) => {
    if (
      new TargetFinder(view, stand, occasion).threatens(targets) ||
      mayDismount(view, stand, occasion)
    )
      return true;
    if (mover !== undefined || refuseShelling(view, stand, occasion)) return false;
    // In its own Fire Phase a mortar may want to lay smoke, with no enemy in sight.
    if (occasion === 'fire' && view.profile(stand).artillery) return true;
    return targets.some(({ hex }) => !refuseShellingAt(view, stand, hex));
  });
}

function addStandingOrder(tx: Fft2Transaction, given: Flow['orders'][number]): void {
  tx.setFlow({ orders: [...tx.position.flow.orders, given] });
}

function atWill(tx: Fft2Transaction, view: Fft2Position, { side, occasion, mover }: Firing): void {
  const attacks = fireAtWill(
    view,
    side,
    occasion,
    mover === undefined ? undefined : view.stands([mover]),
  );
  if (attacks.length > 0) launch(tx, attacks);
}

function wholeSide(position: Fft2Position, form: Form, task: Firing): Fft2Branch[] {
  const { side, occasion, mover } = task;
  const lasting = occasion === 'close' || mover !== undefined;
  const stop = (
    id: 'done' | 'let-pass' | 'hold',
    then: Fft2Order = () => undefined,
  ): Fft2Branch => ({
    id,
    label: msg(id === 'done' ? 'fft2.button.cease' : `fft2.button.${id}`),
    fill: () => then,
  });
  const all: Fft2Branch = {
    id: 'at-will',
    label: msg('fft2.button.at-will'),
    fill: () => {
      form.confirm = msg(lasting ? 'fft2.button.at-will-lasting' : 'button.fire');
      form.forecast = () => {
        const attacks = fireAtWill(
          position,
          side,
          occasion,
          mover === undefined ? undefined : position.stands([mover]),
        );
        const odds = attacks.flatMap((attack) =>
          forecastOf(position, attack).odds.map((each) => ({ ...each, subject: attack.title })),
        );
        return { title: msg('fft2.at-will', { count: attacks.length }), pools: [], odds };
      };
      return (tx) => {
        if (lasting) addStandingOrder(tx, { side, order: 'at-will' });
        atWill(tx, position, task);
      };
    },
  };
  if (mover === undefined) return [all, stop('done')];
  return [
    all,
    stop('done'),
    stop('let-pass', (tx) => addStandingOrder(tx, { side, order: 'hold', mover })),
    stop('hold', (tx) => addStandingOrder(tx, { side, order: 'hold' })),
  ];
}

export const firingProcedures: Procedures<'fire'> = {
  fire: {
    run(tx, task) {
      const { side, mover } = task;
      const { orders } = tx.position.flow;
      const given = orders.find(
        (each) => each.side === side && (each.mover ?? mover) === mover,
      )?.order;
      if (given === 'hold') return;
      const view = tx.viewFor(side);
      if (given === 'at-will') atWill(tx, view, task);
      else if (hasWork(view, task)) tx.ask(side, task);
    },
    decide(position, task, form) {
      const { side, occasion, mover } = task;
      const [moving] = position.stands([mover ?? '']);
      form.title = moving
        ? msg('title.op-fire', {
            units: position.name(moving),
            hex: position.grid.name(moving.hex),
          })
        : msg(`fft2.occasion.${occasion}`, { round: position.flow.combatRound });
      const one: Fft2Branch = {
        id: 'stand',
        label: msg('fft2.button.stand'),
        fill: () => {
          const refuse = (stand: Stand) => {
            const reasons = fireActions(position, form, stand, occasion).map((action) =>
              action.refuse?.(),
            );
            return reasons.includes(undefined) ? undefined : reasons[0];
          };
          const stand = form.one({
            ...position.unitQuestion('unit', msg('fft2.ask.stand'), () => position.standsOf(side)),
            refuse,
          });
          const actions = stand ? fireActions(position, form, stand, occasion) : [];
          const order = stand && branch(form, 'action', msg('ask.action'), actions, actions[0]);
          return repeating(task, order);
        },
      };
      return branch(form, 'play', '', [one, ...wholeSide(position, form, task)], one);
    },
  },
};
