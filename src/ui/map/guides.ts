import type { Game, Guide } from '../../engine/game.ts';
import type { Geometry, Point } from '../../hex/geometry.ts';
import { NO_HEX } from '../../hex/grid.ts';
import type { Controller } from '../controller.ts';
import { placeOf } from './place.ts';
import { hexArea, hexLine, type Shape } from '../shapes.ts';

/** The hexsides between a region and the rest of the map. */
export function borderOf(geometry: Geometry, hexes: readonly number[]): [Point, Point][] {
  const { grid } = geometry;
  const inside = new Uint8Array(grid.size);
  for (const hex of hexes) inside[hex] = 1;
  const border: [Point, Point][] = [];
  for (const hex of hexes) {
    for (let side = 0; side < 6; side++) {
      const other = grid.neighbour(hex, side);
      if (other === NO_HEX || inside[other]) continue;
      border.push([geometry.corner(hex, side), geometry.corner(hex, side + 1)]);
    }
  }
  return border;
}

export function guideShapes({ geometry, host }: Controller, guide: Guide, from: Point): Shape[] {
  if (guide.kind === 'link') return [hexLine(geometry, 'link', [guide.from, guide.to])];
  if (guide.kind === 'arc') return [hexArea(geometry, 'arc', guide.hexes)];
  const strokes = borderOf(geometry, guide.hexes);
  const level = ([{ y }]: [Point, Point]): number => Math.abs(y - from.y);
  const [at] = strokes.toSorted((a, b) => level(a) - level(b))[0] ?? [];
  if (!at) return [];
  return [
    { kind: 'line', role: 'band', strokes },
    { kind: 'label', at, text: host.t(guide.label) },
  ];
}

/** An arrowhead on the side that each counter faces, but for those that are `hidden` just now. */
export function facingShapes(
  { geometry, view }: Pick<Controller, 'geometry' | 'view'>,
  game: Game,
  hidden?: ReadonlySet<string>,
): Shape {
  const outlines = view.units.flatMap((unit) => {
    const facing =
      unit.hex === NO_HEX || hidden?.has(unit.id) ? undefined : game.face(view, unit).facing;
    if (facing === undefined) return [];
    const { at, size } = placeOf(geometry, view, unit);
    const angle = (Math.PI / 3) * (facing + (geometry.grid.pointy ? 0 : 0.5));
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const edge = size / 2 / Math.max(Math.abs(cos), Math.abs(sin));
    const point = (ahead: number, aside: number): Point => ({
      x: at.x + ahead * cos - aside * sin,
      y: at.y + ahead * sin + aside * cos,
    });
    return [[point(edge + 17, 0), point(edge - 6, 17), point(edge - 6, -17)]];
  });
  return { kind: 'area', role: 'facing', outlines };
}
