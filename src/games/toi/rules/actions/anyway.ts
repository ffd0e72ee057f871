// Moves, attacks and skips that a group or its GM allows against the rules.
import type { Form } from '../../../../engine/forms/form.ts';
import { activate } from '../movement/movement.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';
import { refuseStay } from '../movement/terrain-costs.ts';
import type { ToiTask } from '../tasks.ts';
import { revealDetected } from '../combat/concealment.ts';
import { fillAttack, openFire } from '../combat/firing.ts';
import { offerOpFire } from '../combat/op-fire.ts';
import { enter } from '../movement/stepping.ts';
import type { ToiOrder, ToiTransaction } from '../transaction.ts';

/** In its own side's action turn it is one of the turn's actions. At any other time it is free. */
function takesAction(tx: ToiTransaction, unit: ToiUnit): boolean {
  if (tx.agenda[0]?.type !== 'action-turn' || tx.position.flow.side !== unit.side) return false;
  tx.agenda[0] = { type: 'end-action' };
  return true;
}

/** As an action it is an advance, and draws op fire where it ends. */
export function moveAnyway(tx: ToiTransaction, id: string, hex: number): void {
  const unit = tx.position.unit(id);
  if (!unit || refuseStay(tx.position, unit, hex)) return;
  if (takesAction(tx, unit)) {
    const ended = { moved: true, halted: true, safeHex: hex };
    tx.setFlow({ activation: { ...activate(unit, 'advance'), ...ended } });
    tx.next({ type: 'activation' });
    offerOpFire(tx, unit);
  } else if (tx.position.flow.activation?.unit === id) tx.setActivation({ safeHex: hex });
  enter(tx, id, hex);
  revealDetected(tx);
}

export function attackAnyway(
  position: ToiPosition,
  form: Form,
  attacker: ToiUnit,
  target: ToiUnit,
): ToiOrder | undefined {
  const attack = fillAttack(position, form, {
    attacker,
    aim: { hex: target.hex, unit: target },
    mode: 'concentrated-fire',
    suppressive: false,
    waived: true,
  });
  if (!attack) return undefined;
  return (tx) => {
    takesAction(tx, attacker);
    openFire(tx, attack);
  };
}

/** Most decisions can simply go unmade. A skipped action turn is a pass, and a skipped move ends where it is. */
export function skip(tx: ToiTransaction, task: ToiTask): void {
  const { flow } = tx.position;
  if (task.type === 'action-turn') {
    tx.setFlow({ finished: [...flow.finished, flow.side] });
    tx.next({ type: 'action-turn' });
  } else if (task.type === 'activation') {
    tx.fatigue(flow.activation?.unit ?? '');
    tx.next(task);
  }
}
