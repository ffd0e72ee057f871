import { ENTERING, LEAVING } from '../../../../engine/movement/step-cost-cache.ts';
import { getOrCreate } from '../../../../engine/memo.ts';
import { refusal, type Refusal } from '../../../../engine/refusal.ts';
import { ticks, TICKS } from '../../../../engine/movement/roads.ts';
import { routesThrough, type Route, type RouteFinder } from '../../../../engine/movement/routes.ts';
import { cheapest, flood, type Reached, type StepCost } from '../../../../hex/flood.ts';
import type { Hindrance } from '../board.ts';
import { Influences } from '../effects.ts';
import type { ToiPosition, ToiUnit } from '../position.ts';
import type { Activation, MovingAction } from '../tasks.ts';
import { gaitOf, leastStep, refuseStack, terrainCost } from './terrain-costs.ts';

export function activate(unit: ToiUnit, action: MovingAction): Activation {
  const untouched = { moved: false, fired: false, halted: false, snagged: false, staged: false };
  return { unit: unit.id, action, spent: 0, ...untouched, shotBy: [], safeHex: unit.hex };
}

/** Movement points for a whole action. A squad keeps the pace of its slowest figure. */
export function allowance(position: ToiPosition, unit: ToiUnit, action: MovingAction): number {
  const { book } = position;
  const influences = Influences.on(position, unit, action === 'advance' ? [] : [action]);
  const types = book.types(unit.pieces);
  if (influences.has('immobile') || types.length === 0) return 0;
  const kind = position.isSquad(unit) ? 'squad' : 'vehicle';
  const penalty = action === 'advance' ? 0 : book.constant(`${action}-${kind}`);
  return Math.max(
    0,
    Math.min(...types.map(({ move }) => move)) + influences.total('move') - penalty,
  );
}

/** The moves still open to an active unit. */
export class Mover implements RouteFinder {
  /** Ticks to get out of its fortification first. */
  readonly exit: number;
  private readonly grounds = new Map<number, Influences>();
  private readonly overruns: boolean;
  private ticksLeft?: number;
  private flooded?: Map<number, Reached>;
  private direct?: Map<number, Route>;

  constructor(
    readonly position: ToiPosition,
    readonly unit: ToiUnit,
    readonly activation: Activation,
  ) {
    this.exit = ticks(position.shelter(unit)?.cost ?? 0);
    this.overruns = position.has(unit, 'overrun');
  }

  /** Ticks. */
  get left(): number {
    const { position, unit, activation } = this;
    this.ticksLeft ??= ticks(allowance(position, unit, activation.action)) - activation.spent;
    return Math.max(0, this.ticksLeft);
  }

  /** The ground's reason for hindering this unit so, if it does. */
  private hindrance(hex: number, kind: Hindrance): Refusal | undefined {
    const { position, unit } = this;
    if (!position.board.survey(position.state).special[hex]) return undefined;
    return getOrCreate(this.grounds, hex, () => Influences.ofGround(position, unit, hex)).reason(
      kind,
    );
  }

  private isFirstStep(from: number): boolean {
    return from === this.unit.hex && !this.activation.moved;
  }

  /** Dragon, Tank Dozer: it starts beside the trees, and clearing them is its whole move. */
  clears(from: number, to: number): boolean {
    const { position, unit, activation } = this;
    if (activation.action !== 'advance' || !this.isFirstStep(from)) return false;
    const { terrain, features } = position.ground(to);
    const clearable =
      !!terrain.clearsTo && features.every(({ vehicleCost }) => vehicleCost !== null);
    return clearable && Influences.on(position, unit).has('clear-terrain');
  }

  /** Whether the move ends with this step. */
  halts(from: number, to: number): boolean {
    return !!(this.hindrance(to, 'stop') ?? this.hindrance(from, 'leave-one-hex'));
  }

  stepCost(from: number, to: number): number | Refusal {
    const { position, unit } = this;
    const enemies = position.enemiesIn(to, unit.side).length;
    if (enemies > 0 && !this.overruns) return refusal('enemy-hex', { hex: position.grid.name(to) });
    let cost = terrainCost(position, unit, from, to);
    if (typeof cost !== 'number') {
      if (cost.code !== 'impassable' || !this.clears(from, to) || this.left === 0) return cost;
      cost = this.left;
    }
    const barrier =
      (enemies > 0 ? undefined : refuseStack(position, to, unit)) ??
      (this.isFirstStep(from) ? undefined : this.hindrance(to, 'first-hex-only'));
    // Fan site, Tiger I: an overrun costs one more point for each enemy unit.
    return barrier ?? cost + ticks(enemies * position.book.constant('overrun-cost'));
  }

