import type { Scenario } from '../../schema/scenario.ts';
import { Geometry, HEX_SIZE, type Point } from '../../hex/geometry.ts';
import { Grid } from '../../hex/grid.ts';
import { msg } from '../../text/text.ts';
import { MODULE } from '../names.ts';
import { textFor } from '../language/text.ts';

const LEVEL = 'defaultLevel0000';
const BACKDROP = '#35372f';
/** The map starts this many cells in, clear of the half hexes along the scene's edge. It is even, to keep each row's shift. */
const INSET = 2;

/** From v14 a scene has levels, and each token stands on one. */
const hasLevels = (): boolean => game.release.generation >= 14;

export function tokenLevel(): object {
  return hasLevels() ? { level: LEVEL } : {};
}

/** A cell of a scene's grid: its row and its column. */
export interface GridOffset {
  i: number;
  j: number;
}

/** Converts between the map's own units and a scene's pixels, by the live grid's hex centres. */
export class SceneMap {
  /** Where the map's top left corner lies in the scene. */
  readonly origin: Point;
  readonly scale: number;

  /** `first` is the cell of hex A1. */
  constructor(
    readonly scene: Scene.Implementation,
    readonly geometry: Geometry,
    first: GridOffset = { i: INSET, j: INSET },
  ) {
    const live = scene.grid.getCenterPoint(first);
    const ours = geometry.centre(0);
    this.scale = scene.grid.size / HEX_SIZE;
    this.origin = { x: live.x - ours.x * this.scale, y: live.y - ours.y * this.scale };
  }

  toMap({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  toScene({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  hexAt(point: Point): number {
    return this.geometry.hexAt(this.toMap(point));
  }

  /** The hex of a token whose top left corner is there. */
  hexOfToken({ x, y }: Point): number {
    const { sizeX, sizeY } = this.scene.grid;
    return this.hexAt({ x: x + sizeX / 2, y: y + sizeY / 2 });
  }
}

/** The top left corner of a token centred on a point of the scene. */
export function tokenCorner({ grid }: Scene.Implementation, { x, y }: Point): Point {
  return { x: Math.round(x - grid.sizeX / 2), y: Math.round(y - grid.sizeY / 2) };
}

/** Foundry's type of grid for each layout of a map. */
export function gridTypes() {
  const { HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  return { 'odd-r': HEXODDR, 'even-r': HEXEVENR, 'odd-q': HEXODDQ, 'even-q': HEXEVENQ };
}

/** It has no background image: the canvas code draws the map. */
export function createScene(
  { title, map }: Scenario,
  battle: string,
): Promise<Scene.Implementation | undefined> {
  const type = gridTypes()[map.grid];
  const { width, height } = new Geometry(new Grid(map));
  const border = 2 * INSET * HEX_SIZE;
  // The types describe v13. The fields of v14 are listed in docs/foundry-api.md.
  const byGeneration: object = hasLevels()
    ? {
        fog: { mode: fogDisabled() },
        initialLevel: LEVEL,
        levels: [{ _id: LEVEL, name: title, background: { color: BACKDROP } }],
      }
    : { fog: { exploration: false }, backgroundColor: BACKDROP };
  return Scene.create({
    name: title,
    // Left out, a world's first scene would be drawn while its tokens are being made.
    active: false,
    width: Math.ceil(width) + border,
    height: Math.ceil(height) + border,
    padding: 0,
    tokenVision: false,
    grid: { type, size: HEX_SIZE, distance: 1, units: textFor()(msg('foundry.points')), alpha: 0 },
    flags: { [MODULE]: { battle } },
    ...byGeneration,
  });
}

function fogDisabled(): number {
  return (CONST as unknown as { FOG_EXPLORATION_MODES: { DISABLED: number } }).FOG_EXPLORATION_MODES
    .DISABLED;
}
