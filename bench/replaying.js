import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { playOut } from '../src/games/play-out.ts';
import { random } from '../src/bot/random.ts';
import { Battle } from '../src/engine/battle/battle.ts';
import { fieldOf, MAPS } from './fields.js';
import { faster, RULESETS } from './table.js';
import { race } from './timing.js';

const UNITS = 40;
const MOVES = 500;

/** A battle played at random, with its log as a save holds it. */
export function randomBattle(setup, maxDecisions, onDecision) {
  const players = Object.fromEntries(setup.scenario.sides.map(({ id }) => [id, random]));
  const options = { maxDecisions, maxRounds: Infinity, onDecision };
  const { game, state, log } = playOut(setup, 1, players, options);
  return { setup, game, state, log: JSON.parse(JSON.stringify(log)) };
}

/** Checks each command by the rules again, and works out its events. */
export function decideAgain({ setup, game, log }) {
  const battle = new Battle(setup, game);
  for (const { command } of log.slice(1)) battle.submit(command);
  return battle;
}

/** Each move puts one unit in another hex, and checks nothing. */
function boardgameMoves() {
  // The package has no entry for ES modules.
  const { Client } = createRequire(import.meta.url)('boardgame.io/client');
  const game = {
    setup: () => ({ units: Array.from({ length: UNITS }, (_, id) => ({ id, hex: id })) }),
    moves: { move: ({ G }, id, hex) => void (G.units[id].hex = hex) },
  };
  return () => {
    const client = Client({ game, debug: false });
    for (let move = 0; move < MOVES; move++) client.moves.move(move % UNITS, UNITS + move);
    return client.getState().G;
  };
}

export async function* replaying() {
  const peer = boardgameMoves();
  assert.equal(peer().units[(MOVES - 1) % UNITS].hex, UNITS + MOVES - 1);
  const decided = [];
  for (const [ruleset, name] of Object.entries(RULESETS)) {
    const played = randomBattle(fieldOf(ruleset, MAPS[1], { units: UNITS }), MOVES);
    const { setup, game, state, log } = played;
    const replay = () => new Battle(setup, game, log);
    const decide = () => decideAgain(played);
    for (const again of [replay, decide])
      assert.equal(JSON.stringify(again().state), JSON.stringify(state));

    const times = await race({ peer, replay, decide }, { rounds: 5, warmUp: 600 });
    const subject = `${name}, ${UNITS} units`;
    const move = times.peer / MOVES;
    yield faster('Applying a logged command', subject, times.replay / log.length, move, 1);
    decided.push(faster('Judging a new command', subject, times.decide / log.length, move));
  }
  yield* decided;
}
