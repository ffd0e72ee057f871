import { branch, type Branch } from '../../../../engine/forms/questions.ts';
import { ticks } from '../../../../engine/movement/roads.ts';
import { fillRoute } from '../../../../engine/movement/routes.ts';
import { NO_HEX } from '../../../../hex/grid.ts';
import { msg } from '../../../../text/messages.ts';
import { directionTo, facingOf } from './facing.ts';
import { allowanceOf, halfMove, ticksLeft } from './allowance.ts';
import { Mover } from './movement.ts';
import { is, noteOf, type Position, type Stand } from '../position.ts';
import type { Fft2Task } from '../tasks.ts';
import { fillDirection } from '../artillery/salvo.ts';
import type { Deed, Procedures, Turn } from '../turn.ts';

type Step = Extract<Fft2Task, { type: 'step' }>;

/** Rulebook 12.6: overwatch in a side's own turn, at a stand that scoots, costs it its Fire Phase. */
export function offerOverwatch(turn: Turn, { id, side }: Stand): void {
  turn.play.next(
    ...turn.position.otherSides(side).map((other): Fft2Task => ({
      type: 'fire',
      side: other,
      occasion: other === turn.position.flow.side ? 'early' : 'overwatch',
      mover: id,
    })),
  );
}

/** Rulebook 7.12: a stand that bogs down does so at the swamp hex nearest to half its move. */
function bogAt(position: Position, stand: Stand, hex: number, onRoad: boolean): number {
  const soft =
    position.board.terrain(hex).stuckUpTo && !onRoad && position.profile(stand).moveClass !== 'leg';
  const leaving = noteOf(stand, 'recovered') > 0 && !onRoad ? stand.hex + 1 : 0;
  const known = noteOf(stand, 'bog') || leaving;
  return soft && (known === 0 || 2 * noteOf(stand, 'spent') < allowanceOf(position, stand))
    ? hex + 1
    : known;
}

function enter(turn: Turn, stand: Stand, hex: number, cost: number, { gear, scoot }: Step): void {
  const { position } = turn;
  const { grid, board } = position;
  if (!scoot) {
    turn.setData(stand.id, {
      from: noteOf(stand, 'from') || stand.hex + 1,
      spent: noteOf(stand, 'spent') + cost,
      travelled: noteOf(stand, 'travelled') + cost,
    });
  }
  const bog = bogAt(position, stand, hex, !!board.roadBetween(stand.hex, hex));
  turn.setData(stand.id, { bog, recovered: 0, waited: 0 });
  // A scoot begins by backing out, so the stand keeps its front to the enemy.
  if (gear !== 'reverse' && scoot !== 'first') turn.face(stand, directionTo(grid, stand.hex, hex));
  turn.mark(stand.id, 'moved');
  for (const { id } of [stand, ...position.passengers(stand)]) {
    turn.play.unmark(id, 'overwatch', 'hold-fire');
    if (gear === 'strategic') turn.mark(id, 'strategic');
  }
  turn.play.emit({ type: 'unit-moved', id: stand.id, hex });
}

/** Rulebook 16.2: it halts, and keeps at most six inches of its move for afterwards. */
export function engage(turn: Turn, id: string): boolean {
  const { position } = turn;
  const stand = position.stand(id);
  if (!stand || position.enemiesBeside(stand.hex, stand.side).length === 0) return false;
  const kept = Math.min(
    ticksLeft(position, stand),
    ticks(position.book.constant('close-combat-movement')),
  );
  turn.setData(id, { engaged: 1, spent: allowanceOf(position, stand) - kept });
  turn.tell('fft2.log.engages', stand);
  return true;
}

function scootOf(position: Position, stand: Stand): Mover {
  return new Mover(position, stand, 'forward', halfMove(position, stand));
}

export const steppingProcedures: Procedures<'step' | 'follow' | 'scoot'> = {
  /** One hex at a time, on the true position: an unspotted enemy interrupts a move, and never refuses it. */
  step: {
    run(turn, task) {
      const { position } = turn;
      const {
        unit,
        path: [hex = NO_HEX, ...rest],
        gear,
        facing,
        scoot,
      } = task;
      const stand = position.stand(unit);
      if (!stand || hex === NO_HEX) return;
      const mover = scoot ? scootOf(position, stand) : new Mover(position, stand, gear);
      const cost =
        mover.refuse() ??
        (position.grid.distance(stand.hex, hex) === 1 ? mover.stepCost(stand.hex, hex) : Infinity);
      if (typeof cost !== 'number' || cost > mover.left) {
        // Rulebook 10.2: an enemy that bars the next hex is beside the stand, and so is found.
        turn.spot(unit);
        if (typeof cost !== 'number')
          turn.play.emit({
            type: 'note',
            only: stand.side,
            text: msg('fft2.log.stops', { unit: position.name(stand), why: cost.text }),
          });
        turn.play.emit({ type: 'revealed', only: stand.side });
        return;
      }
      enter(turn, stand, hex, cost, task);
      turn.spot(unit);
      const halted = engage(turn, unit);
      if (!halted && rest.length > 0)
        turn.play.next({ ...task, path: rest, ...(scoot && { scoot: 'rest' }) });
      else if (facing !== undefined) turn.face(stand, facing);
      if (scoot !== 'first' && is(turn.position.stand(unit) ?? stand, 'spotted'))
        offerOverwatch(turn, stand);
    },
  },

  /** In a company's move, each stand goes as near to its place as it can. */
  follow: {
    run(turn, { unit, toward, gear, facing, via }) {
      const view = turn.viewFor(turn.position.stand(unit)?.side ?? '');
      const stand = view.stand(unit);
      if (!stand) return;
      const gap = (hex: number): number => view.grid.distance(hex, toward);
      const own = new Mover(view, stand, gear);
      const mover = own.refuse() ? new Mover(view, stand) : own;
      const [best] = [...mover.routes(via)]
        .filter(([hex]) => gap(hex) < gap(stand.hex) && (hex === toward || !mover.halts(hex)))
        .sort(([a, one], [b, other]) => gap(a) - gap(b) || one.cost - other.cost);
      if (best)
        turn.play.next({ type: 'step', unit, path: best[1].path, gear: mover.gear, facing });
    },
  },

  /** Rulebook 12.7. */
  scoot: {
    run(turn, task) {
      const stand = turn.position.stand(task.unit);
      if (stand) turn.play.ask(stand.side, task);
    },
    decide(position, { unit }, form) {
      const stand = position.stand(unit);
      if (!stand) return undefined;
      form.title = msg('fft2.scoots', { unit: position.name(stand) });
      form.subject = unit;
      const mover = scootOf(position, stand);
      const move: Branch<Deed> = {
        id: 'move',
        label: msg('step.move'),
        fill: () => {
          const facing =
            facingOf(position, stand) === undefined
              ? undefined
              : fillDirection(position, form, 'facing', 'travel');
          const path = fillRoute(form, position.grid, mover)?.path;
          return (
            path &&
            ((turn) =>
              turn.play.next({ type: 'step', unit, path, gear: 'forward', facing, scoot: 'first' }))
          );
        },
      };
      const stay: Branch<Deed> = {
        id: 'stay',
        label: msg('fft2.then.stay'),
        fill: () => () => undefined,
      };
      return branch(form, 'action', '', [move, stay], move);
    },
  },
};
