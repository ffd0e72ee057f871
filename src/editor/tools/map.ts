import { LIMITS } from '../../../tools/compile/index.ts';
import type { GridShape, Layout } from '../../hex/grid.ts';
import { msg } from '../../text/text.ts';
import { patched } from '../model/basics.ts';
import type { UnitSpec } from '../model/forces.ts';
import { grown, LAYOUTS, reframe, type MapEdge, type NewShape } from '../model/reframe.ts';
import type { OpenDocument } from '../open-document.ts';
import type { Fields } from '../views/fields.ts';
import { layoutSwatch } from '../views/swatches.ts';
import { Tool } from './tool.ts';

const EDGES: MapEdge[] = ['top', 'bottom', 'left', 'right'];

/** Gives the map a new shape, and says so if that cost any units. */
export function reshape(doc: OpenDocument, frame: NewShape): void {
  const before = doc.scenario;
  const after = reframe(before, frame, doc.palette.isRoad);
  doc.edit(after);
  if (before.map.grid.endsWith('r') !== frame.grid.endsWith('r')) {
    // Half the facings of one kind of hex do not exist on the other.
    const fit = <T extends UnitSpec>(unit: T): T => ({
      ...unit,
      markers: doc.validator.fitting(unit),
    });
    const scenario = patched(after, {
      forces: after.forces.map(fit),
      reserves: after.reserves?.map(fit),
    });
    doc.alter(() => (doc.history.now = { ...doc.work, scenario }));
  }
  const count = before.forces.length - after.forces.length;
  if (count > 0) doc.tell(msg('editor.map.cut-off', { count }));
}

/** The fields for the open scenario's columns, rows and layout. */
export function mapShapeView(doc: OpenDocument): unknown {
  const shape = () => doc.scenario.map;
  return shapeView(doc.fields, shape, (next) => reshape(doc, next));
}

export class MapTool extends Tool {
  readonly id = 'map';

  override isOffered(): boolean {
    return !this.doc.context.host.fixed;
  }

  panel(): unknown {
    const { f, doc } = this;
    const step = (edge: MapEdge, lines: number) => {
      const frame = grown(doc.scenario.map, edge, lines);
      const disabled = [frame.columns, frame.rows].some(
        (extent) => extent < 1 || extent > LIMITS.mapExtent,
      );
      return f.button(
        msg(lines > 0 ? 'editor.map.grow' : 'editor.map.shrink', { edge }),
        () => reshape(doc, grown(doc.scenario.map, edge, lines)),
        { disabled },
      );
    };
    const steps = EDGES.map((edge) => [step(edge, 1), step(edge, -1)]);
    return [mapShapeView(doc), f.group(msg('editor.map.edges'), steps, 'st-ed-pairs')];
  }
}

/** A map's columns, rows and layout. `shape` is read at each change. */
export function shapeView(
  f: Fields,
  shape: () => GridShape,
  set: (shape: GridShape) => void,
): unknown {
  const change = (changes: Partial<GridShape>): void => {
    const { grid, columns, rows } = shape();
    set({ grid, columns, rows, ...changes });
  };
  const extent = (field: 'columns' | 'rows') =>
    f.number(
      msg(`editor.map.${field}`),
      shape()[field],
      [1, LIMITS.mapExtent],
      (count) => count && change({ [field]: count }),
    );
  const layouts = LAYOUTS.map((id) => ({
    id,
    name: msg(`editor.map.${id}`),
    image: layoutSwatch(id),
  }));
  return [
    f.line(extent('columns'), extent('rows')),
    f.palette(msg('editor.map.layout'), shape().grid, layouts, (grid) =>
      change({ grid: grid as Layout }),
    ),
  ];
}
