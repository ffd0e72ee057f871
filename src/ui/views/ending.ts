import { nothing } from 'lit-html';
import type { Controller } from '../controller.ts';
import type { View } from './parts.ts';

/** What the host does for the buttons. One that this user may not press is left out. */
export interface EndingActions {
  replay: () => unknown;
  save?: () => unknown;
  playAgain?: () => unknown;
}

/** Why the battle was won, what it cost, and what to do next. */
export function endingView(_controller: Controller, _actions: EndingActions): View {
  return nothing;
}
