import type { CounterFace } from '../../src/engine/faces.ts';
import type { Game } from '../../src/engine/game.ts';
import { bindRules } from '../../src/engine/rules/bind-rules.ts';
import { Board } from '../../src/engine/rules/board.ts';
import { GameTransaction } from '../../src/engine/rules/game-transaction.ts';
import { RuleBook } from '../../src/engine/rules/rule-book.ts';
import type { Setup } from '../../src/engine/setup/rules-data.ts';
import { colourOf } from '../../src/engine/setup/sides.ts';
import { rowText } from '../../src/text/text.ts';
import { DuelPosition, type DuelTypes, type Tank } from './position.ts';
import { dieOf, procedures, type DuelTransaction } from './procedures.ts';
import type { DuelTables } from './schema.ts';

function face(position: DuelPosition, tank: Tank): CounterFace {
  const { id, art = id, hull } = position.typeOf(tank);
  return {
    nation: tank.nation,
    colour: colourOf(position.board.setup, tank.nation),
    pieces: [{ art, pegs: 0 }],
    pegs: 0,
    markers: [],
    values: [{ art: 'armor', value: hull - (tank.data?.hits ?? 0) }],
  };
}

/** Nothing is hidden in Duel, and nothing blocks a line of sight. */
export function duelOf(setup: Setup): Game {
  const board = new Board(setup, new RuleBook<DuelTables>(setup.rules));
  const { grid } = board;
  return bindRules<DuelTypes, DuelPosition, DuelTransaction>({
    position: (state) => new DuelPosition(board, state),
    Transaction: GameTransaction,
    firstTask: { type: 'turn' },
    procedures,
    outOfTurn: [],
    tallies: [],
    amend: (_, tank) => tank,
    recruits: ({ book }) =>
      book.rows('units').map(({ id }) => ({ name: rowText('units', id), pieces: [id] })),
    skip: () => undefined,
    moveAnyway: (tx, id, hex) => tx.emit({ type: 'unit-moved', id, hex }),
    attackAnyway: (_, __, tank, target) => (tx) =>
      tx.next({ type: 'shot', unit: tank.id, target: target.id }),
    view: ({ state }) => state,
    reach: (view, tank) => new Map(view.steps(tank).map((hex) => [hex, 1])),
    stepCost: () => 1,
    sight: (_, from, to) => ({ visible: true, distance: grid.distance(from, to), blockedBy: [] }),
    visibleFrom: (_, from) => [...Array(grid.size).keys()].filter((hex) => hex !== from),
    odds: (view, tank) => ({
      forecast: { title: 'Shot', pools: [dieOf(view, tank)], odds: [] },
      facts: { hitOn: view.typeOf(tank).hitOn },
    }),
    face,
    sheet: (view, tank) => ({
      kind: 'vehicle',
      name: view.name(tank),
      nation: rowText('nations', tank.nation),
      face: face(view, tank),
      pieces: [],
      values: [{ label: 'Range', value: String(view.typeOf(tank).range) }],
      rules: [],
      spares: [],
      markers: [],
    }),
    describeHex: (_, hex) => [
      { label: grid.name(hex), value: rowText('terrain', setup.scenario.map.terrain[hex] ?? '') },
    ],
    headline: () => 'Duel',
    status: ({ scenario }) => scenario.sides.map(({ id }) => ({ side: id, values: [], cards: [] })),
  });
}
