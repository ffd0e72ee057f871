// Moves and attacks that a group or its GM allows against the rules.
import type { Form } from '../../../../engine/forms/form.ts';
import { directionTo } from '../movement/facing.ts';
import { refuseStay } from '../movement/terrain-costs.ts';
import type { Position, Stand } from '../position.ts';
import { Gunner } from '../combat/targeting.ts';
import type { Fft2Task } from '../tasks.ts';
import { fillAttackOn } from '../combat/firing.ts';
import { revealHolders } from '../forces/deployment.ts';
import { engage, offerOverwatch } from '../movement/stepping.ts';
import type { Deed, Turn } from '../turn.ts';

/** In its own Movement Phase the stand has moved, and may draw overwatch or close combat where it ends. */
export function moveAnyway(turn: Turn, id: string, hex: number): void {
  const { position, play } = turn;
  const stand = position.stand(id);
  if (!stand) return;
  if (refuseStay(position, stand, hex)) {
    // The hex was free in the mover's view.
    revealHolders(turn, stand.side, hex);
    return;
  }
  turn.face(stand, directionTo(position.grid, stand.hex, hex));
  play.emit({ type: 'unit-moved', id, hex });
  turn.spot(id);
  if (play.agenda[0]?.type !== 'movement' || position.flow.side !== stand.side) return;
  turn.mark(id, 'moved');
  play.unmark(id, 'overwatch', 'hold-fire');
  engage(turn, id);
  if (turn.position.stand(id)?.markers.includes('spotted')) offerOverwatch(turn, stand);
}

/** It is rolled as in a Fire Phase, and takes effect at once unless other fire is simultaneous with it. */
export function attackAnyway(
  position: Position,
  form: Form,
  firer: Stand,
  target: Stand,
): Deed | undefined {
  const gunner = new Gunner(position, firer, 'fire', [], true);
  form.refuse(gunner.refuse(target));
  const deed = form.refused ? undefined : fillAttackOn(gunner, form, target);
  if (!deed) return undefined;
  return (turn) => {
    const waiting = turn.play.agenda[0] as Fft2Task | undefined;
    const joins = waiting?.type === 'fire' && !['overwatch', 'early'].includes(waiting.occasion);
    if (!joins) turn.play.next({ type: 'aftermath' });
    deed(turn);
  };
}
