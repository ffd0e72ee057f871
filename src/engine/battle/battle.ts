import type { Roller } from '../../dice/roller.ts';
import { msg } from '../../text/messages.ts';
import { isCommand, type Command } from './commands.ts';
import type { Pool } from './dice-card.ts';
import { applyEvent, type BattleEvent } from './events.ts';
import type { Game, Permission } from '../game.ts';
import { openingState } from './opening.ts';
import { wantsRealDice } from '../out-of-turn/real-dice.ts';
import { Referee } from './referee.ts';
import { isRefusal, refusal, type Refusal } from '../refusal.ts';
import type { Setup } from '../setup/rules-data.ts';
import type { State } from './state.ts';

export interface LogEntry {
  command: Command | { type: 'begin' };
  events: BattleEvent[];
  /** How many entries an undo takes back, if more than one. */
  undone?: number;
  /** Names the message that brought the command, so that a repeat of it can be told. */
  request?: string;
}

/** A battle is its setup and its log. The log only grows: an undo is an entry too. */
export class Battle {
  readonly referee: Referee;
  readonly log: LogEntry[] = [];
  private readonly opening: State;
  /** The entries that have not been undone, each with the state after it. */
  private readonly standing: { entry: LogEntry; state: State }[] = [];
  private readonly undone = new Set<LogEntry>();

  constructor(
    readonly setup: Setup,
    readonly game: Game,
    log?: readonly LogEntry[],
  ) {
    this.referee = new Referee(setup, game);
    this.opening = openingState(setup);
    const entries = log ?? [
      { command: { type: 'begin' }, events: this.referee.begin(this.opening) },
    ];
    for (const entry of entries) this.append(entry);
  }

  get state(): State {
    return this.standing.at(-1)?.state ?? this.opening;
  }

  /** Rises with every entry, so a command made for an older position can be told apart. */
  get stateNumber(): number {
    return this.log.length;
  }

  /** The entries that have not been undone, and the undos. */
  get entries(): LogEntry[] {
    return this.log.filter((entry) => this.stands(entry));
  }

  stands(entry: LogEntry): boolean {
    return !this.undone.has(entry);
  }

  /** With a side, only that side's own last command can be taken back. */
  refuseUndo(side?: string): Refusal | undefined {
    const last = this.standing.at(-1)?.entry;
    if (!last || last.command.type === 'begin') return refusal('nothing-to-undo');
    const { command, events } = last;
    if (command.type === 'roll' || events.some(({ type }) => type === 'revealed'))
      return refusal('undo-past-roll');
    const own = 'side' in command && command.side === side && this.needs(command) !== 'gm';
    return side === undefined || own ? undefined : refusal('undo-not-yours');
  }

  /** The leave that a command takes, beyond a seat at its side. */
  needs(command: Command): Permission | undefined {
    if (command.type === 'aside')
      return this.referee.outOfTurn.find(({ id }) => id === command.aside)?.needs;
    if (command.type === 'roll') return 'real-dice';
    const forced = command.type === 'undo' && (command.force ?? command.side === undefined);
    return forced || command.type === 'edit-unit' ? 'gm' : undefined;
  }

  /** A GM's undo takes a command back with all its rolls, since dice left waiting would be rolled again at once. */
  private forcedUndo(command: Command): LogEntry | Refusal {
    const start = this.standing.findLastIndex(({ entry }) => entry.command.type !== 'roll');
    if (start < 1) return refusal('nothing-to-undo');
    const undone = this.standing.length - start;
    const text = msg('log.undone', { rolls: undone - 1 });
    return { command, events: [{ type: 'note', text }], undone };
  }

  /** The entry that a command would add. Nothing changes until it is appended. `others` are as in `Referee.menu`. */
  prepare(command: unknown, others?: readonly string[]): LogEntry | Refusal {
    if (!isCommand(command)) return refusal('malformed');
    if (command.type === 'undo') {
      if (command.force) return this.forcedUndo(command);
      return this.refuseUndo(command.side) ?? { command, events: [] };
    }
    const events = this.referee.eventsOf(this.state, command, others);
    return Array.isArray(events) ? { command, events } : events;
  }

  append(entry: LogEntry): void {
    if (entry.command.type === 'undo') {
      for (const gone of this.standing.splice(-(entry.undone ?? 1))) this.undone.add(gone.entry);
    } else this.standing.push({ entry, state: entry.events.reduce(applyEvent, this.state) });
    this.log.push(entry);
  }

  /** Forgets all but the first entries, for a copy of the log that has strayed from the true one. */
  truncate(length: number): void {
    const kept = this.log.splice(0).slice(0, length);
    this.standing.length = 0;
    this.undone.clear();
    for (const entry of kept) this.append(entry);
  }

  submit(command: unknown): Refusal | undefined {
    const entry = this.prepare(command);
    if (isRefusal(entry)) return entry;
    this.append(entry);
    return undefined;
  }

  /** Rolls for as long as the battle waits for dice, but for real ones. With `now`, it rolls the first of those too. */
  rollWith(roller: Roller, now = false): void {
    const roll = ({ count, sides = 6 }: Pool): number[] =>
      Array.from({ length: count }, () => roller(sides));
    for (let { prompt } = this.state; prompt?.kind === 'dice'; { prompt } = this.state) {
      if (wantsRealDice(this.state) && !now) return;
      if (this.submit({ type: 'roll', faces: prompt.pools.map(roll) })) return;
      now = false;
    }
  }
}
