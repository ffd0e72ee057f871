import type { Pool } from '../../../../engine/battle/dice-card.ts';
import type { Fire } from '../../../../engine/game.ts';
import { msg } from '../../../../text/messages.ts';
import type { Text } from '../../../../text/text.ts';
import { pool } from './modifiers.ts';
import { is, noteOf, type Position, type Stand } from '../position.ts';
import { fireCheckPool, hasPassed } from './quality.ts';
import {
  AT_INFANTRY,
  AT_VEHICLES,
  kindNote,
  shotsLeft,
  shotsNote,
  targetNote,
} from './readiness.ts';
import type { Attack, Occasion, Penetration, Resolution, Shot } from '../tasks.ts';
import { withoutSecrets } from '../sight/secrecy.ts';
import { outcomeText, settleCheck } from './checks.ts';
import { readAll, type Procedures, type Turn } from '../turn.ts';

// Rulebook 13.4 to 13.8 and 14.2: hit, save, reactive armor, penetration and the check, on one card.

/** Uses up the shots. Firing gives a stand away, and a spent stand is no longer on overwatch. */
function spend(turn: Turn, { occasion, target }: Attack, shot: Shot): void {
  const firer = turn.position.stand(shot.firer);
  if (!firer) return;
  const { weapons, vehicle } = turn.position.profile(firer);
  const weapon = weapons.find(({ id }) => id === shot.weapon);
  if (!weapon) return;
  const note = shotsNote(weapon, occasion);
  turn.setData(firer.id, {
    [note]: noteOf(firer, note) + shot.cost,
    [kindNote(occasion)]: shot.penetration ? AT_VEHICLES : AT_INFANTRY,
    ...(occasion !== 'close' && { [targetNote(weapon, target)]: 1 }),
    ...(occasion === 'early' && { 'fired-early': 1 }),
  });
  for (const id of [firer.id, firer.carrier ?? '']) {
    turn.mark(id, 'fired');
    turn.spot(id, target);
  }
  const after = turn.position.stand(firer.id) ?? firer;
  const spent = (vehicle ? [weapon] : weapons).every(
    (each) => shotsLeft(turn.position, after, { weapon: each, target, occasion }) === 0,
  );
  if (spent && occasion !== 'close') turn.play.unmark(firer.id, 'overwatch', 'hold-fire');
}

export function launch(turn: Turn, attacks: readonly Attack[]): void {
  for (const attack of attacks) for (const shot of attack.shots) spend(turn, attack, shot);
  turn.setFlow({
    targets: [...new Set([...turn.position.flow.targets, ...attacks.map(({ target }) => target)])],
  });
  turn.play.next(
    ...attacks.map(
      (attack) =>
        ({
          type: 'attack',
          attack,
          stage: 'hit',
          hits: [],
          blunted: [],
          rolled: [],
        }) satisfies Resolution & { type: 'attack' },
    ),
  );
}

/** Rulebook 13.4.7: a limited supply counts shots, and an unlimited one low rolls. */
function drainMissiles(turn: Turn, { firer, weapon }: Shot, faces: readonly number[]): void {
  const { position } = turn;
  const { book } = position;
  const stand = position.stand(firer);
  const supply = stand && position.profile(stand).weapons.find(({ id }) => id === weapon)?.supply;
  if (!stand || !supply) return;
  const limited = supply === 'limited';
  const missiles =
    noteOf(stand, 'missiles') +
    faces.filter((face) => limited || face <= book.constant('missile-low-up-to')).length;
  turn.setData(firer, { missiles });
  if (missiles >= book.constant(limited ? 'limited-missiles' : 'missile-low-rolls'))
    turn.mark(firer, 'out-of-missiles');
}

function penetrating({ book }: Position, hits: number, { dice, shift, text }: Penetration): Pool {
  const [check, kill] = [
    book.constant('penetration-check-on') - shift,
    book.constant('penetration-kill-on') - shift,
  ];
  const modifiers = [
    { id: 'penetration', source: text, amount: hits * dice },
    { id: 'effect', source: msg('fft2.effect', { hits, check, kill }) },
  ];
  // Dice that could do nothing are not rolled.
  return pool(
    'penetration',
    msg('fft2.to-penetrate'),
    'black',
    check > 6 ? 0 : hits * dice,
    check,
    modifiers,
  );
}

