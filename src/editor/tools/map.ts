import { LIMITS } from '../../../tools/compile/index.ts';
import { msg } from '../../text/text.ts';
import { patched } from '../model/basics.ts';
import type { UnitSpec } from '../model/forces.ts';
import { grown, reframe, type MapEdge, type NewShape } from '../model/reframe.ts';
import type { OpenDocument } from '../open-document.ts';
import type { Fields } from '../views/fields.ts';
import { shapeView } from '../views/shape.ts';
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
export function mapShapeView(f: Fields, doc: OpenDocument): unknown {
  const shape = () => doc.scenario.map;
  return shapeView(f, shape, (next) => reshape(doc, next));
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
    return [mapShapeView(f, doc), f.group(msg('editor.map.edges'), steps, 'st-ed-pairs')];
  }
}
