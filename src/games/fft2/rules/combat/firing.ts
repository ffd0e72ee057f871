import type { Form } from '../../../../engine/forms/form.ts';
import { getOrCreate } from '../../../../engine/memo.ts';
import { branch, wordQuestion, type Branch } from '../../../../engine/forms/questions.ts';
import { isRefusal, refusal, type Refusal } from '../../../../engine/refusal.ts';
import { msg } from '../../../../text/messages.ts';
import { halfMove } from '../movement/allowance.ts';
import { Mover } from '../movement/movement.ts';
import { forecastOf } from './outcomes.ts';
import { noteOf, type Position, type Stand } from '../position.ts';
import { refuseFirer } from './readiness.ts';
import { loadName, loadsFor } from './shot.ts';
import { attackOn, fireAtWill, Gunner, type LoadedShot } from './targeting.ts';
import type { Fft2Task, Flow, Occasion, Shot } from '../tasks.ts';
import { launch } from './attack.ts';
import { fillDropOff, refuseDropOff } from '../movement/carrying.ts';
import {
  fillShelling,
  refuseShelling,
  refuseShellingAt,
  shellingOf,
} from '../artillery/shelling.ts';
import { standQuestion, type Deed, type Procedures, type Turn } from '../turn.ts';

type Firing = Extract<Fft2Task, { type: 'fire' }>;

/** The lead stand's weapon, how many of its shots go at this target, and whether it then scoots. */
function fillLead(gunner: Gunner, form: Form, target: Stand): { shots: Shot[]; scoot: boolean } {
  const { position, firer, occasion } = gunner;
  const volley = gunner.volley(target);
  const loads = loadsFor(position, firer, target);
  const loadOf = (id: string) => loads.find((load) => load.id === id);
  const ids = [...(volley.length > 1 ? ['all'] : []), ...loads.map(({ id }) => id)];
  const name = (id: string) =>
    loads.filter((load) => load.id === id).map(loadName)[0] ?? msg('fft2.all-weapons');
  const refuse = (id: string) =>
    loads
      .filter((load) => load.id === id)
      .map((load) => gunner.shot(target, load))
      .find(isRefusal);
  const usual = volley.length > 1 ? 'all' : (volley[0]?.load.id ?? '');
  const load = loadOf(
    form.option({ ...wordQuestion('weapon', msg('fft2.ask.weapon'), ids, name), refuse }, usual),
  );
  const full = load && gunner.shot(target, load);
  if (!load || !full || isRefusal(full))
    return { shots: volley.map(({ shot }) => shot), scoot: false };

  const mobile = !new Mover(position, firer, 'forward', halfMove(position, firer)).refuse();
  const ways = wordQuestion('then', msg('fft2.ask.then'), ['stay', 'scoot'] as const, (way) =>
    msg(`fft2.then.${way}`),
  );
  const fresh = noteOf(firer, `shots-${load.weapon.id}`) === 0;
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
  const chosen = gunner.shot(target, load, { shots, scoot });
  return { shots: isRefusal(chosen) ? [] : [chosen.shot], scoot };
}

export function fillDirectFire(
  position: Position,
  form: Form,
  firer: Stand,
  occasion: Occasion,
): Deed | undefined {
  const gunner = new Gunner(position, firer, occasion);
  const enemies = standQuestion(position, 'target', msg('ask.target'), () =>
    position.enemiesOf(firer.side),
  );
  const target = form.one({ ...enemies, by: 'target', refuse: (each) => gunner.refuse(each) });
  return target && fillAttackOn(gunner, form, target);
}

export function fillAttackOn(gunner: Gunner, form: Form, target: Stand): Deed | undefined {
  const { position, firer, occasion } = gunner;
  const { shots, scoot } = fillLead(gunner, form, target);
  const friends = () => position.standsOf(firer.side).filter((stand) => stand !== firer);
  const gunnerOf = (stand: Stand): Gunner => new Gunner(position, stand, occasion);
  const support = form.many(
    standQuestion(position, 'support', msg('fft2.ask.support'), friends),
    (stand) => gunnerOf(stand).refuse(target),
  );
  const joined = support
    .flatMap((stand): LoadedShot[] => gunnerOf(stand).volley(target))
    .map(({ shot }) => shot);
  const attack = attackOn(position, target, [...shots, ...joined], occasion);
  form.confirm = msg('button.fire');
  form.forecast = () => forecastOf(position, attack);
  return (turn) => {
    if (scoot) turn.play.next({ type: 'scoot', unit: firer.id });
    launch(turn, [attack]);
  };
}

