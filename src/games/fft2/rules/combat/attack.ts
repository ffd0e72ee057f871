import { readAll, type Pool } from '../../../../engine/battle/dice-card.ts';
import type { Fire } from '../../../../engine/game.ts';
import { msg, type Text } from '../../../../text/text.ts';
import { is, countOf, type Fft2Position, type Stand } from '../position.ts';
import { withoutSecrets } from '../sight/secrecy.ts';
import type { WeaponUse } from '../stand-data.ts';
import type { Attack, Occasion, Penetration, Resolution, Shot } from '../tasks.ts';
import type { Procedures, Fft2Transaction } from '../transaction.ts';
import { outcomeText, settleCheck } from './checks.ts';
import { pool } from './modifiers.ts';
import { fireCheckPool, hasPassed } from './quality.ts';
import { shotsLeft, usesOf, isOverwatch } from './readiness.ts';

// Rulebook 13.4 to 13.8 and 14.2: hit, save, reactive armor, penetration and the check, on one card.

/** Uses up the shots. Firing gives a stand away, and a spent stand is no longer on overwatch. */
function spend(tx: Fft2Transaction, { occasion, target }: Attack, shot: Shot): void {
  const firer = tx.position.stand(shot.firer);
  if (!firer) return;
  const { weapons, vehicle } = tx.position.profile(firer);
  const weapon = weapons.find(({ id }) => id === shot.weapon);
  if (!weapon) return;
  const against = shot.penetration ? 'vehicles' : 'infantry';
  const use: WeaponUse = { weapon: weapon.id, shots: shot.cost, against, targets: [target] };
  const uses = [...usesOf(firer, occasion), use];
  tx.setData(firer.id, occasion === 'close' ? { closeFire: uses } : { fire: uses });
  if (occasion === 'early') tx.setData(firer.id, { firedEarly: true });
  for (const id of [firer.id, firer.carrier ?? '']) {
    tx.mark(id, 'fired');
    tx.spot(id, target);
  }
  const after = tx.position.stand(firer.id) ?? firer;
  const spent = (vehicle ? [weapon] : weapons).every(
    (each) => shotsLeft(tx.position, { firer: after, weapon: each, target, occasion }) === 0,
  );
  if (spent && occasion !== 'close') tx.unmark(firer.id, 'overwatch', 'hold-fire');
}

export const firersOf = ({ shots }: Attack): string[] => [
  ...new Set(shots.map(({ firer }) => firer)),
];

export function launch(tx: Fft2Transaction, attacks: readonly Attack[]): void {
  for (const attack of attacks) for (const shot of attack.shots) spend(tx, attack, shot);
  const targets = [...tx.position.flow.targets, ...attacks.map(({ target }) => target)];
  tx.setFlow({ targets: [...new Set(targets)] });
  for (const attack of attacks.toReversed())
    tx.next({ type: 'attack', attack, stage: 'hit', hits: [], blunted: [], rolled: [] });
}

/** Rulebook 13.4.7: a limited supply counts shots, and an unlimited one low rolls. */
function drainMissiles(tx: Fft2Transaction, { firer, weapon }: Shot, faces: number[]): void {
  const { position } = tx;
  const { book } = position;
  const stand = position.stand(firer);
  const supply = stand && position.profile(stand).weapons.find(({ id }) => id === weapon)?.supply;
  if (!stand || !supply) return;
  const limited = supply === 'limited';
  const missiles =
    countOf(stand, 'missiles') +
    faces.filter((face) => limited || face <= book.constant('missile-low-up-to')).length;
  tx.setData(firer, { missiles });
  if (missiles >= book.constant(limited ? 'limited-missiles' : 'missile-low-rolls'))
    tx.mark(firer, 'out-of-missiles');
}

function penetrating(
  { book }: Fft2Position,
  hits: number,
  { dice, shift, text }: Penetration,
): Pool {
  const check = book.constant('penetration-check-on') - shift;
  const kill = book.constant('penetration-kill-on') - shift;
  const modifiers = [
    { id: 'penetration', source: text, amount: hits * dice },
    { id: 'effect', source: msg('fft2.effect', { hits, check, kill }) },
  ];
  // Dice that could do nothing are not rolled.
  const count = check > 6 ? 0 : hits * dice;
  return pool('penetration', msg('fft2.to-penetrate'), 'black', count, check, modifiers);
}

/** The pools of a stage, each with the shot that it belongs to. */
function poolsOf(position: Fft2Position, { attack, stage, hits, blunted }: Resolution) {
  return attack.shots.flatMap(({ pool: toHit, save, reactive, penetration }, shot) => {
    const [count = 0, dulled = 0] = [hits[shot], blunted[shot]];
    const pools: Pool[] = [];
    if (stage === 'hit') pools.push(toHit);
    else if (count === 0) return [];
    if (stage === 'save' && save)
      pools.push(
        pool('save', msg('fft2.save'), 'red', count, save.on, [{ id: 'save', source: save.text }]),
      );
    if (stage === 'reactive' && reactive)
      pools.push(pool('reactive', msg('fft2.reactive'), 'red', count, reactive.on));
    if (stage === 'penetration' && penetration && count > dulled)
      pools.push(penetrating(position, count - dulled, penetration));
    if (stage === 'penetration' && reactive && dulled > 0)
      pools.push(penetrating(position, dulled, reactive.penetration));
    const saves = stage === 'save' || stage === 'reactive';
    const side = saves ? position.stand(attack.target)?.side : attack.side;
    return pools.map((each) => ({ shot, pool: { ...each, side } }));
  });
}

