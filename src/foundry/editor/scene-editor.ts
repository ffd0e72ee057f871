import { MAP_EXTENT, type FixedMap } from '../../editor/host.ts';
import { rounded } from '../../editor/model/picture.ts';
import { isRecord } from '../../engine/battle/commands.ts';
import { Geometry } from '../../hex/geometry.ts';
import { Grid, type GridShape } from '../../hex/grid.ts';
import type { MapImage, Scenario } from '../../schema/scenario.ts';
import { msg } from '../../text/messages.ts';
import type { Text } from '../../text/text.ts';
import { MODULE } from '../names.ts';
import { SceneMap, type GridOffset } from '../canvas/scene.ts';
import { packStore } from '../packs/pack-store.ts';
import { warn } from '../language/text.ts';
import { showEditor } from './window.ts';

/** What a scene's `ground` flag holds. `cell` is that of hex A1. */
interface Ground {
  scenario: Scenario;
  cell: GridOffset;
}

/** The types describe v13. The fields of v14 are listed in docs/foundry-api.md. */
interface Levelled {
  initialLevel: { background: { src: string | null } } | null;
}

function backgroundOf(scene: Scene.Implementation): string | null | undefined {
  return (game.release.generation >= 14 ? (scene as unknown as Levelled).initialLevel : scene)
    ?.background.src;
}

/** The rows and columns that have a hex's centre on the scene itself, and not in its padding. */
function cellsOf({ grid, dimensions }: Scene.Implementation): {
  cell: GridOffset;
  shape: GridShape;
} {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const centre = (i: number, j: number) => grid.getCenterPoint({ i, j });
  const first = grid.getOffset({ x: sceneX, y: sceneY });
  const last = grid.getOffset({ x: sceneX + sceneWidth, y: sceneY + sceneHeight });
  // Every other hex of a line is shifted, so two neighbours speak for the whole of it.
  const lines = (
    from: number,
    to: number,
    start: number,
    extent: number,
    at: (line: number) => number[],
  ) =>
    Array.from({ length: to - from + 3 }, (_, index) => from - 1 + index).filter((line) =>
      at(line).some((place) => place > start + 1 && place < start + extent - 1),
    );
  const rows = lines(first.i, last.i, sceneY, sceneHeight, (i) => [centre(i, 0).y, centre(i, 1).y]);
  const columns = lines(first.j, last.j, sceneX, sceneWidth, (j) => [
    centre(0, j).x,
    centre(1, j).x,
  ]);
  const [[i = 0], [j = 0]] = [rows, columns];
  const [own, right, below] = [centre(i, j), centre(i, j + 1), centre(i + 1, j)];
  const pointy = Math.abs(right.y - own.y) < 1;
  const shift = (pointy ? below.x > own.x : right.y > own.y) ? 'odd' : 'even';
  return {
    cell: { i, j },
    shape: { grid: `${shift}-${pointy ? 'r' : 'q'}`, columns: columns.length, rows: rows.length },
  };
}

function imageOf(
  scene: Scene.Implementation,
  shape: GridShape,
  cell: GridOffset,
): MapImage | undefined {
  const src = backgroundOf(scene);
  if (!src) return undefined;
  const map = new SceneMap(scene, new Geometry(new Grid(shape)), cell);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  return rounded({
    src,
    ...map.toMap({ x: sceneX, y: sceneY }),
    width: sceneWidth / map.scale,
    height: sceneHeight / map.scale,
  });
}

function groundOf(scene: Scene.Implementation): Ground | undefined {
  const flag: unknown = scene.getFlag(MODULE, 'ground');
  if (typeof flag !== 'string') return undefined;
  try {
    const ground: unknown = JSON.parse(flag);
    if (
      isRecord(ground) &&
      isRecord(ground.cell) &&
      isRecord(ground.scenario) &&
      isRecord(ground.scenario.map)
    ) {
      return ground as unknown as Ground;
    }
  } catch {
    // Reported below, with a flag of the wrong shape.
  }
  warn(msg('editor.scene.unreadable', { title: scene.name }));
  return undefined;
}

/** The scene's hexes, or why they cannot be painted. */
function paintableCells(
  scene: Scene.Implementation,
): { cell: GridOffset; shape: GridShape } | { fault: Text } {
  const title = scene.name;
  const { HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  const hexagonal: unknown[] = [HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ];
  if (!hexagonal.includes(scene.grid.type))
    return { fault: msg('editor.scene.not-hexagonal', { title }) };
  if (scene.getFlag(MODULE, 'battle')) return { fault: msg('editor.scene.is-battle', { title }) };
  const cells = cellsOf(scene);
  const { columns, rows } = cells.shape;
  if (Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= MAP_EXTENT) return cells;
  return { fault: msg('editor.scene.too-large', { title, columns, rows, limit: MAP_EXTENT }) };
}

export async function showSceneEditor(scene: Scene.Implementation): Promise<void> {
  const cells = paintableCells(scene);
  if ('fault' in cells) {
    warn(cells.fault);
    return;
  }
  const { cell, shape } = cells;
  const title = scene.name;
  const scenario = groundOf(scene)?.scenario;
  const fixed: FixedMap = { ...shape, title, image: imageOf(scene, shape, cell) };
  const saved = async (made: Scenario): Promise<void> => {
    await scene.setFlag(
      MODULE,
      'ground',
      JSON.stringify({ scenario: made, cell } satisfies Ground),
    );
  };
  const source = scenario && (await packStore.sourceOf(scenario.id));
  await showEditor(
    { scenario, source },
    { fixed, saved, autosaveName: `${game.world.id}.${scene.id ?? ''}` },
  );
}
