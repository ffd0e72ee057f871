import type { Screen } from '../battle/screen.ts';

/** A refusal on the canvas is shown as Foundry shows them, as well as in the panel. */
export function warningOfRefusal({ screen }: { screen: Screen }, act: () => void): void {
  act();
  const { notice, preview, anyway } = screen.controller;
  // Targeting out of turn is the way to ask for odds.
  if (notice !== undefined && (!preview || anyway)) screen.warn(notice);
}
