// All that draws a battle and takes its clicks. It is loaded when a battle's scene is first viewed.
import type { Screen } from '../battle/screen.ts';
import { Battlefield } from './battlefield.ts';
import { current } from './current.ts';
import { followPointer } from './pointer.ts';

/** Gives the way to take it off the canvas again. */
export function showBattle(screen: Screen, scene: Scene.Implementation, stage: PIXI.Container) {
  const field = (current.field = new Battlefield(screen, scene));
  const stopPointer = followPointer(field, stage);
  field.draw();
  return (): void => {
    stopPointer();
    field.destroy();
    current.field = undefined;
  };
}
