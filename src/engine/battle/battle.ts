import type { Roller } from '../../dice/roller.ts';
import { msg } from '../../text/text.ts';
import type { Game, Permission } from '../game.ts';
import { wantsRealDice } from '../out-of-turn/real-dice.ts';
import { isRefusal, refusal, type Refusal } from '../refusal.ts';
import type { Setup } from '../setup/rules-data.ts';
import { isCommand, type Command } from './commands.ts';
import { rollPools } from './dice-card.ts';
import { applyEvent, isToldTo, type BattleEvent } from './events.ts';
import { openingState } from './opening.ts';
import { Referee } from './referee.ts';
import type { State } from './state.ts';

export interface LogEntry {
  command: Command | { type: 'begin' };
  events: BattleEvent[];
  /** Its place in the log, from 1, so that a gap or a repeat shows. Format 1 lacks it. */
  number?: number;
  /** How many entries an undo takes back, if more than one. */
  undone?: number;
  /** Names the message that brought the command, so that a repeat of it can be told. */
  request?: string;
}

/** A battle is its setup and its log. The log only grows: an undo is an entry too. */
export class Battle {
  readonly referee: Referee;
  readonly log: LogEntry[] = [];
  /** The sides that the computer plays. They are saved with the battle, though no command sets them. */
  computer: readonly string[] = [];
  /** The position at each state number, from 0. */
  private readonly states: State[];
  /** For each state number, that of the last command still in force there. */
  private readonly lastInForce = [0];

  constructor(
    readonly setup: Setup,
    readonly game: Game,
    log?: readonly LogEntry[],
  ) {
    this.referee = new Referee(setup, game);
    this.states = [openingState(setup)];
    const entries = log ?? [{ command: { type: 'begin' }, events: this.referee.begin(this.state) }];
    for (const entry of entries) this.append(entry);
  }

  /**
   * A new battle that passes over the questions with no useful answer. Any other asks them all,
   * because a script may hold a fixed list of answers.
   */
  static forPeople(setup: Setup, game: Game): Battle {
    const battle = new Battle(setup, game, []);
    const events = battle.referee.carryOut(battle.state, (tx) => {
      tx.setFlow({ skipsIdle: true });
      game.begin(tx);
    });
    battle.append({ command: { type: 'begin' }, events });
    return battle;
  }

  get state(): State {
    return this.stateAt(this.stateNumber);
  }

  stateAt(stateNumber: number): State {
    const state = this.states[stateNumber];
    if (!state) throw new RangeError(`The battle has no state ${stateNumber}.`);
    return state;
  }

  /** Rises with every entry, so a command made for an older position can be told apart. */
  get stateNumber(): number {
    return this.log.length;
  }

  /** The state number that `count` commands in force, taken back from `stateNumber`, lead to. */
  undoneTo(stateNumber: number, count: number): number {
    let last = this.lastInForce[stateNumber] ?? 0;
    for (let left = count; left > 0; left--) last = this.lastInForce[last - 1] ?? 0;
    return last;
  }

  /** Whether no undo has taken the entry back. */
  stands(entry: LogEntry): boolean {
    const stateNumber = this.log.indexOf(entry) + 1;
    let last = this.undoneTo(this.stateNumber, 0);
    while (last > stateNumber) last = this.undoneTo(last, 1);
    return last === stateNumber || entry.command.type === 'undo';
  }

  /** With a side, only that side's own last command can be taken back. */
  refuseUndo(side?: string, stateNumber = this.stateNumber): Refusal | undefined {
    const last = this.log[this.undoneTo(stateNumber, 0) - 1];
    if (!last || last.command.type === 'begin') return refusal('nothing-to-undo');
    const { command, events } = last;
    const giver = 'side' in command ? command.side : undefined;
    // A refusal for what only the enemy has learnt would itself tell a secret.
    const learnt = events.some((each) => each.type === 'revealed' && isToldTo(each, side ?? giver));
    if (command.type === 'roll' || learnt) return refusal('undo-past-roll');
    const own = giver === side && this.needs(command) !== 'gm';
    return side === undefined || own ? undefined : refusal('undo-not-yours');
  }

  /** The permission that a command takes, beyond a seat at its side. */
  needs(command: Command): Permission | undefined {
    if (command.type === 'aside')
      return this.referee.outOfTurn.find(({ id }) => id === command.aside)?.needs;
    if (command.type === 'roll') return 'real-dice';
    const forced = command.type === 'undo' && (command.force ?? command.side === undefined);
    return forced || command.type === 'edit-unit' ? 'gm' : undefined;
  }

  /** A GM's undo takes a command back with all its rolls, since dice left waiting would be rolled again at once. */
  private forcedUndo(command: Command): LogEntry | Refusal {
    const typeAt = (back: number) =>
      this.log[this.undoneTo(this.stateNumber, back) - 1]?.command.type;
    let rolls = 0;
    while (typeAt(rolls) === 'roll') rolls++;
    if (typeAt(rolls) === 'begin') return refusal('nothing-to-undo');
    const text = msg('log.undone', { rolls });
    return { command, events: [{ type: 'note', text }], undone: rolls + 1 };
  }

  /** The entry that a command would add. Nothing changes until it is appended. `others` are as in `Referee.menu`. */
  prepare(command: unknown, others?: readonly string[]): LogEntry | Refusal {
    const entry = isCommand(command) ? this.entryFor(command, others) : refusal('malformed');
    return isRefusal(entry) ? entry : { number: this.stateNumber + 1, ...entry };
  }

  private entryFor(command: Command, others?: readonly string[]): LogEntry | Refusal {
    if (command.type === 'undo') {
      if (command.force) return this.forcedUndo(command);
      return this.refuseUndo(command.side) ?? { command, events: [] };
    }
    const events = this.referee.eventsOf(this.state, command, others);
    return Array.isArray(events) ? { command, events } : events;
  }

  append(entry: LogEntry): void {
    const { stateNumber, state } = this;
    const back = entry.command.type === 'undo' && this.undoneTo(stateNumber, entry.undone ?? 1);
    this.states.push(back === false ? entry.events.reduce(applyEvent, state) : this.stateAt(back));
    this.lastInForce.push(back === false ? stateNumber + 1 : back);
    this.log.push(entry);
  }

  /** Forgets all but the first entries, for a copy of the log that has strayed from the true one. */
  truncate(length: number): void {
    this.log.length = length;
    this.states.length = this.lastInForce.length = length + 1;
  }

  submit(command: unknown): Refusal | undefined {
    const entry = this.prepare(command);
    if (isRefusal(entry)) return entry;
    this.append(entry);
    return undefined;
  }

  /** For games with no session, such as simulated ones: rolls for as long as the battle waits for dice, but for real ones. */
  rollWith(roller: Roller): void {
    for (let { prompt } = this.state; prompt?.kind === 'dice'; { prompt } = this.state) {
      if (wantsRealDice(this.state)) return;
      if (this.submit({ type: 'roll', faces: rollPools(prompt.pools, roller) })) return;
    }
  }
}
