/* global canvas, game */
import { startStandIn } from '../stand-in/index.js';
import { openWorld } from '../support/hosts.js';

/** Licensed servers cannot be given stored documents or scripted dice, so this is always the stand-in. */
export const gather = (names, options) =>
  openWorld(names, { start: startStandIn, listed: 'all', ...options });

/** A battle as one user sees it through the API. */
export const seenBy = (group, name, id) =>
  group.run(
    name,
    ({ api }, journal) => {
      const battle = api.battle(journal);
      const units = battle.units().toSorted((a, b) => (a.id < b.id ? -1 : 1));
      return { scenario: battle.scenario, status: battle.status(), units };
    },
    id,
  );

/** The name and the cell of each token, once the user has turned to that scene. */
export async function tokensOn(group, name, scene) {
  await group.run(name, (_, title) => game.scenes.getName(title).view().then(Boolean), scene);
  return group.run(name, () =>
    canvas.scene.tokens
      .map((token) => {
        const { i, j } = canvas.grid.getOffset(token.getCenterPoint());
        return `${token.name} ${i},${j}`;
      })
      .sort(),
  );
}
