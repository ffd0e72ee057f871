import type { State, UnitOf } from '../../src/engine/battle/state.ts';
import type { Board } from '../../src/engine/rules/board.ts';
import { Position } from '../../src/engine/rules/position.ts';
import type { RuleBook } from '../../src/engine/rules/rule-book.ts';
import type { Text } from '../../src/text/text.ts';
import type { DuelTables } from './schema.ts';

export interface DuelTypes {
  flow: { side: string };
  task: { type: 'turn' } | { type: 'order' } | { type: 'shot'; unit: string; target: string };
  unitData: { hits: number };
  standingOrders: never;
}

export type Tank = UnitOf<DuelTypes>;
type DuelBoard = Board<RuleBook<DuelTables>>;

export class DuelPosition extends Position<DuelTypes, DuelBoard> {
  constructor(board: DuelBoard, state: State) {
    super(board, state, { side: '' });
  }

  name({ id }: Tank): Text {
    return id;
  }

  groupOf(): undefined {
    return undefined;
  }

  typeOf({ pieces }: Tank): DuelTables['units'][number] {
    const type = this.book.row('units', pieces[0]);
    if (!type) throw new Error(`The rules data lacks ${pieces.join()}.`);
    return type;
  }

  steps({ hex }: Tank): number[] {
    return this.grid.neighbours(hex).filter((each) => this.unitsIn(each).length === 0);
  }

  targets(tank: Tank): Tank[] {
    const { range } = this.typeOf(tank);
    return this.enemiesOf(tank.side).filter(
      ({ hex }) => this.grid.distance(tank.hex, hex) <= range,
    );
  }
}
