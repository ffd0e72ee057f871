import { html } from 'lit-html';
import type { Scenario } from '../../schema/scenario.ts';
import { msg, type Text } from '../../text/text.ts';
import type { Shape } from '../../ui/shapes.ts';
import { marked } from '../model/basics.ts';
import type { Part } from '../model/locate.ts';
import { BrushTool } from './brush.ts';
import { namedArea, type Pointer, type Stroke } from './tool.ts';

/** How many of a row's hexes are listed by name. */
const NAMED = 8;

export const changed = <T>(rows: readonly T[], index: number, changes: Partial<T>): T[] =>
  rows.map((row, at) => (at === index ? { ...row, ...changes } : row));

/** A tool whose rows each have some hexes, which are painted on the map one row at a time. */
export abstract class HexListTool extends BrushTool {
  protected painting?: number;

  /** Nothing for a row that takes no hexes, or is gone. */
  protected abstract hexesOf(row: number): string[] | undefined;
  protected abstract withHexes(row: number, hexes: string[]): Scenario;

  private get hexes(): string[] | undefined {
    return this.painting === undefined ? undefined : this.hexesOf(this.painting);
  }

  protected cover(hexes: number[], erase: boolean, gesture: object): void {
    const { doc, painting = 0 } = this;
    const names = doc.grid.names(hexes);
    doc.edit(this.withHexes(painting, marked(this.hexes ?? [], names, !erase)), gesture);
  }

  override press(pointer: Pointer): Stroke | undefined {
    return this.hexes && this.paint(pointer);
  }

  protected paint(pointer: Pointer): Stroke | undefined {
    return super.press(pointer);
  }

  override aim(pointer: Pointer): Shape[] {
    return this.hexes ? super.aim(pointer) : [];
  }

  override marks(): Shape[] {
    const [{ geometry }, hexes] = [this.doc, this.hexes ?? []];
    return [namedArea(geometry, hexes, 'arc'), namedArea(geometry, hexes, 'selected')];
  }

  override cancel(): void {
    this.painting = undefined;
  }

  override reveal(_part: Part, row: number): void {
    this.painting = row;
  }

  protected readonly paintRow = (row: number): void => this.take(() => (this.painting = row));

  protected hexesView(row: number, label: Text): unknown {
    const { f } = this;
    const hexes = this.hexesOf(row) ?? [];
    const pressed = this.painting === row;
    const toggle = () => this.take(() => (this.painting = pressed ? undefined : row));
    const names = hexes.slice(0, NAMED).join(' ');
    return html`${f.line(f.button(label, toggle, { pressed }), f.help(msg('editor.hexes', { names, count: hexes.length, more: Math.max(0, hexes.length - NAMED) })))}
    ${pressed ? this.brushView() : ''}`;
  }
}
