import type { Point } from '../../hex/geometry.ts';
import type { Battlefield } from './battlefield.ts';

/** A pointer that strays fewer pixels than this has clicked. */
const SLOP = 5;
/** A press held for this many milliseconds is Foundry's ping. */
const LONG_PRESS = 500;

/** A refusal on the canvas is shown as Foundry shows them, as well as in the panel. */
export function warningOfRefusal({ screen }: Battlefield, act: () => void): void {
  act();
  const { notice } = screen.controller;
  if (notice !== undefined) screen.warn(notice);
}

/** When it happened, which on a busy page is well before it is handled. */
function timeOf({ nativeEvent, timeStamp }: PIXI.FederatedPointerEvent): number {
  return nativeEvent instanceof Event ? nativeEvent.timeStamp : timeStamp;
}

/** A press that measures, targets or sets a drag's waypoint is Foundry's, and must give no order. */
function isOurs({ button, ctrlKey, metaKey }: PIXI.FederatedPointerEvent): boolean {
  const dragging = (canvas.tokens?.preview?.children.length ?? 0) > 0;
  const otherTool = ['ruler', 'target'].includes(game.activeTool);
  const plain = button === 0 && !ctrlKey && !metaKey;
  return plain && canvas.activeLayer === canvas.tokens && !dragging && !otherTool;
}

/**
 * Sends clicks on the canvas to the controller, and gives the way to stop. Foundry still selects,
 * drags and targets tokens as it always does.
 */
export function followPointer(field: Battlefield, stage: PIXI.Container): () => void {
  const { controller } = field.screen;
  let press: { at: Point; time: number; onCounter: boolean } | undefined;

  const listeners = {
    pointerdown: (event: PIXI.FederatedPointerEvent): void => {
      const onCounter = field.unitAt(event.getLocalPosition(stage)) !== undefined;
      const time = timeOf(event);
      press = isOurs(event) ? { at: event.global.clone(), time, onCounter } : undefined;
    },
    pointerup: (event: PIXI.FederatedPointerEvent): void => {
      const clicked =
        press &&
        Math.hypot(event.global.x - press.at.x, event.global.y - press.at.y) <= SLOP &&
        timeOf(event) - press.time < LONG_PRESS;
      press = undefined;
      if (!clicked) return;
      const point = event.getLocalPosition(stage);
      const unit = field.unitAt(point);
      if (unit) controller.clickUnit(unit.id);
      else warningOfRefusal(field, () => controller.clickHex(field.map.hexAt(point)));
    },
    pointerupoutside: (): void => {
      press = undefined;
    },
    pointermove: (event: PIXI.FederatedPointerEvent): void => {
      // PIXI reports moves over Foundry's windows too.
      if (event.nativeEvent.target instanceof HTMLCanvasElement)
        controller.point(field.map.hexAt(event.getLocalPosition(stage)));
    },
  };
  const entries = Object.entries(listeners) as [string, unknown][] as [string, EventListener][];
  for (const [type, listener] of entries) stage.addEventListener(type, listener, { capture: true });

  // Selecting a unit can be a whole command, so only a press does it: Foundry also takes control
  // of each token in a marquee, and of a new one for its owner.
  const hook = Hooks.on('controlToken', (token, controlled) => {
    const unit = field.screen.unitOfToken(token.document);
    if (!press?.onCounter || !unit || !controlled) return;
    // The press may yet turn out to be a click that picks a target or a supporter.
    if (!controller.answersWith(unit) && !controller.aimsAt(unit)) controller.select(unit.id);
  });

  return () => {
    Hooks.off('controlToken', hook);
    for (const [type, listener] of entries)
      stage.removeEventListener(type, listener, { capture: true });
  };
}
