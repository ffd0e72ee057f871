import { sumOf } from '../../../engine/battle/dice-card.ts';
import type { State } from '../../../engine/battle/state.ts';
import type { Grid } from '../../../hex/grid.ts';
import type { Board } from '../rules/board.ts';
import { coverOf } from '../rules/combat/defense.ts';
import { Influences } from '../rules/effects.ts';
import { Position } from '../rules/position.ts';
import { sees } from '../rules/combat/sight.ts';
import type { Feature } from '../schema/tables.ts';
import type { Kit } from './kit.ts';
import { Memo, most } from '../../../bot/lists.ts';
import { expected } from './odds.ts';

/** What one kind of ground does for one kind of unit. */
export interface Footing {
  cover: number;
  /** Against suppressive fire; Infinity where that is barred. */
  steadiness: number;
  indoors: boolean;
  /** It fires at half strength from here, or not at all. */
  halved: boolean;
  silent: boolean;
  stops: boolean;
  /** Wire or mines, from which no assault can go on. */
  snags: boolean;
  mined: boolean;
  /** The worth that entering is expected to cost. */
  toll: number;
}

/** A unit as it would stand in a hex. */
export interface Spot extends Footing {
  kit: Kit;
  hex: number;
  level: number;
  shelter: Feature | undefined;
  /** What is known of its lines of sight, by hex and level. */
  lines: Uint8Array;
}

const [SEEN, UNSEEN] = [1, 2];

/** The map at one moment with no units on it, and what has been worked out about it. */
export class Land {
  readonly empty: Position;
  readonly grid: Grid;
  readonly saveOn: number;
  readonly assaultOn: number;
  readonly heightRange: number;
  /** The multiple of a range at which the last band ends. */
  readonly longest: number;
  /** Nearest first. */
  readonly bands: { multiple: number; hitOn: number }[];
  private readonly levels: number;
  private readonly spots = new Map<Kit, Spot[]>();
  private readonly sheltered = new Memo<string, Spot>();

  /** `lines` and `footings` outlast it, for as long as they hold true. */
  constructor(
    board: Board,
    state: State,
    private readonly lines: Memo<number, Uint8Array>,
    private readonly footings: Memo<string, Footing>,
  ) {
    this.empty = new Position(board, { ...state, units: [] });
    this.grid = board.grid;
    const raised = most(board.book.rows('features'), ({ level = 0 }) => level);
    this.levels = 1 + Math.max(raised, most(board.setup.scenario.map.levels, Number));
    this.saveOn = board.book.constant('defense-on');
    this.assaultOn = board.book.constant('assault-on');
    this.heightRange = board.book.constant('height-range');
    this.bands = board.book.rows('ranges').toSorted((a, b) => a.multiple - b.multiple);
    this.longest = most(this.bands, ({ multiple }) => multiple);
  }

  sees(from: Spot, to: Spot): boolean {
    const index = to.hex * this.levels + to.level;
    return (from.lines[index] ||= sees(this.empty, from, to) ? SEEN : UNSEEN) === SEEN;
  }

  spot(kit: Kit, hex: number, shelter?: Feature): Spot {
    if (shelter) {
      const key = `${kit.id} ${hex} ${shelter.id}`;
      return this.sheltered.get(key, () => this.survey(kit, hex, shelter));
    }
    let spots = this.spots.get(kit);
    if (!spots) this.spots.set(kit, (spots = new Array<Spot>(this.grid.size)));
    return (spots[hex] ??= this.survey(kit, hex, undefined));
  }

  private survey(kit: Kit, hex: number, shelter: Feature | undefined): Spot {
    const { terrain, features, level: ground } = this.empty.ground(hex);
    const key = `${kit.id} ${terrain.id} ${shelter?.id ?? ''} ${features.map(({ id }) => id).join()}`;
    const footing = this.footings.get(key, () => this.footing(kit, hex, shelter));
    const level = Math.max(ground, shelter?.level ?? 0);
    const { grid, levels } = this;
    const lines = this.lines.get(hex * levels + level, () => new Uint8Array(grid.size * levels));
    // Written out, so that all spots have one shape and are quick to read.
    const { cover, steadiness, indoors, halved, silent, stops, snags, mined, toll } = footing;
    return {
      kit,
      hex,
      level,
      shelter,
      lines,
      cover,
      steadiness,
      indoors,
      halved,
      silent,
      stops,
      snags,
      mined,
      toll,
    };
  }

  private footing(kit: Kit, hex: number, shelter: Feature | undefined): Footing {
    const { empty, saveOn } = this;
    const markers = [...kit.unit.markers, ...(shelter?.marker ? [shelter.marker] : [])];
    const unit = { ...kit.unit, hex, markers };
    const { terrain, features } = empty.ground(hex);
    const ground = Influences.ofGround(empty, unit, hex);
    const mines = features.find(({ attackDice }) => attackDice !== undefined);
    const blast = mines && {
      dice: mines.attackDice ?? 0,
      hitOn: mines.hitOn ?? 6,
      cover: 0,
      saveOn,
    };
    const steady = Influences.on(empty, unit, ['suppressive']).forbids('be-attacked');
    return {
      cover: sumOf(coverOf(empty, unit, ['normal-fire'])),
      steadiness: steady ? Infinity : sumOf(coverOf(empty, unit, ['suppressive'])),
      indoors: kit.squad && (terrain.building === true || shelter?.building === true),
      halved: ground.has('halve-firepower'),
      silent: ground.forbids('fire') !== undefined,
      stops: ground.has('stop'),
      snags: mines !== undefined || empty.hasFeature(hex, 'razor-wire'),
      mined: mines !== undefined,
      toll: kit.mineproof ? 0 : expected(blast, kit.losses),
    };
  }
}