  /** Why it may not go on from a hex that it has just entered. */
  private refuseOnward(from: number): Refusal | undefined {
    if (from === this.unit.hex) return undefined;
    return this.hindrance(from, 'stop') ?? this.hindrance(this.unit.hex, 'leave-one-hex');
  }

  /** Without `obstacles`, it goes on from hexes that would end its move. */
  private costs(obstacles: boolean): StepCost {
    const { position, unit } = this;
    const { board, state } = position;
    const special = board.survey(state).special.slice();
    for (const { hex } of state.units) special[hex] = (special[hex] ?? 0) | ENTERING;
    special[unit.hex] = ENTERING | LEAVING;
    const confined = obstacles && this.hindrance(unit.hex, 'leave-one-hex');
    return board.stepCosts.costs(
      confined ? 'confined' : gaitOf(position, unit),
      special,
      (from, to) => {
        const cost = obstacles && this.refuseOnward(from) ? Infinity : this.stepCost(from, to);
        return typeof cost === 'number' ? cost : Infinity;
      },
    );
  }

  private flood(start: number, budget: number): Map<number, Reached> {
    return flood(this.position.grid, start, budget, this.costs(true));
  }

  private get reached(): Map<number, Reached> {
    this.flooded ??= this.flood(this.unit.hex, this.activation.halted ? 0 : this.left - this.exit);
    return this.flooded;
  }

  private holdsEnemy(hex: number): boolean {
    return this.position.enemiesIn(hex, this.unit.side).length > 0;
  }

  /** The enemy hexes that it could drive through. */
  overrunnable(): number[] {
    return [...this.reached.keys()].filter(
      (hex) => this.holdsEnemy(hex) && this.routes([hex]).size > 0,
    );
  }

  /** Whether it has any route, which one step usually shows. */
  canMove(): boolean {
    const { position, unit, activation } = this;
    const open = (hex: number): boolean => {
      const cost = this.stepCost(unit.hex, hex);
      return typeof cost === 'number' && cost <= this.left - this.exit && !this.holdsEnemy(hex);
    };
    const near = !activation.halted && position.grid.neighbours(unit.hex).some(open);
    return near || this.routes().size > 0;
  }

  routes(via: readonly number[] = []): Map<number, Route> {
    return via.length > 0 ? this.routesVia(via) : (this.direct ??= this.routesVia(via));
  }

  private routesVia(via: readonly number[]): Map<number, Route> {
    const mayEnd = (hex: number): boolean => hex !== this.unit.hex && !this.holdsEnemy(hex);
    return routesThrough(
      via,
      this.reached,
      this.exit,
      (hex, spent) => this.flood(hex, this.left - spent),
      mayEnd,
    );
  }

  wayTo(hex: number): Route | undefined {
    const { position, unit } = this;
    return cheapest(position.grid, unit.hex, hex, this.costs(false), leastStep(position, unit));
  }

  explain(hex: number): Refusal {
    const { position, unit } = this;
    const name = position.grid.name(hex);
    if (hex === unit.hex) return refusal('already-there', { hex: name });
    if (this.activation.halted) return refusal('halted');
    if (this.holdsEnemy(hex)) return refusal('enemy-hex', { hex: name });
    const way = this.wayTo(hex);
    if (!way) {
      const unbounded = flood(position.grid, unit.hex, Infinity, this.costs(false));
      const barriers = position.grid
        .neighbours(hex)
        .filter((from) => unbounded.has(from))
        .map((from) => this.stepCost(from, hex));
      return (
        barriers.find((each) => typeof each !== 'number') ?? refusal('no-route', { hex: name })
      );
    }
    const { cost, path } = way;
    const affordable = cost + this.exit <= this.left;
    const obstacle = path
      .slice(0, -1)
      .map((from) => this.refuseOnward(from))
      .find((reason) => affordable && reason);
    const points = { cost: (cost + this.exit) / TICKS, left: this.left / TICKS };
    return obstacle ?? refusal('too-far', { hex: name, ...points });
  }
}
