import { PLAYER_IDS } from '../../src/bot/player.ts';
import { loadPlayers } from '../../src/games/players.ts';
import { GAMES } from '../../src/games/registry.ts';

const byGame = {};
for (const { id } of GAMES) byGame[id] = await loadPlayers(id);

/** Each player, for a battle of any game. */
export const PLAYERS = Object.fromEntries(
  PLAYER_IDS.map((id) => [
    id,
    (position, roller) => byGame[position.setup.scenario.ruleset][id](position, roller),
  ]),
);
