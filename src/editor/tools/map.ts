import { LIMITS } from '../../../tools/compile/limits.ts';
import { msg } from '../../text/messages.ts';
import type { OpenDocument } from '../open-document.ts';
import { patched } from '../model/basics.ts';
import type { Kit } from '../model/forces.ts';
import { grown, reframe, type Edge, type Frame } from '../model/reframe.ts';
import { shapeView } from '../views/shape.ts';
import { Tool } from './tool.ts';

const EDGES: Edge[] = ['top', 'bottom', 'left', 'right'];

/** Gives the map a new shape, and says so if that cost any units. */
export function reshape(desk: OpenDocument, frame: Frame): void {
  const before = desk.scenario;
  const after = reframe(before, frame, desk.palette.isRoad);
  desk.edit(after);
  if (before.map.grid.endsWith('r') !== frame.grid.endsWith('r')) {
    // Half the facings of one kind of hex do not exist on the other.
    const fit = <T extends Kit>(unit: T): T => ({
      ...unit,
      markers: desk.quartermaster.fitting(unit),
    });
    const scenario = patched(after, {
      forces: after.forces.map(fit),
      reserves: after.reserves?.map(fit),
    });
    desk.alter(() => (desk.history.now = { ...desk.work, scenario }));
  }
  const count = before.forces.length - after.forces.length;
  if (count > 0) desk.tell(msg('editor.map.cut-off', { count }));
}

export class MapTool extends Tool {
  readonly id = 'map';

  override isOffered(): boolean {
    return !this.desk.around.host.fixed;
  }

  panel(): unknown {
    const { f, desk } = this;
    const step = (edge: Edge, lines: number) => {
      const frame = grown(desk.scenario.map, edge, lines);
      const disabled = [frame.columns, frame.rows].some(
        (extent) => extent < 1 || extent > LIMITS.mapExtent,
      );
      return f.button(
        msg(lines > 0 ? 'editor.map.grow' : 'editor.map.shrink', { edge }),
        () => reshape(desk, grown(desk.scenario.map, edge, lines)),
        { disabled },
      );
    };
    return [
      shapeView(
        f,
        () => desk.scenario.map,
        (shape) => reshape(desk, shape),
      ),
      f.group(
        msg('editor.map.edges'),
        EDGES.map((edge) => [step(edge, 1), step(edge, -1)]),
        'st-ed-pairs',
      ),
    ];
  }
}
