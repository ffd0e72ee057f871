import { expect } from 'vitest';
import { bot } from '../../src/games/fft2/bot/index.ts';
import { playerViewOf, thinkThrough } from '../../src/bot/player.ts';
import { seededRoller } from '../../src/dice/roller.ts';
import { section } from '../fft2-movement/field.js';

export const victory = (...rows) => section('Victory', 'Side | Condition | Hexes | Count', ...rows);

/** The attacker must hold the hex at the end. */
export const raceFor = (hex, attacker = 'us', defender = 'soviet') =>
  victory(`${attacker} | hold-at-end | ${hex} |`, `${defender} | hold-out | |`);

export function decision(game, player = bot) {
  const position = playerViewOf(game.battle, game.state.prompt.side);
  return thinkThrough(player(position, seededRoller(1)));
}

/** Lets a player make every decision of the kind now open, with `face` on every die. */
export function playPhase(game, { player = bot, face = 1 } = {}) {
  const { waiting } = game;
  const { phase } = game.state;
  const made = [];
  while (game.waiting === waiting && game.state.phase === phase) {
    expect(made.length, 'it goes round in circles').toBeLessThan(40);
    const { answers, reason } = decision(game, player);
    made.push({ ...answers, why: reason?.key });
    game.order(answers);
    game.battle.rollWith(() => face);
    if (answers.play === 'done') break;
  }
  return made;
}

export const distance = (game, id, hex) =>
  game.grid.distance(game.unit(id).hex, game.grid.find(hex));
