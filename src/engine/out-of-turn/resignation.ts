import { msg } from '../../text/text.ts';
import type { OutOfTurnForm } from '../game.ts';
import type { Setup } from '../setup/rules-data.ts';
import { sideName } from '../setup/sides.ts';

export const RESIGN = 'resign';

/** Ends the battle. Where two or more sides are left, none of them has won it. */
export function resignationOf(setup: Setup): OutOfTurnForm {
  return {
    id: RESIGN,
    label: '',
    fill(_, resigning) {
      const [winner, third] = setup.scenario.sides.filter(({ id }) => id !== resigning);
      const side = sideName(setup, resigning);
      const result =
        winner && !third
          ? {
              winner: winner.id,
              text: msg('victory.resigned-to', { side, winner: sideName(setup, winner.id) }),
            }
          : { text: msg('victory.resigned', { side }) };
      return (tx) => {
        // The end shows every secret, so this cannot be taken back.
        tx.emit({ type: 'revealed' });
        tx.emit({ type: 'ended', result });
      };
    },
  };
}
