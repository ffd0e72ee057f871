import type { Battle, LogEntry } from '../../engine/battle/battle.ts';
import { applyEvent, type BattleEvent } from '../../engine/battle/events.ts';
import { openingState } from '../../engine/battle/opening.ts';
import type { State } from '../../engine/battle/state.ts';
import { toldTo, UMPIRE, viewAs, type Viewer } from './viewer.ts';

/** One command with the rolls that follow it. Step 0 is the beginning of the battle. */
export interface Step {
  command: LogEntry['command'];
  events: BattleEvent[];
  before: State;
  after: State;
}

/** What the map and the headline are drawn from. */
const drawn = ({ units, features, terrain, control, tallies, round, phase }: State): unknown[] => [
  units.map(({ id, hex, pieces, markers }) => [id, hex, pieces, markers]),
  [features, terrain, control, tallies, round, phase],
];

/** A battle's steps, less those that were undone. It only reads the battle. */
export class Timeline {
  steps: Step[] = [];
  private length = -1;
  /** By a step's last entry, so that a battle that goes on costs only its new steps. */
  private readonly known = new WeakMap<LogEntry, Step>();
  private readonly noticed = new WeakMap<Step, Map<Viewer, boolean>>();
  private readonly opening: State;

  constructor(readonly battle: Battle) {
    this.opening = openingState(battle.setup);
  }

  /** Reads the log as far as its first `length` entries. */
  follow(length = this.battle.log.length): this {
    if (length === this.length) return this;
    this.length = length;
    const groups: LogEntry[][] = [];
    for (const entry of this.battle.log.slice(0, length)) {
      const { type } = entry.command;
      if (type === 'undo' || !this.battle.stands(entry)) continue;
      if (type === 'roll') groups.at(-1)?.push(entry);
      else groups.push([entry]);
    }
    this.steps = [];
    for (const group of groups) this.add(group);
    return this;
  }

  private add(entries: LogEntry[]): void {
    const [first, last] = [entries[0], entries.at(-1)];
    if (!first || !last) return;
    let step = this.known.get(last);
    if (!step) {
      const before = this.steps.at(-1)?.after ?? this.opening;
      const events = entries.flatMap((entry) => entry.events);
      step = { command: first.command, events, before, after: events.reduce(applyEvent, before) };
      this.known.set(last, step);
    }
    this.steps.push(step);
  }

  private shows(step: Step, viewer: Viewer): boolean {
    const known = this.noticed.get(step) ?? new Map<Viewer, boolean>();
    const looks = (state: State) => JSON.stringify(drawn(viewAs(this.battle.game, state, viewer)));
    const shows =
      known.get(viewer) ??
      (toldTo(viewer, step.events).length > 0 || looks(step.before) !== looks(step.after));
    this.noticed.set(step, known.set(viewer, shows));
    return shows;
  }

  /** The numbers of the steps in which a viewer saw something happen. Even their count would tell of the others. */
  stopsFor(viewer: Viewer): number[] {
    return this.steps.flatMap((step, number) =>
      number === 0 || viewer === UMPIRE || this.shows(step, viewer) ? number : [],
    );
  }

  /** Everything that happened, up to and with that step. */
  eventsTo(number: number): BattleEvent[] {
    return this.steps.slice(0, number + 1).flatMap(({ events }) => events);
  }
}
