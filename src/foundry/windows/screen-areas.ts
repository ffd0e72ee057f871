// How the battle panel, the sidebar and the map share Foundry's window. All is in pixels.
import type { Box } from '../../hex/geometry.ts';

const SIDEBAR = 300;
const PANEL = { x: 110, y: 52, width: 340 };
/** The most that the panel covers of the canvas beside the sidebar. */
const SHARE = 0.39;

/** Where the panel opens. It stays clear of the scenes above it and the players below. */
export function panelArea(): Box {
  const most = (SHARE * (innerWidth - SIDEBAR) * innerHeight) / PANEL.width;
  return { ...PANEL, height: Math.min(900, innerHeight - 110, most) };
}

/** All of the canvas but what the sidebar covers. */
export const canvasArea = (): Box => ({
  x: 0,
  y: 0,
  width: innerWidth - SIDEBAR,
  height: innerHeight,
});

/** What a panel leaves of that: the part beside it or, as on an upright tablet, a larger part under it. */
export function freeArea(panel = panelArea()): Box {
  const whole = canvasArea();
  const [x, y] = [panel.x + panel.width, panel.y + panel.height];
  const beside = { ...whole, x, width: whole.width - x };
  const under = { ...whole, y, height: whole.height - y };
  return beside.width * beside.height >= under.width * under.height ? beside : under;
}
