// Moves and attacks that a group or its GM allows against the rules.
import type { Form } from '../../../../engine/forms/form.ts';
import { fillAttackOn } from '../combat/firing.ts';
import { isOverwatch } from '../combat/readiness.ts';
import { TargetFinder } from '../combat/targeting.ts';
import { revealHolders } from '../forces/deployment.ts';
import { directionTo } from '../movement/facing.ts';
import { engage, offerOverwatch } from '../movement/stepping.ts';
import { refuseStay } from '../movement/terrain-costs.ts';
import type { Fft2Position, Stand } from '../position.ts';
import type { Fft2Order, Fft2Transaction } from '../transaction.ts';

/** In its own Movement Phase the stand has moved, and may draw overwatch or close combat where it ends. */
export function moveAnyway(tx: Fft2Transaction, id: string, hex: number): void {
  const { position } = tx;
  const stand = position.stand(id);
  if (!stand) return;
  if (refuseStay(position, stand, hex)) {
    // The hex was free in the mover's view.
    revealHolders(tx, stand.side, hex);
    return;
  }
  tx.face(stand, directionTo(position.grid, stand.hex, hex));
  tx.emit({ type: 'unit-moved', id, hex });
  tx.spot(id);
  if (tx.agenda[0]?.type !== 'movement' || position.flow.side !== stand.side) return;
  tx.mark(id, 'moved');
  tx.unmark(id, 'overwatch', 'hold-fire');
  engage(tx, id);
  if (tx.position.stand(id)?.markers.includes('spotted')) offerOverwatch(tx, stand);
}

/** It is rolled as in a Fire Phase, and takes effect at once unless other fire is simultaneous with it. */
export function attackAnyway(
  position: Fft2Position,
  form: Form,
  firer: Stand,
  target: Stand,
): Fft2Order | undefined {
  const finder = new TargetFinder(position, firer, 'fire', [], true);
  form.refuse(finder.refuse(target));
  if (form.refused) return undefined;
  const order = fillAttackOn(finder, form, target);
  return (tx) => {
    const waiting = tx.agenda[0];
    const joins = waiting?.type === 'fire' && !isOverwatch(waiting.occasion);
    if (!joins) tx.next({ type: 'aftermath' });
    order(tx);
  };
}