const infantryHits = ({ attack, hits }: Resolution): number =>
  attack.shots.reduce(
    (sum, { penetration }, index) => sum + (penetration ? 0 : (hits[index] ?? 0)),
    0,
  );

function finish(tx: Fft2Transaction, { attack, rolled }: Resolution, result: Text): void {
  const card = { title: attack.title, pools: rolled, results: [result] };
  for (const target of tx.position.stands([attack.target]))
    tx.show(withoutSecrets(tx.position, card, target), [target]);
  // Overwatch fire is not simultaneous: a stand that it destroys goes no further.
  if (isOverwatch(attack.occasion)) tx.next({ type: 'aftermath' });
}

/** After the penetration dice: destroyed, untouched, or a check now or when the phase ends. */
function judge(tx: Fft2Transaction, task: Resolution, target: Stand): void {
  const { position } = tx;
  const { occasion } = task.attack;
  const margin =
    position.book.constant('penetration-kill-on') - position.book.constant('penetration-check-on');
  const through = task.rolled
    .filter(({ id }) => id === 'penetration')
    .flatMap(({ dice, hitOn = 7 }) => dice.map(({ face }) => face - hitOn));
  const hits = infantryHits(task);
  if (through.some((by) => by >= margin)) {
    tx.mark(target.id, 'knocked-out');
    finish(tx, task, outcomeText(position, target, 'destroyed'));
  } else if (hits === 0 && through.every((by) => by < 0))
    finish(tx, task, outcomeText(position, target, 'unharmed'));
  else if (occasion !== 'close' && hasPassed(position, target, 'fire')) {
    const result = settleCheck(tx, target, true, hits > 0, 'fire');
    finish(tx, task, msg('fft2.already-passed', { result }));
  } else if (isOverwatch(occasion)) {
    tx.mark(target.id, 'check');
    tx.setData(target.id, { hits: countOf(target, 'hits') + hits });
    finish(tx, task, msg('fft2.check-due', { unit: position.name(target) }));
  } else tx.next({ ...task, type: 'attack', stage: 'check' });
}

const NEXT = { hit: 'save', save: 'reactive', reactive: 'penetration' } as const;

function goOn(tx: Fft2Transaction, task: Resolution, target: Stand): void {
  const { stage } = task;
  if (stage === 'penetration' || stage === 'check') judge(tx, task, target);
  else tx.next({ ...task, type: 'attack', stage: NEXT[stage] });
}

const KINDS: Record<Occasion, Fire['kind']> = {
  fire: 'fire',
  held: 'fire',
  overwatch: 'opportunity',
  early: 'opportunity',
  close: 'assault',
};

export const attackProcedures: Procedures<'attack'> = {
  attack: {
    run(tx, task) {
      const { position } = tx;
      const { attack, stage } = task;
      const target = position.stand(attack.target);
      if (!target || is(target, 'knocked-out')) return;
      const pools = poolsOf(position, task).map((each) => each.pool);
      if (stage === 'check')
        tx.roll(target.side, task, [
          fireCheckPool(position, target, infantryHits(task), attack.occasion === 'close'),
        ]);
      else if (pools.some(({ count }) => count > 0)) tx.roll(attack.side, task, pools);
      else goOn(tx, { ...task, rolled: [...task.rolled, ...readAll(pools, []).rolls] }, target);
    },
    fire(_, { stage, attack }) {
      if (stage !== 'hit') return undefined;
      const { side, occasion, target } = attack;
      return { kind: KINDS[occasion], side, firers: firersOf(attack), targets: [target] };
    },
    rolled(tx, task, pools, faces) {
      const { attack, stage } = task;
      const target = tx.position.stand(attack.target);
      if (!target) return;
      const { rolls, made } = readAll(pools, faces);
      const next = {
        ...task,
        hits: [...task.hits],
        blunted: attack.shots.map((_, shot) => task.blunted[shot] ?? 0),
        rolled: [...task.rolled, ...rolls],
      };
      if (stage === 'check') {
        const source = attack.occasion === 'close' ? undefined : 'fire';
        finish(tx, next, settleCheck(tx, target, !!made[0], infantryHits(task) > 0, source));
        return;
      }
      poolsOf(tx.position, task).forEach(({ shot }, index) => {
        const count = made[index] ?? 0;
        if (stage === 'hit') next.hits[shot] = count;
        if (stage === 'save') next.hits[shot] = (task.hits[shot] ?? 0) - count;
        if (stage === 'reactive') next.blunted[shot] = count;
      });
      if (stage === 'hit')
        attack.shots.forEach((shot, index) => drainMissiles(tx, shot, faces[index] ?? []));
      goOn(tx, next, target);
    },
  },
};
