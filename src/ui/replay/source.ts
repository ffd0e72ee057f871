import type { Battle } from '../../engine/battle/battle.ts';
import type { Translate } from '../../text/translator.ts';
import type { Controller } from '../controller.ts';
import { everyViewer, UMPIRE, type Viewer } from './viewer.ts';

/** A battle to replay. It is asked again at every drawing, since a battle may go on and seats may change. */
export interface ReplaySource {
  battle: Battle;
  t: Translate;
  /** How much of the log has come on screen. */
  length(): number;
  /** The views that this user may take. */
  viewers(): Viewer[];
  /** The one to begin with. */
  viewer: Viewer;
}

export const viewerAt = ({ isUmpire, viewer }: Controller): Viewer => (isUmpire ? UMPIRE : viewer);

/** Until the battle is over, only a GM may look through other eyes than their own. */
export function sourceAt(controller: Controller): ReplaySource {
  const { host } = controller;
  const { battle, t } = host;
  return {
    battle,
    t,
    length: () => controller.stateNumber,
    viewers: () =>
      controller.state.result || host.allows('gm')
        ? everyViewer(battle.setup)
        : [viewerAt(controller)],
    viewer: controller.state.result ? UMPIRE : viewerAt(controller),
  };
}

/** Whoever holds the file holds its secrets, but is not shown those of a running battle unasked. */
export function sourceInFile(battle: Battle, t: Translate): ReplaySource {
  return {
    battle,
    t,
    length: () => battle.log.length,
    viewers: () => everyViewer(battle.setup),
    viewer: battle.state.result ? UMPIRE : undefined,
  };
}
