import { OPEN_GROUND } from '../../../tools/compile/index.ts';
import { msg } from '../../text/text.ts';
import { paint } from '../model/ground.ts';
import { levelSwatch, terrainSwatch } from '../views/swatches.ts';
import { BrushTool } from './brush.ts';
import { pick } from './tool.ts';

export class TerrainTool extends BrushTool {
  readonly id = 'terrain';

  /** At first something that will show on open ground. */
  private get terrain(): string {
    const { chosen } = this;
    const isVisible = ({ id }: { id: string }) => id === chosen || id !== OPEN_GROUND;
    return pick(this.doc.palette.choices('terrain', isVisible), chosen);
  }

  protected cover(hexes: number[], erase: boolean, gesture: object): void {
    const terrain = erase ? OPEN_GROUND : this.terrain;
    this.doc.edit(paint(this.doc.scenario, 'terrain', hexes, terrain), gesture);
  }

  panel(): unknown {
    const choices = this.doc.palette.choices('terrain');
    const kinds = { table: 'terrain', choices, swatch: terrainSwatch };
    return [this.brushView(), this.kindsView(kinds, this.terrain)];
  }
}

export class LevelsTool extends BrushTool {
  readonly id = 'levels';
  /** Problems with the map lead to this tab, since the rules limit levels and not terrain. */
  override readonly parts = ['map'] as const;
  private level = 1;

  protected override kindOf(hex: number): unknown {
    return this.doc.scenario.map.levels[hex];
  }

  protected cover(hexes: number[], erase: boolean, gesture: object): void {
    this.doc.edit(paint(this.doc.scenario, 'levels', hexes, erase ? 0 : this.level), gesture);
  }

  panel(): unknown {
    const choices = Array.from({ length: this.doc.palette.topLevel + 1 }, (_, level) => ({
      id: String(level),
      name: msg('editor.levels.level', { level }),
      image: levelSwatch(level),
    }));
    return [
      this.brushView(),
      this.f.palette(msg('editor.levels.tab'), String(this.level), choices, (id) =>
        this.take(() => (this.level = Number(id))),
      ),
    ];
  }
}
