// What the tests call in Node. It is bundled, so that it sees the lists with Duel in them.
export { openSave, saveOf } from '../../src/engine/saves/save.ts';
export { setupsOf } from '../../src/games/library.ts';
export { playOut } from '../../src/games/play-out.ts';
export { loadPlayers } from '../../src/games/players.ts';
export { gameOf } from '../../src/games/registry.ts';
export { feedOf } from '../../src/session/feed/filter.ts';
export { compile, problemMessage } from '../../tools/compile/compile.ts';
export { scenarioAt } from '../../tools/compile/write/position.ts';
