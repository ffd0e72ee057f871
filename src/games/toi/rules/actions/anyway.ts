// Moves, attacks and skips that a group or its GM allows against the rules.
import type { Form } from '../../../../engine/forms/form.ts';
import type { Task, UnitState } from '../../../../engine/battle/state.ts';
import { activate } from '../movement/movement.ts';
import type { Position } from '../position.ts';
import { refuseStay } from '../movement/terrain-costs.ts';
import type { ToiTask } from '../tasks.ts';
import { revealDetected } from '../combat/concealment.ts';
import { fillAttack, openFire } from '../combat/firing.ts';
import { offerOpFire } from '../combat/op-fire.ts';
import { enter } from '../movement/stepping.ts';
import type { Deed, Turn } from '../turn.ts';

/** In its own side's action turn the deed is one of the turn's actions. At any other time it is free. */
function takesAction({ play, position }: Turn, unit: UnitState): boolean {
  if (play.agenda[0]?.type !== 'action-turn' || position.flow.side !== unit.side) return false;
  play.agenda[0] = { type: 'end-action' };
  return true;
}

/** As an action it is an advance, and draws op fire where it ends. */
export function moveAnyway(turn: Turn, id: string, hex: number): void {
  const unit = turn.position.unit(id);
  if (!unit || refuseStay(turn.position, unit, hex)) return;
  if (takesAction(turn, unit)) {
    const ended = { moved: true, halted: true, safeHex: hex };
    turn.setFlow({ activation: { ...activate(unit, 'advance'), ...ended } });
    turn.play.next({ type: 'activation' });
    offerOpFire(turn, unit);
  } else if (turn.position.flow.activation?.unit === id) turn.setActivation({ safeHex: hex });
  enter(turn, id, hex);
  revealDetected(turn);
}

export function attackAnyway(
  position: Position,
  form: Form,
  attacker: UnitState,
  target: UnitState,
): Deed | undefined {
  const attack = fillAttack(position, form, {
    attacker,
    aim: { hex: target.hex, unit: target },
    mode: 'concentrated-fire',
    suppressive: false,
    waived: true,
  });
  if (!attack) return undefined;
  return (turn) => {
    takesAction(turn, attacker);
    openFire(turn, attack);
  };
}

/** Most decisions can simply go unmade. A skipped action turn is a pass, and a skipped move ends where it is. */
export function skip(turn: Turn, skipped: Task): void {
  const task = skipped as ToiTask;
  const { flow } = turn.position;
  if (task.type === 'action-turn') {
    turn.setFlow({ finished: [...flow.finished, flow.side] });
    turn.play.next({ type: 'action-turn' });
  } else if (task.type === 'activation') {
    turn.fatigue(flow.activation?.unit ?? '');
    turn.play.next(task);
  }
}
