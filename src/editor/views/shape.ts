import { LIMITS } from '../../../tools/compile/index.ts';
import type { GridShape, Layout } from '../../hex/grid.ts';
import { msg } from '../../text/text.ts';
import { LAYOUTS } from '../model/reframe.ts';
import type { Fields } from './fields.ts';
import { layoutSwatch } from './swatches.ts';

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
