import type { Fft2Position } from '../rules/position.ts';
import { lineBetween, type Line } from '../rules/sight/sight.ts';

/** A kind of line, as a small number. Lines of one kind give the same odds. */
export type LineKind = number;
export const BLOCKED: LineKind = 1;
export const OPEN: LineKind = 2;

/** The most bytes that one table keeps, which only a very large map reaches. */
const ROOM = 1 << 24;

/** The lines of sight over a map's bare ground, each traced when it is first asked for. */
export class Sightlines {
  private readonly lines: Line[] = [{}, {}, {}];
  private readonly outward = new Map<number, Uint8Array>();
  private readonly inward = new Map<number, Uint8Array>();

  constructor(private readonly bare: Fft2Position) {}

  kindOf(line: Line | undefined): LineKind {
    if (!line) return BLOCKED;
    const known = this.lines.findIndex(
      ({ shelter, smoke }, kind) =>
        kind >= OPEN && shelter === line.shelter && smoke === line.smoke,
    );
    return known < 0 ? this.lines.push(line) - 1 : known;
  }

  line(kind: LineKind): Line {
    return this.lines[kind] ?? {};
  }

  private row(table: Map<number, Uint8Array>, hex: number): Uint8Array {
    const { size } = this.bare.grid;
    let row = table.get(hex);
    if (!row) {
      if (table.size * size > ROOM) table.clear();
      table.set(hex, (row = new Uint8Array(size)));
    }
    return row;
  }

  /** Quickest when `from` is the same for many calls. */
  from(from: number, to: number): LineKind {
    const row = this.row(this.outward, from);
    return (row[to] ||= this.kindOf(lineBetween(this.bare, from, to)));
  }

  /** The same, when `to` is. */
  to(from: number, to: number): LineKind {
    const row = this.row(this.inward, to);
    return (row[from] ||= this.kindOf(lineBetween(this.bare, from, to)));
  }
}
