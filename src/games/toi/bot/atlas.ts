import type { Setup } from '../../../engine/setup/rules-data.ts';
import { pileOf, type State, type UnitState } from '../../../engine/battle/state.ts';
import { NO_HEX } from '../../../hex/grid.ts';
import { Board } from '../rules/board.ts';
import { inPlay } from '../rules/effects.ts';
import { UNKNOWN } from '../rules/display/names.ts';
import type { Feature } from '../schema/tables.ts';
import { kitOf, type Kit } from './kit.ts';
import { Land, type Footing } from './land.ts';
import { Memo } from '../../../bot/lists.ts';
import { Ways } from './ways.ts';

const PASSING = ['activation', 'condition', 'fortification'];
const HINDRANCES = ['stop', 'first-hex-only', 'leave-one-hex', 'move', 'immobile'];

function hinders({ squadCost, vehicleCost, attackDice, countsAs, effects }: Feature): boolean {
  return (
    [squadCost, vehicleCost, attackDice, countsAs].some((cell) => cell !== undefined) ||
    effects.some(({ kind }) => HINDRANCES.includes(kind))
  );
}

/** The ground and the cards in play at one moment. */
export interface Chart {
  land: Land;
  ways: Ways;
  kit: (unit: UnitState) => Kit;
}

/** What has been worked out about a setup. All of it follows from a view, so a reload loses only time. */
export class Atlas {
  private static readonly all = new WeakMap<Setup, Atlas>();
  readonly board: Board;
  /** What a concealed squad is taken to hold. */
  private readonly guess: string[];
  private readonly passing: Set<string>;
  private readonly charts = new Memo<string, Chart>(12);
  private readonly lines = new Memo<string, Memo<number, Uint8Array>>(12);
  private readonly ways = new Memo<string, Ways>(6);
  private readonly kits = new Memo<string, Kit>();
  private readonly footings = new Memo<string, Footing>();
  private kitCount = 0;
  private last?: { state: State; cards: string; chart: Chart };

  private constructor(setup: Setup) {
    this.board = new Board(setup);
    const { book } = this.board;
    const figure = book.rows('units').find((type) => book.pegs(type) === 1);
    this.guess = Array<string>(book.constant('pegs')).fill(figure?.id ?? UNKNOWN);
    const passing = book.rows('markers').filter(({ group = '' }) => PASSING.includes(group));
    this.passing = new Set(['concealed', ...passing.map(({ id }) => id)]);
  }

  static of(setup: Setup): Atlas {
    const atlas = Atlas.all.get(setup) ?? new Atlas(setup);
    Atlas.all.set(setup, atlas);
    return atlas;
  }

  chart(state: State): Chart {
    const { last, board } = this;
    const cards = board.setup.scenario.sides.map(({ id }) => pileOf(state, inPlay(id))).join('/');
    const same = last?.state.features === state.features && last.state.terrain === state.terrain;
    if (same && last.cards === cards) return last.chart;
    const chart = this.charts.get(this.mark(state, () => true) + cards, () =>
      this.draw(state, cards),
    );
    this.last = { state, cards, chart };
    return chart;
  }

  /** Tells one state of the ground from another, by the features that matter. */
  private mark({ features, terrain }: State, matters: (feature: Feature) => boolean): string {
    const counted = features.filter(({ feature }) => {
      const row = this.board.book.row('features', feature);
      return row && matters(row);
    });
    return JSON.stringify([terrain, counted.map(({ feature, hex }) => feature + String(hex))]);
  }

  private draw(state: State, cards: string): Chart {
    const blinds = this.mark(state, (each) => !!each.blocksSight || each.countsAs !== undefined);
    const lines = this.lines.get(blinds, () => new Memo());
    const land = new Land(this.board, state, lines, this.footings);
    const seen = new WeakMap<UnitState, Kit>();
    const kit = (unit: UnitState): Kit => {
      let found = seen.get(unit);
      if (!found) seen.set(unit, (found = this.kitFor(land, unit, cards)));
      return found;
    };
    return { land, kit, ways: this.ways.get(this.mark(state, hinders), () => new Ways(land)) };
  }

  private kitFor(land: Land, unit: UnitState, cards: string): Kit {
    const { nation, side } = unit;
    const pieces = unit.pieces[0] === UNKNOWN ? this.guess : unit.pieces;
    const markers = unit.markers.filter((marker) => !this.passing.has(marker));
    const key = [side, nation, pieces, markers, cards].join(' ');
    const bare = { id: '', nation, side, pieces, markers, hex: NO_HEX };
    return this.kits.get(key, () => kitOf(land.empty, bare, this.kitCount++));
  }
}
