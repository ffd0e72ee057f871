import { branch, type Branch } from '../../../../engine/forms/questions.ts';
import { msg } from '../../../../text/messages.ts';
import { rowText } from '../../../../text/text.ts';
import { directionTo, facingOf, inFront } from './facing.ts';
import { pool } from '../combat/modifiers.ts';
import { refuseStack } from './terrain-costs.ts';
import { is, noteOf, onMap, type Position, type Stand } from '../position.ts';
import { readAll, standQuestion, type Deed, type Procedures } from '../turn.ts';

/** Rulebook 12.9: the nearest spotted enemy that has driven from the stand's front to its flank. */
function outflanker(position: Position, stand: Stand): Stand | undefined {
  if (!onMap(stand) || is(stand, 'stuck') || facingOf(position, stand) === undefined)
    return undefined;
  const distance = ({ hex }: Stand): number => position.grid.distance(stand.hex, hex);
  return position
    .enemiesOf(stand.side)
    .filter(
      (enemy) =>
        enemy.side === position.flow.side && is(enemy, 'spotted') && noteOf(enemy, 'from') > 0,
    )
    .filter(
      (enemy) =>
        inFront(position, stand, noteOf(enemy, 'from') - 1) && !inFront(position, stand, enemy.hex),
    )
    .sort((a, b) => distance(a) - distance(b))[0];
}

const pivoters = (position: Position, side: string): Stand[] =>
  position.standsOf(side).filter((stand) => outflanker(position, stand));

function stuckOn({ board, book }: Position, hex: number): number {
  return (board.terrain(hex).stuckUpTo ?? book.row('terrain', 'swamp')?.stuckUpTo ?? 0) + 1;
}

function stuckBeside(position: Position, { hex, side }: Stand): Stand | undefined {
  const near = [hex, ...position.grid.neighbours(hex)].flatMap((each) => position.standsIn(each));
  return near.find((stand) => stand.side === side && is(stand, 'stuck'));
}

function isRescuing(position: Position, stand: Stand): boolean {
  return (
    onMap(stand) &&
    position.has(stand, 'recovery') &&
    !is(stand, 'stuck') &&
    !!stuckBeside(position, stand)
  );
}

/** The next stand that has entered a swamp, or gone to another's rescue. */
function wading(position: Position, side: string): Stand | undefined {
  return position.standsOf(side).find((stand) => noteOf(stand, 'bog') > 0);
}

export const afterMovementProcedures: Procedures<'pivot' | 'rescue' | 'swamp' | 'recover'> = {
  pivot: {
    run(turn, task) {
      if (pivoters(turn.position, task.side).length > 0) turn.play.ask(task.side, task);
    },
    decide(position, { side }, form) {
      const stands = pivoters(position, side);
      form.title = rowText('sequence', 'pivot');
      const turning =
        (chosen: Stand[]): Deed =>
        (turn) => {
          for (const stand of chosen)
            turn.face(
              stand,
              directionTo(position.grid, stand.hex, outflanker(position, stand)?.hex ?? stand.hex),
            );
        };
      const some: Branch<Deed> = {
        id: 'some',
        label: msg('fft2.button.pivot-some'),
        fill: () => {
          const chosen = form.many(
            standQuestion(position, 'units', msg('fft2.ask.pivot'), () => stands),
          );
          form.confirm = msg('fft2.button.pivot', { count: chosen.length });
          return turning(chosen);
        },
      };
      const all: Branch<Deed> = {
        id: 'all',
        label: msg('fft2.button.pivot-all'),
        fill: () => turning(stands),
      };
      return branch(form, 'play', '', [some, all], some);
    },
  },

  /** A recovery vehicle beside a stuck stand must first roll as if it had entered the swamp. */
  rescue: {
    run(turn) {
      const { position } = turn;
      for (const stand of position
        .standsOf(position.flow.side)
        .filter((each) => isRescuing(position, each))) {
        turn.setData(stand.id, { bog: noteOf(stand, 'bog') || stand.hex + 1 });
      }
    },
  },

  /** Rulebook 7.12. */
  swamp: {
    run(turn, task) {
      const { position } = turn;
      const stand = wading(position, task.side);
      if (stand)
        turn.play.roll(task.side, task, [
          pool(
            'swamp',
            msg('fft2.gets-through'),
            'white',
            1,
            stuckOn(position, noteOf(stand, 'bog') - 1),
          ),
        ]);
    },
    rolled(turn, task, pools, faces) {
      const { position } = turn;
      const stand = wading(position, task.side);
      if (!stand) return;
      const { rolls, made } = readAll(pools, faces);
      const bog = noteOf(stand, 'bog') - 1;
      turn.setData(stand.id, { bog: 0 });
      turn.play.next(task);
      turn.show(
        {
          title: msg('fft2.swamp', { unit: position.name(stand) }),
          pools: rolls,
          results: [made[0] ? msg('fft2.gets-through') : rowText('markers', 'stuck')],
        },
        [stand],
      );
      if (made[0]) {
        if (isRescuing(position, stand)) turn.play.next({ type: 'recover', unit: stand.id });
        return;
      }
      turn.mark(stand.id, 'stuck');
      if (bog === stand.hex || refuseStack(position, stand, bog)) return;
      turn.play.emit({ type: 'unit-moved', id: stand.id, hex: bog });
      turn.setData(stand.id, { engaged: 0 });
    },
  },

  recover: {
    run(turn, task) {
      const stand = turn.position.stand(task.unit);
      const fails = turn.position.book.constant('recovery-up-to') + 1;
      if (stand)
        turn.play.roll(stand.side, task, [
          { ...pool('recovery', msg('fft2.stays-stuck'), 'red', 1, fails), means: 'harm' },
        ]);
    },
    rolled(turn, { unit }, pools, faces) {
      const { position } = turn;
      const rescuer = position.stand(unit);
      const stuck = rescuer && stuckBeside(position, rescuer);
      if (!stuck) return;
      const { rolls, made } = readAll(pools, faces);
      const title = msg('fft2.recovery', { unit: position.name(stuck) });
      turn.show(
        { title, pools: rolls, results: [msg(made[0] ? 'fft2.stays-stuck' : 'fft2.freed')] },
        [stuck, rescuer],
      );
      if (made[0]) return;
      const freed = msg('modifier.of', { unit: position.name(stuck), what: msg('fft2.freed') });
      turn.tellEnemy(freed, stuck, rescuer);
      turn.play.unmark(stuck.id, 'stuck');
      for (const { id, hex } of [stuck, rescuer])
        if (position.board.terrain(hex).stuckUpTo) turn.setData(id, { recovered: 1 });
    },
  },
};