/** The pools of a stage, each with the shot that it belongs to. */
function poolsOf(
  position: Position,
  { attack, stage, hits, blunted }: Resolution,
): { shot: number; pool: Pool }[] {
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

const sprayed = ({ attack, hits }: Resolution): number =>
  attack.shots.reduce(
    (sum, { penetration }, index) => sum + (penetration ? 0 : (hits[index] ?? 0)),
    0,
  );

function finish(turn: Turn, { attack, rolled }: Resolution, result: Text): void {
  const card = { title: attack.title, pools: rolled, results: [result] };
  for (const target of turn.position.stands([attack.target]))
    turn.show(withoutSecrets(turn.position, card, target), [target]);
  // Overwatch fire is not simultaneous: a stand that it destroys goes no further.
  if (attack.occasion === 'overwatch' || attack.occasion === 'early')
    turn.play.next({ type: 'aftermath' });
}

/** After the penetration dice: destroyed, untouched, or a check now or when the phase ends. */
function judge(turn: Turn, task: Resolution, target: Stand): void {
  const { position } = turn;
  const { occasion } = task.attack;
  const margin =
    position.book.constant('penetration-kill-on') - position.book.constant('penetration-check-on');
  const through = task.rolled
    .filter(({ id }) => id === 'penetration')
    .flatMap(({ dice, hitOn = 7 }) => dice.map(({ face }) => face - hitOn));
  const hits = sprayed(task);
  if (through.some((by) => by >= margin)) {
    turn.mark(target.id, 'knocked-out');
    finish(turn, task, outcomeText(position, target, 'destroyed'));
  } else if (hits === 0 && through.every((by) => by < 0))
    finish(turn, task, outcomeText(position, target, 'unharmed'));
  else if (occasion !== 'close' && hasPassed(position, target, 'fire')) {
    finish(
      turn,
      task,
      msg('fft2.already-passed', { result: settleCheck(turn, target, true, hits > 0, 'fire') }),
    );
  } else if (occasion === 'overwatch' || occasion === 'early') {
    turn.mark(target.id, 'check');
    turn.setData(target.id, { hits: noteOf(target, 'hits') + hits });
    finish(turn, task, msg('fft2.check-due', { unit: position.name(target) }));
  } else turn.play.next({ ...task, type: 'attack', stage: 'check' });
}

const NEXT = { hit: 'save', save: 'reactive', reactive: 'penetration' } as const;

function goOn(turn: Turn, task: Resolution, target: Stand): void {
  const { stage } = task;
  if (stage === 'penetration' || stage === 'check') judge(turn, task, target);
  else turn.play.next({ ...task, type: 'attack', stage: NEXT[stage] });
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
    run(turn, task) {
      const { position } = turn;
      const { attack, stage } = task;
      const target = position.stand(attack.target);
      if (!target || is(target, 'knocked-out')) return;
      const pools = poolsOf(position, task).map((each) => each.pool);
      if (stage === 'check')
        turn.play.roll(target.side, task, [
          fireCheckPool(position, target, sprayed(task), attack.occasion === 'close'),
        ]);
      else if (pools.some(({ count }) => count > 0)) turn.play.roll(attack.side, task, pools);
      else goOn(turn, { ...task, rolled: [...task.rolled, ...readAll(pools, []).rolls] }, target);
    },
    fire(_, { stage, attack: { side, occasion, shots, target } }) {
      if (stage !== 'hit') return undefined;
      const firers = [...new Set(shots.map(({ firer }) => firer))];
      return { kind: KINDS[occasion], side, firers, targets: [target] };
    },
    rolled(turn, task, pools, faces) {
      const { attack, stage } = task;
      const target = turn.position.stand(attack.target);
      if (!target) return;
      const { rolls, made } = readAll(pools, faces);
      const next = {
        ...task,
        hits: [...task.hits],
        blunted: attack.shots.map((_, shot) => task.blunted[shot] ?? 0),
        rolled: [...task.rolled, ...rolls],
      };
      if (stage === 'check') {
        finish(
          turn,
          next,
          settleCheck(
            turn,
            target,
            (made[0] ?? 0) > 0,
            sprayed(task) > 0,
            attack.occasion === 'close' ? undefined : 'fire',
          ),
        );
        return;
      }
      poolsOf(turn.position, task).forEach(({ shot }, index) => {
        const count = made[index] ?? 0;
        if (stage === 'hit') next.hits[shot] = count;
        if (stage === 'save') next.hits[shot] = (task.hits[shot] ?? 0) - count;
        if (stage === 'reactive') next.blunted[shot] = count;
      });
      if (stage === 'hit')
        attack.shots.forEach((shot, index) => drainMissiles(turn, shot, faces[index] ?? []));
      goOn(turn, next, target);
    },
  },
};