const AIMED = new WeakMap<Position, Map<string, boolean>>();

/** Every click lists the side's stands again, and each would otherwise try every enemy again. */
function hasTarget(position: Position, stand: Stand, occasion: Occasion): boolean {
  const known = getOrCreate(AIMED, position, () => new Map<string, boolean>());
  return getOrCreate(known, `${occasion} ${stand.id}`, () => {
    const gunner = new Gunner(position, stand, occasion);
    return position.enemiesOf(stand.side).some((target) => gunner.mayFireAt(target));
  });
}

/** What one stand can do when it is its side's moment to fire. */
export function fireActions(
  position: Position,
  form: Form,
  stand: Stand,
  occasion: Occasion,
): Branch<Deed>[] {
  const refuse = (): Refusal | undefined =>
    refuseFirer(position, stand, occasion) ??
    (hasTarget(position, stand, occasion) ? undefined : refusal('nothing-to-shoot'));
  const actions: Branch<Deed>[] = [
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
function mayDismount(position: Position, stand: Stand, occasion: Occasion): boolean {
  const fighting =
    occasion === 'close' &&
    position.flow.combatRound > 1 &&
    position.enemiesBeside(stand.hex, stand.side).length > 0;
  return fighting && !refuseDropOff(position, stand);
}

/** A side is asked only if it has something to fire at. While a stand moves, that must be the mover. */
function hasWork(view: Position, { side, occasion, mover }: Firing): boolean {
  const targets = view.enemiesOf(side).filter(({ id }) => id === (mover ?? id));
  return view.standsOf(side).some((stand) => {
    if (new Gunner(view, stand, occasion).threatens(targets) || mayDismount(view, stand, occasion))
      return true;
    if (mover !== undefined || refuseShelling(view, stand, occasion)) return false;
    // In its own Fire Phase a mortar may want to lay smoke, with no enemy in sight.
    if (occasion === 'fire' && view.profile(stand).artillery) return true;
    return targets.some(({ hex }) => !refuseShellingAt(view, stand, hex));
  });
}

function standing(turn: Turn, order: Flow['orders'][number]): void {
  turn.setFlow({ orders: [...turn.position.flow.orders, order] });
}

function atWill(turn: Turn, view: Position, { side, occasion, mover }: Firing): void {
  const attacks = fireAtWill(
    view,
    side,
    occasion,
    mover === undefined ? undefined : view.stands([mover]),
  );
  if (attacks.length > 0) launch(turn, attacks);
}

function wholeSide(position: Position, form: Form, task: Firing): Branch<Deed>[] {
  const { side, occasion, mover } = task;
  const lasting = occasion === 'close' || mover !== undefined;
  const stop = (id: 'done' | 'let-pass' | 'hold', then: Deed = () => undefined): Branch<Deed> => ({
    id,
    label: msg(id === 'done' ? 'fft2.button.cease' : `fft2.button.${id}`),
    fill: () => then,
  });
  const all: Branch<Deed> = {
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
      return (turn) => {
        if (lasting) standing(turn, { side, order: 'at-will' });
        atWill(turn, position, task);
      };
    },
  };
  if (mover === undefined) return [all, stop('done')];
  return [
    all,
    stop('done'),
    stop('let-pass', (turn) => standing(turn, { side, order: 'hold', mover })),
    stop('hold', (turn) => standing(turn, { side, order: 'hold' })),
  ];
}

export const firingProcedures: Procedures<'fire'> = {
  fire: {
    run(turn, task) {
      const { side, mover } = task;
      const { orders } = turn.position.flow;
      const given = orders.find(
        (each) => each.side === side && (each.mover ?? mover) === mover,
      )?.order;
      if (given === 'hold') return;
      const view = turn.viewFor(side);
      if (given === 'at-will') atWill(turn, view, task);
      else if (hasWork(view, task)) turn.play.ask(side, task);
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
      const one: Branch<Deed> = {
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
            ...standQuestion(position, 'unit', msg('fft2.ask.stand'), () =>
              position.standsOf(side),
            ),
            refuse,
          });
          const actions = stand ? fireActions(position, form, stand, occasion) : [];
          const deed = stand && branch(form, 'action', msg('ask.action'), actions, actions[0]);
          if (!deed) return undefined;
          return (turn) => {
            turn.play.next(task);
            deed(turn);
          };
        },
      };
      return branch(form, 'play', '', [one, ...wholeSide(position, form, task)], one);
    },
  },
};
