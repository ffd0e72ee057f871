import { html, nothing } from 'lit-html';
import type { Objective, Scenario } from '../../schema/scenario.ts';
import { msg, type Text } from '../../text/text.ts';
import { featureSvg } from '../../ui/art/features.ts';
import { svgUrl } from '../../ui/art/url.ts';
import type { Shape } from '../../ui/shapes.ts';
import { patched } from '../model/basics.ts';
import { addFeature, clearFeatures, setObjective } from '../model/ground.ts';
import type { MenuItem } from '../model/palette.ts';
import { nationChoices, rowsView } from '../views/rows.ts';
import { aimAt, pick, Tool, type Pointer, type Stroke } from './tool.ts';

/** The kinds of feature that arise during a battle. They come last in the palette. */
const BATTLE_DEBRIS = ['smoke', 'wreck', 'marker'];

/** A tool that puts something in single hexes. */
abstract class StampTool extends Tool {
  /** `first` is the hex that was pressed, before any drag. */
  protected abstract stamp(hex: string, erase: boolean, first: boolean): Scenario;

  override press(pointer: Pointer): Stroke {
    const { doc } = this;
    return this.sweep(pointer, (hex, gesture) =>
      doc.edit(this.stamp(doc.grid.name(hex), pointer.erase, hex === pointer.hex), gesture),
    );
  }

  override aim({ hex, erase }: Pointer): Shape[] {
    return [aimAt(this.doc.geometry, [hex], erase)];
  }
}

export class FeaturesTool extends StampTool {
  readonly id = 'features';
  override readonly parts = ['features'] as const;

  private get choices(): MenuItem[] {
    const { palette } = this.doc;
    const isLeft = (id: string) =>
      Number(BATTLE_DEBRIS.includes(palette.row('features', id)?.kind ?? ''));
    return palette
      .choices('features', ({ kind }) => kind !== 'road')
      .sort((a, b) => isLeft(a.id) - isLeft(b.id));
  }

  protected stamp(hex: string, erase: boolean, first: boolean): Scenario {
    const { scenario, palette } = this.doc;
    if (erase) return clearFeatures(scenario, hex, palette.isRoad);
    const feature = pick(this.choices, this.chosen);
    const limit = first ? (palette.row('features', feature)?.limit ?? 1) : 1;
    return addFeature(scenario, feature, hex, limit);
  }

  panel(): unknown {
    const { f, choices, chosen } = this;
    const kinds = { table: 'features', choices, swatch: (art: string) => svgUrl(featureSvg(art)) };
    return this.kindsView(kinds, pick(choices, chosen), f.line(this.eraser()));
  }
}

type Worth = Omit<Objective, 'hex'>;

export class ObjectivesTool extends StampTool {
  readonly id = 'objectives';
  override readonly parts = ['objectives'] as const;
  private worth: Worth = { command: 0, points: 1 };

  protected stamp(hex: string, erase: boolean): Scenario {
    return setObjective(this.doc.scenario, hex, erase ? undefined : this.worth);
  }

  private worthView(worth: Worth, set: (changes: Partial<Worth>) => void): unknown {
    const { f, doc } = this;
    const count = (field: 'command' | 'points', label: Text) =>
      f.number(label, worth[field], [0, 99], (value = 0) => set({ [field]: value }));
    const choose = (id: string) => set({ nation: id || undefined });
    const [only, anyone] = [msg('editor.objectives.only'), msg('editor.objectives.anyone')];
    const commanded = [
      count('command', msg('editor.objectives.command')),
      f.select(only, worth.nation, nationChoices(doc), choose, anyone),
    ];
    return f.line(
      count('points', msg('editor.points')),
      doc.palette.hasCards ? commanded : nothing,
    );
  }

  panel(): unknown {
    const { f, doc } = this;
    return [
      this.worthView(this.worth, (changes) =>
        this.take(() => (this.worth = patched(this.worth, changes))),
      ),
      f.line(this.eraser()),
      rowsView(doc, {
        part: 'objectives',
        fields: (row, set) => html`<b>${row.hex}</b>${this.worthView(row, set)}`,
      }),
    ];
  }
}
