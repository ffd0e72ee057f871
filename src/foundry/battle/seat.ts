import type { Battle } from '../../engine/battle/battle.ts';
import type { Command } from '../../engine/battle/commands.ts';
import type { Permission } from '../../engine/game.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { seenAs, type UnitState } from '../../engine/battle/state.ts';
import type { Translate } from '../../text/translator.ts';
import type { ComputerHost } from '../../ui/computer.ts';
import { Controller } from '../../ui/controller.ts';
import type { Host } from '../../ui/host.ts';
import { ROLL_FOR_ME } from './authority.ts';
import { cardsOf } from '../dice/chat.ts';
import { computerAt } from './computer.ts';
import { diceLanded, diceSoNice } from '../dice/dice-so-nice.ts';
import { MODULE } from '../names.ts';
import { automation, isPermitted } from '../settings.ts';
import { isHeard, submit } from './socket.ts';
import type { StoredBattle } from './store.ts';
import { textFor, warn } from '../language/text.ts';

/** This client's place at one battle: the host that the shared interface talks to. */
export class Seat implements Host {
  private static readonly all = new WeakMap<StoredBattle, Seat>();
  /** Told of the entries that have come on screen, from that one on. */
  static onShown: (seat: Seat, first: number) => void = () => undefined;
  /** May stop a command before it is sent. */
  static refuseSending: (seat: Seat, command: Command) => Refusal | undefined = () => undefined;

  readonly battle: Battle;
  readonly id: string;
  readonly t: Translate;
  readonly computer: ComputerHost;
  readonly controller: Controller;
  /** Whatever shows this battle, and must be drawn again. */
  readonly watchers = new Set<() => void>();
  /** Rises when something beyond the log has changed: seats, settings, or who is connected. */
  revision = 0;
  /** The state number of a command that has not been answered. */
  sentAt?: number;
  /** The side that a GM is answering for, until the battle waits for another. */
  private answering?: string;
  private diceRolling = false;

  private constructor(readonly stored: StoredBattle) {
    this.battle = stored.battle;
    this.id = stored.id;
    this.t = textFor(stored.battle.setup);
    this.computer = computerAt(stored);
    this.controller = new Controller(this);
  }

  static at(stored: StoredBattle): Seat {
    const seat = Seat.all.get(stored) ?? new Seat(stored);
    Seat.all.set(stored, seat);
    return seat;
  }

  /** Stops the clock and the computer of a battle that is deleted, or can no longer be read. */
  static close(stored: StoredBattle | undefined): void {
    if (stored) Seat.all.get(stored)?.controller.close();
  }

  sides(): string[] {
    return this.answering === undefined ? this.stored.seats.sidesOf(game.user) : [this.answering];
  }

  othersOf(): string[] {
    return this.answering === undefined ? this.stored.seats.othersOf(game.user) : [];
  }

  allows(leave: Permission): boolean {
    return isPermitted(game.user, leave);
  }

  isFree(): boolean {
    return automation() === 'free';
  }

  get isAnswering(): boolean {
    return this.answering !== undefined;
  }

  /** Lets a GM make the decision that the battle waits for, or gives it back. */
  answer(on: boolean): void {
    this.answering = on ? this.battle.state.prompt?.side : undefined;
    this.refresh();
  }

  /** The command is for the position on screen. */
  async request(command: Command | typeof ROLL_FOR_ME): Promise<Refusal | undefined> {
    const vetoed = command === ROLL_FOR_ME ? undefined : Seat.refuseSending(this, command);
    return vetoed ?? submit(this.stored, command, this.controller.stateNumber);
  }

  send(command: Command | typeof ROLL_FOR_ME): void {
    const { stateNumber } = this.controller;
    // A double click is one command.
    if (this.sentAt === stateNumber) return;
    this.sentAt = stateNumber;
    void this.request(command).then((refused) => {
      if (this.sentAt === stateNumber) this.sentAt = undefined;
      if (refused) {
        warn(refused.text, this.t);
        this.controller.tell(refused.text);
      } else this.changed();
    });
  }

  roll(): void {
    this.send(ROLL_FOR_ME);
  }

  changed(): void {
    for (const watcher of this.watchers) watcher();
  }

  refresh(): void {
    this.revision++;
    void this.follow();
  }

  /** Brings the screen up to the log, once any dice that decide it have landed. */
  async follow(): Promise<void> {
    if (this.diceRolling) return;
    const { battle, controller, stored } = this;
    const first = controller.stateNumber;
    for (let at = first; diceSoNice() && at < battle.stateNumber; at++) {
      const { command } = battle.log[at] ?? {};
      const card = command?.type === 'roll' && !command.byHand && cardsOf(stored, at).at(-1);
      if (!card) continue;
      this.diceRolling = true;
      controller.hold();
      await diceLanded(stored, card);
    }
    this.diceRolling = false;
    const { prompt } = battle.state;
    if (prompt?.kind !== 'dice' && prompt?.side !== this.answering) this.answering = undefined;
    controller.reset();
    if (!isHeard()) controller.clock.follow(undefined);
    this.changed();
    if (first < battle.stateNumber) Seat.onShown(this, first);
  }

  /** The unit with that id in the log, as this client may see it. */
  seen(id: string): UnitState | undefined {
    return seenAs(this.controller.state, this.controller.view, id);
  }

  unitOfToken(token: TokenDocument): UnitState | undefined {
    return MODULE in token.flags ? this.seen(token.getFlag(MODULE, 'unit')) : undefined;
  }
}
