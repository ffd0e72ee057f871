import type { Question } from '../../../engine/forms/form.ts';
import type { Transaction } from '../../../engine/battle/transaction.ts';
import type { ProceduresOf } from '../../../engine/rules/bind-rules.ts';
import type { UnitState } from '../../../engine/battle/state.ts';
import { msg, type MessageKey } from '../../../text/messages.ts';
import type { Message, Text } from '../../../text/text.ts';
import type { Board } from './board.ts';
import { publicName, unitName } from './display/names.ts';
import { isConcealed, Position } from './position.ts';
import type { Activation, Flow, ToiTask } from './tasks.ts';
import { groupOf } from './forces/unit-faults.ts';

export type Deed = (turn: Turn) => void;

export type Procedures<K extends ToiTask['type']> = ProceduresOf<ToiTask, K, Position, Turn>;

export function unitQuestion(
  position: Position,
  field: string,
  ask: Text,
  among: () => readonly UnitState[],
): Question<UnitState> {
  const look = (unit: UnitState) => ({ label: unitName(position, unit), unit: unit.id });
  return { field, ask, by: 'unit', among, value: ({ id }) => id, look };
}

/** The changes that the game's procedures make, in the game's own words. */
export class Turn {
  private last?: Position;

  constructor(
    private readonly board: Board,
    readonly play: Transaction<ToiTask>,
  ) {}

  get position(): Position {
    if (this.last?.state !== this.play.state) this.last = new Position(this.board, this.play.state);
    return this.last;
  }

  setFlow(changes: Partial<Flow>): void {
    this.play.emit({ type: 'flow-set', flow: { ...this.position.flow, ...changes } });
  }

  setActivation(changes: Partial<Activation>): void {
    const { activation } = this.position.flow;
    if (activation) this.setFlow({ activation: { ...activation, ...changes } });
  }

  /** A log line about one unit. */
  tell(key: MessageKey, id: string, args?: Message['args']): void {
    const unit = this.position.unit(id);
    if (unit) this.play.note(msg(key, { unit: publicName(this.position, unit), ...args }));
  }

  /** It replaces any marker of the same group. */
  mark(id: string, marker: string): void {
    const group = groupOf(this.position, marker);
    const stays = (other: string): boolean => !group || groupOf(this.position, other) !== group;
    this.play.change(id, ({ markers }) =>
      markers.includes(marker) ? {} : { markers: [...markers.filter(stays), marker] },
    );
  }

  fatigue(id: string): void {
    this.mark(id, 'fatigued');
  }

  /** Takes the unit out of any fortification, and seizes an enemy gun left in the new hex. */
  place(id: string, hex: number): void {
    const unit = this.position.unit(id);
    if (!unit) return;
    this.play.unmark(id, this.position.shelter(unit)?.marker);
    this.play.emit({ type: 'unit-moved', id, hex });
    if (this.position.isEquipment(unit) || this.position.enemiesIn(hex, unit.side).length > 0)
      return;
    for (const gun of this.position.unitsIn(hex).filter(({ side }) => side !== unit.side)) {
      this.play.change(gun.id, () => ({ side: unit.side, nation: unit.nation }));
      this.tell('log.seized', gun.id);
    }
  }

  /** Passengers are lost with their vehicle (recalled). */
  destroy(id: string): void {
    const unit = this.position.unit(id);
    if (!unit) return;
    for (const passenger of this.position.passengers(unit)) {
      this.tell('log.lost-aboard', passenger.id);
      this.destroy(passenger.id);
    }
    this.play.emit({ type: 'unit-lost', id });
  }

  reveal(id: string): void {
    const unit = this.position.unit(id);
    if (!unit || !isConcealed(unit)) return;
    this.play.unmark(id, 'concealed');
    const text = msg('log.revealed', { unit: unitName(this.position, unit) });
    this.play.emit({ type: 'revealed', text });
  }

  removeFeature(hex: number, id: string): void {
    const features = this.play.state.features.filter((f) => f.hex === hex && f.feature !== id);
    this.play.emit({ type: 'features-set', hex, features });
  }
}
