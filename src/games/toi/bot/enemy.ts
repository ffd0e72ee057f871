import { sideOf } from '../../../engine/battle/opening.ts';
import { zoneHexes } from '../../../engine/rules/reserves.ts';
import { NO_HEX } from '../../../hex/grid.ts';
import { UNKNOWN } from '../rules/display/names.ts';
import { volleyOf } from './fire.ts';
import { goalsOf, marchOf, type Goal } from './goals.ts';
import type { Spot } from './land.ts';
import { best, Memo } from '../../../bot/lists.ts';
import { expected } from './odds.ts';
import { lossesOf, type Piece, type Survey } from './survey.ts';

/** An enemy's two best shots as things stand. */
export interface Menace {
  target?: Piece;
  first: number;
  second: number;
}

const APPROACH_HEXES = 4;
const MOST_APPROACHES = 10;

/** What the enemy can do and probably wants, as far as the view shows. */
export class Enemy {
  private readonly menaces = new Memo<Piece, Menace>();
  private readonly aims = new Memo<string, Goal[]>();
  private readonly lanes = new Memo<Piece, Spot[]>();
  private readonly roads = new Memo<number, Spot[]>();

  constructor(private readonly survey: Survey) {}

  menace(enemy: Piece): Menace {
    return this.menaces.get(enemy, () => {
      const menace: Menace = { target: undefined, first: 0, second: 0 };
      for (const friend of this.survey.friends) {
        if (!friend.placed || friend.hidden) continue;
        const volley = volleyOf(this.survey.land, enemy.spot, friend.spot, enemy.later);
        const harm = volley ? expected(volley, lossesOf(friend)) : 0;
        menace.second = Math.max(menace.second, Math.min(harm, menace.first));
        if (harm > menace.first) [menace.target, menace.first] = [friend, harm];
      }
      return menace;
    });
  }

  /** The nearest hex that the enemy has to take, if its side must come forward at all. */
  aim(enemy: Piece): Goal | undefined {
    const { survey } = this;
    if (enemy.kit.pace.advance <= 0) return undefined;
    const goals = this.aims.get(enemy.unit.side, () =>
      goalsOf(survey, enemy.unit.side).filter(({ kind }) => kind === 'take' || kind === 'hunt'),
    );
    return best(goals, ({ hex }) => -marchOf(survey, enemy, hex));
  }

  /** Where it would pass if it made for its aim in this round. */
  lane(enemy: Piece): Spot[] {
    return this.lanes.get(enemy, () => {
      const { ways, land } = this.survey;
      const { kit, spot } = enemy;
      const goal = this.aim(enemy);
      const hexes = goal ? ways.lane(kit, spot.hex, goal.hex, 1) : [];
      return hexes.map((hex) => land.spot(kit, hex));
    });
  }

  /** The last hexes that enemy infantry must cross to reach a hex, from where it is or will come on. */
  approaches(goal: number): Spot[] {
    return this.roads.get(goal, () => {
      const { position, grid, side, enemies, ways, land, chart } = this.survey;
      const { scenario } = position;
      const foe = scenario.sides.find(({ id }) => id !== side)?.id ?? side;
      const kit = chart.kit({
        id: '',
        nation: foe,
        side: foe,
        pieces: [UNKNOWN],
        markers: [],
        hex: NO_HEX,
      });
      const awaited = [...(scenario.pools ?? []), ...(scenario.reserves ?? [])];
      const starts =
        enemies.length > 0
          ? enemies.map(({ spot }) => spot.hex)
          : awaited
              .filter(({ nation }) => sideOf(scenario, nation) !== side)
              .flatMap(({ zone }) => zoneHexes(scenario, grid, zone, foe));
      const hexes = [...new Set(starts)]
        .sort((a, b) => grid.distance(a, goal) - grid.distance(b, goal))
        .slice(0, MOST_APPROACHES / 2)
        .flatMap((start) => ways.lane(kit, start, goal, Infinity).slice(-APPROACH_HEXES - 1, -1));
      return [...new Set(hexes)].slice(0, MOST_APPROACHES).map((hex) => land.spot(kit, hex));
    });
  }
}
