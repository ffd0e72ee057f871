import assert from 'node:assert/strict';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import { seededRoller } from '../src/dice/roller.ts';
import { StepCostCache } from '../src/engine/movement/step-cost-cache.ts';
import { openingState } from '../src/engine/battle/opening.ts';
import { Fft2Board } from '../src/games/fft2/rules/board.ts';
import { Mover as Fft2Mover } from '../src/games/fft2/rules/movement/movement.ts';
import { Fft2Position } from '../src/games/fft2/rules/position.ts';
import { ToiBoard } from '../src/games/toi/rules/board.ts';
import { activate, Mover as ToiMover } from '../src/games/toi/rules/movement/movement.ts';
import { ToiPosition } from '../src/games/toi/rules/position.ts';
import { fieldOf, MAPS } from './fields.js';
import { faster, RULESETS } from './table.js';
import { race } from './timing.js';

const PAIRS = 40;

const RULES = {
  toi: {
    Board: ToiBoard,
    Position: ToiPosition,
    moverOf: (position, unit) => new ToiMover(position, unit, activate(unit, 'advance')),
  },
  fft2: {
    Board: Fft2Board,
    Position: Fft2Position,
    moverOf: (position, unit) => new Fft2Mover(position, unit),
  },
};

/** Every step that the rules allow the mover, as `[from, to, cost]`. */
function stepsOf(grid, mover) {
  return [...Array(grid.size).keys()].flatMap((from) =>
    grid
      .neighbours(from)
      .map((to) => [from, to, mover.stepCost(from, to)])
      .filter(([, , cost]) => typeof cost === 'number'),
  );
}

/** It is given the best safe heuristic: the distance, at the cheapest step on this map. */
function ngraphFinder(grid, steps) {
  const graph = createGraph();
  for (let hex = 0; hex < grid.size; hex++) graph.addNode(hex);
  let least = Infinity;
  for (const [from, to, cost] of steps) {
    graph.addLink(from, to, cost);
    least = Math.min(least, cost);
  }
  const finder = ngraphPath.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: (from, to) => least * grid.distance(from.id, to.id),
  });
  const costOf = (nodes) =>
    nodes.slice(1).reduce((sum, { id }, n) => sum + graph.getLink(id, nodes[n].id).data, 0);
  return { find: ({ unit, goal }) => finder.find(unit.hex, goal), costOf };
}

/** A tank crosses the map between random clear hexes, among 39 other units. */
function courseOf(ruleset, map) {
  const setup = fieldOf(ruleset, map);
  const { Board, Position, moverOf } = RULES[ruleset];
  const [board, state] = [new Board(setup), openingState(setup)];
  const { grid } = board;
  const [tank, ...others] = state.units;
  const free = [...Array(grid.size).keys()].filter(
    (hex) => setup.scenario.map.terrain[hex] === 'clear' && !others.some((u) => u.hex === hex),
  );
  const roll = seededRoller(1);
  const pick = () => free[roll(free.length) - 1];
  const pairs = Array.from({ length: PAIRS }, () => {
    const unit = { ...tank, hex: pick() };
    const position = new Position(board, { ...state, units: [unit, ...others] });
    return { unit, position, goal: pick() };
  });
  const ours = ({ position, unit, goal }) => moverOf(position, unit).wayTo(goal);
  const steps = stepsOf(grid, moverOf(new Position(board, state), tank));
  const peer = ngraphFinder(grid, steps);
  for (const pair of pairs) assert.equal(ours(pair)?.cost ?? 0, peer.costOf(peer.find(pair)));
  return { board, pairs, steps, ours, peer };
}

export async function* paths() {
  const firsts = [];
  for (const map of MAPS) {
    for (const [ruleset, name] of Object.entries(RULESETS)) {
      const { board, pairs, steps, ours, peer } = courseOf(ruleset, map);
      const subject = `${name}, ${map.name}`;
      const warm = await race({ ours: () => pairs.map(ours), peer: () => pairs.map(peer.find) });
      yield faster('Cheapest path', subject, warm.ours / PAIRS, warm.peer / PAIRS, 2);
      if (map !== MAPS.at(-1)) continue;

      const few = pairs.slice(0, 5);
      const forgetting = (pair) => {
        board.stepCosts = new StepCostCache(board.grid);
        return ours(pair);
      };
      const building = (pair) => ngraphFinder(board.grid, steps).find(pair);
      const cold = await race(
        { ours: () => few.map(forgetting), peer: () => few.map(building) },
        { rounds: 3 },
      );
      firsts.push(faster('First path', subject, cold.ours / few.length, cold.peer / few.length));
    }
  }
  yield* firsts;
}
