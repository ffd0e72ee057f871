import { awaited } from '../../../../engine/rules/reserves.ts';
import { resultOf, type Moment, type Standing } from '../../../../engine/rules/victory.ts';
import type { Reserve } from '../../../../schema/scenario.ts';
import type { ToiPosition } from '../position.ts';
import type { ToiTransaction } from '../transaction.ts';

/** The side's units still to come, from the scenario and from cards. */
export function reservesOf({ scenario, state, flow }: ToiPosition, side: string): Reserve[] {
  return awaited(scenario, state, side, [...(scenario.reserves ?? []), ...flow.called]);
}

export const lossesOf = ({ state }: ToiPosition, side: string): number =>
  state.lost.filter((unit) => unit.side === side).length;

function standingOf(position: ToiPosition): Standing {
  return {
    survives: (side) =>
      position.unitsOf(side).some((unit) => !position.isEquipment(unit)) ||
      reservesOf(position, side).length > 0,
    losses: (side) => lossesOf(position, side),
  };
}

export function endIfWon(tx: ToiTransaction, moment: Moment): boolean {
  const { position } = tx;
  const { board, grid, state } = position;
  const result = resultOf(board.setup, grid, state, standingOf(position), moment);
  if (result) tx.emit({ type: 'ended', result });
  return result !== undefined;
}
