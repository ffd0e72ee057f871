import { DESTROYED, outcomeOf } from '../rules/combat/outcomes.ts';
import type { Enemy } from './enemy.ts';
import { volleyOf, type Manner, type Volley } from './fire.ts';
import { marchOf, type Goal } from './goals.ts';
import type { Spot } from './land.ts';
import { Memo, sum } from '../../../bot/lists.ts';
import { expected, HITS } from './odds.ts';
import { lossesOf, type Piece, type Survey } from './survey.ts';
import { WEIGHTS } from './weights.ts';

/** What each number of hits on an enemy would be worth. */
export interface Prize {
  normal: number[];
  suppressive: number[];
}

export interface Shot {
  target: Piece;
  volley: Volley;
  suppressive: boolean;
  value: number;
}

/** What it is worth to hurt each enemy. */
export class Targets {
  readonly open: Piece[];
  private readonly prizes = new Memo<Piece, Prize>();
  /** For a unit destroyed, where that counts toward victory. */
  private readonly bounty: number;

  constructor(
    private readonly survey: Survey,
    private readonly enemy: Enemy,
    private readonly goals: ReadonlyMap<number, Goal>,
  ) {
    this.open = survey.enemies.filter(({ hidden }) => !hidden);
    const counted = survey.position.scenario.victory.some(
      ({ side, condition }) => side === survey.side && ['losses', 'eliminate'].includes(condition),
    );
    this.bounty = counted ? 1.5 : 0;
  }

  /** The enemy's best shot, or that of the gun that it alone serves. */
  private bite(target: Piece): number {
    const beside = this.survey.beside(target, target.spot.hex);
    const alone = target.kit.squad && !beside.some(({ kit }) => kit.squad);
    const guns = alone ? beside.filter(({ kit, loaded }) => kit.gun && loaded) : [];
    return sum([target, ...guns], (each) => this.enemy.menace(each).first);
  }

  /** What is gained if the enemy loses its part in this round. */
  private silence(target: Piece): number {
    const { kit, watching, loaded, ready } = target;
    const watch = watching ? kit.worth * (kit.rapid ? 0.3 : 0.1) : 0;
    const fire = loaded ? this.bite(target) + watch : 0;
    const aim = ready ? this.enemy.aim(target) : undefined;
    if (!aim) return fire;
    const arrives = marchOf(this.survey, target, aim.hex) <= 1.1 && kit.pace.assault >= 0;
    return Math.max(fire, WEIGHTS.halt * kit.worth) + (arrives ? aim.stake / 10 : 0);
  }

  /** Whether a squad of ours could still assault it in this round. */
  private stormable({ spot }: Piece): boolean {
    const { friends, ways } = this.survey;
    return friends.some(
      ({ kit, ready, placed, spot: { hex } }) =>
        ready &&
        placed &&
        kit.pace.assault >= 0 &&
        this.survey.grid.distance(hex, spot.hex) <= 4 &&
        (ways.toward(kit, spot.hex)[hex] ?? Infinity) <= 1.5,
    );
  }

  prize(target: Piece): Prize {
    return this.prizes.get(target, () => {
      const { position, roundsLeft } = this.survey;
      const { kit, unit, spot } = target;
      const goal = this.goals.get(spot.hex);
      // A hex that is cleared too soon is only filled again.
      const near = goal && this.stormable(target);
      const stake =
        (goal?.stake ?? 0) * (goal?.kind === 'take' ? 0.4 : 0.15) * (near ? 1 : WEIGHTS.early);
      const blocking = kit.gun ? 0 : stake / this.survey.at(spot.hex).length;
      const silence = this.silence(target);
      // In the last round a figure matters only for what it can still do.
      const lasting = roundsLeft > 0 ? 1 : 0.4;
      const normal = lossesOf(target).map((loss, hits) => {
        const share = (kit.losses[hits] ?? 0) / kit.worth;
        return (
          loss * lasting +
          share * (blocking + silence / 2) +
          (share === 1 ? this.bounty + silence / 2 : 0)
        );
      });
      if (!kit.squad) return { normal, suppressive: [0] };

      const whole = kit.worth * lasting + blocking;
      const softened = this.stormable(target) ? whole * 0.2 : 0;
      const pinned = silence + softened + WEIGHTS.shaken * whole;
      const led = position.has(unit, 'fast-recovery');
      const nextRound = roundsLeft > 0 && !led ? WEIGHTS.halt * kit.worth : 0;
      const disrupted = silence + 2.5 * (softened + WEIGHTS.shaken * whole) + nextRound;
      const values: Record<string, number> = {
        pinned,
        disrupted: Math.min(disrupted, 0.8 * whole + silence),
      };
      const now = unit.markers.reduce((value, marker) => values[marker] ?? value, 0);
      values[DESTROYED] = whole + silence + this.bounty;
      const suppressive = HITS.map((hits) =>
        Math.max(0, (values[outcomeOf(position, unit, hits, true)] ?? 0) - now),
      );
      return { normal, suppressive };
    });
  }

  /** An area attack strikes everyone in the hex. */
  value(target: Piece, volley: Volley, suppressive: boolean): number {
    const kind = suppressive ? 'suppressive' : 'normal';
    if (!volley.arm.area) return expected(volley, this.prize(target)[kind]);
    return sum(this.survey.at(target.spot.hex), (each) => {
      const { spot, kit, hidden } = each;
      const cover = (suppressive ? spot.steadiness : spot.cover) + kit.armor;
      if (hidden || cover === Infinity) return 0;
      return expected({ ...volley, cover }, this.prize(each)[kind]);
    });
  }

  /** The better of normal and suppressive fire on an enemy that stands `at`. */
  shot(from: Spot, target: Piece, manner: Manner, at = target.spot): Shot | undefined {
    const { land } = this.survey;
    const volley = volleyOf(land, from, at, manner);
    if (!volley) return undefined;
    const value = this.value(target, volley, false);
    const pinning = at.kit.squad && volleyOf(land, from, at, { ...manner, suppressive: true });
    const pins = pinning ? this.value(target, pinning, true) : 0;
    return pinning && pins > value
      ? { target, volley: pinning, suppressive: true, value: pins }
      : { target, volley, suppressive: false, value };
  }

  bestShot(from: Spot, manner: Manner): Shot | undefined {
    let found: Shot | undefined;
    if (!from.kit.armed) return undefined;
    for (const target of this.open) {
      const shot = this.shot(from, target, manner);
      if (shot && shot.value > (found?.value ?? 0)) found = shot;
    }
    return found;
  }
}
