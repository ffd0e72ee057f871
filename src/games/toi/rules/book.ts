import { RuleBook } from '../../../engine/rules/rule-book.ts';
import type { ConstantId, OptionId } from '../schema/ids.ts';
import type { ToiTables, UnitType } from '../schema/tables.ts';

export class Book extends RuleBook<ToiTables, ConstantId, OptionId> {
  private readonly units = new Map(this.rows('units').map((row) => [row.id, row]));

  type(piece = ''): UnitType | undefined {
    return this.units.get(piece);
  }

  types(pieces: readonly string[]): UnitType[] {
    return pieces.map((piece) => this.type(piece)).filter((type) => type !== undefined);
  }

  /** 0 for a vehicle. */
  pegs({ kind }: UnitType): number {
    if (kind === 'heavy-figure') return this.constant('heavy-pegs');
    return kind === 'light-figure' ? 1 : 0;
  }

  pegsOf(pieces: readonly string[]): number {
    return this.types(pieces).reduce((sum, type) => sum + this.pegs(type), 0);
  }
}
