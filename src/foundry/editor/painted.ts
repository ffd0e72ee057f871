// The terrain that the editor has painted over a GM's own scene, kept in the scene's `ground` flag.
import { isRecord } from '../../engine/battle/commands.ts';
import type { Scenario } from '../../schema/scenario.ts';
import type { GridOffset } from '../canvas/scene.ts';
import { MODULE } from '../names.ts';

export interface PaintedMap {
  scenario: Scenario;
  /** The scene's cell of hex A1. */
  cell: GridOffset;
}

/** Undefined if the scene has not been painted, or if its flag is damaged. */
export function paintedMapOf(scene: Scene.Implementation): PaintedMap | undefined {
  try {
    const { scenario, cell } = JSON.parse(scene.getFlag(MODULE, 'ground')) as PaintedMap;
    return isRecord(cell) && isRecord(scenario.map) ? { scenario, cell } : undefined;
  } catch {
    return undefined;
  }
}
