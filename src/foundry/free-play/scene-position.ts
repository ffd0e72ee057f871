// A hex scene with no battle, as a position that the rules can read.
import { isRecord } from '../../engine/battle/commands.ts';
import type { UnitState } from '../../engine/battle/state.ts';
import { Grid, NO_HEX } from '../../hex/grid.ts';
import type { Library } from '../../games/library.ts';
import { blankScenario, positionOf, type LoosePosition } from '../../games/free-play.ts';
import type { HexMap, RulesetId, Scenario } from '../../schema/scenario.ts';
import { MODULE } from '../names.ts';
import { isLoose, looseUnitOf } from './loose.ts';

/** A map has at most twice this many hexes a side. It is even, to keep each row's shift. */
const REACH = 100;

interface Cell {
  i: number;
  j: number;
}

/** `cell` is the scene's cell of the map's first hex. */
interface Ground {
  scenario: Scenario;
  cell: Cell;
}

export function layoutOf({ grid }: Scene.Implementation): HexMap['grid'] | undefined {
  const { HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  const layouts: [number, HexMap['grid']][] = [
    [HEXODDR, 'odd-r'],
    [HEXEVENR, 'even-r'],
    [HEXODDQ, 'odd-q'],
    [HEXEVENQ, 'even-q'],
  ];
  return new Map(layouts).get(grid.type);
}

/** The terrain that the editor painted over the scene, if it is of that game and still fits. */
function paintedGround(scene: Scene.Implementation, ruleset: RulesetId): Ground | undefined {
  try {
    const ground: unknown = JSON.parse(scene.getFlag(MODULE, 'ground'));
    return isRecord(ground) && (ground as unknown as Ground).scenario.ruleset === ruleset
      ? (ground as unknown as Ground)
      : undefined;
  } catch {
    return undefined;
  }
}

function bareGround(scene: Scene.Implementation, ruleset: RulesetId, around: Cell): Ground {
  const { width: x, height: y } = scene.dimensions;
  const last = scene.grid.getOffset({ x, y });
  const start = (index: number): number => Math.max(0, index - (index & 1) - REACH);
  const cell = { i: start(around.i), j: start(around.j) };
  const extent = (key: keyof Cell): number => Math.min(2 * REACH, last[key] + 2 - cell[key]);
  const layout = layoutOf(scene) ?? 'odd-r';
  return { scenario: blankScenario(ruleset, layout, extent('j'), extent('i')), cell };
}

export interface ScenePosition extends LoosePosition {
  grid: Grid;
  painted: boolean;
  hexAt: (cell: Cell) => number;
}

/**
 * The scene as `lead` finds it. Its own nation is its side, but for `target`, and every other is the
 * enemy. On a scene that has not been painted, `terrain` is that of the target's hex.
 */
export function scenePosition(
  packs: Library,
  scene: Scene.Implementation,
  lead: TokenDocument,
  target?: TokenDocument,
  terrain?: string,
): ScenePosition | undefined {
  if (!lead.actor || !isLoose(lead.actor) || !layoutOf(scene)) return undefined;
  const { ruleset, nation } = looseUnitOf(lead.actor);
  const cellOf = (token: TokenDocument): Cell => scene.grid.getOffset(token.getCenterPoint());
  const painted = paintedGround(scene, ruleset);
  const { scenario, cell } = painted ?? bareGround(scene, ruleset, cellOf(lead));
  const grid = new Grid(scenario.map);
  const hexAt = ({ i, j }: Cell): number => grid.at(j - cell.j, i - cell.i);
  if (target && terrain && !painted) scenario.map.terrain[hexAt(cellOf(target))] = terrain;
  const units = scene.tokens.contents.flatMap((token): UnitState | [] => {
    if (!token.actor || !isLoose(token.actor) || (token.hidden && !game.user.isGM)) return [];
    const { ruleset: its, ...unit } = looseUnitOf(token.actor);
    const hex = hexAt(cellOf(token));
    if (its !== ruleset || hex === NO_HEX || unit.pieces.length === 0) return [];
    const side = unit.nation === nation && token !== target ? 'own' : 'enemy';
    return { ...unit, id: token.id ?? '', name: token.name, side, hex };
  });
  return { ...positionOf(packs, scenario, units), grid, painted: painted !== undefined, hexAt };
}
