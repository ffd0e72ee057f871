import type { Command } from '../engine/battle/commands.ts';
import type { Draft } from '../engine/forms/form.ts';
import type { Refusal } from '../engine/refusal.ts';
import { unitOf } from '../engine/battle/state.ts';
import { msg } from '../text/messages.ts';
import type { Text } from '../text/text.ts';
import type { OrderBuilder } from './order-builder.ts';

/** Milliseconds that a person gets to take in a roll, or a move, before the computer goes on. */
const PAUSE = { roll: 900, move: 300 };

export interface Advice {
  answers: Draft;
  reason?: Text;
}

/** What a host does for the computer opponent. */
export interface ComputerHost {
  /** The sides that the computer plays. */
  sides(): string[];
  seat(side: string, on: boolean): void;
  /** Of several screens on one battle, only one plays the computer's sides. */
  acts(): boolean;
  /** Gives up, with nothing, once the battle has moved on. */
  think(side: string): Promise<Advice | undefined>;
  submit(command: Command): Promise<Refusal | undefined>;
}

/** Plays the computer's sides at a pace that people can follow, and gives hints. */
export class Computer {
  /** Why it has stopped, until it is told to go on. */
  stopped?: Text;
  /** The state numbers at which it last began a decision, and a hint. */
  private begunAt?: number;
  private askedAt?: number;
  private dismissed = false;

  constructor(
    private readonly desk: OrderBuilder,
    readonly host: ComputerHost,
  ) {}

  /** The computer's side, when the decision on screen is that side's. */
  get deciding(): string | undefined {
    const { prompt } = this.desk.state;
    const ours = prompt?.kind === 'decision' && this.host.sides().includes(prompt.side);
    return ours ? prompt.side : undefined;
  }

  get isAdvising(): boolean {
    return this.askedAt === this.desk.stateNumber;
  }

  /** To be called whenever the position on screen, or who plays, has changed. */
  follow(): void {
    const { stateNumber, host } = this.desk;
    if (this.deciding === undefined) this.stopped = this.begunAt = undefined;
    if (this.deciding === undefined || this.begunAt === stateNumber) return;
    // It would otherwise play again at once, and nobody could undo past its turn.
    const last = host.battle.log[stateNumber - 1]?.command;
    const undone = last?.type === 'undo' && last.side === undefined;
    this.stopped = undone ? msg('computer.undone') : undefined;
    if (!undone && this.host.acts()) void this.play();
  }

  async play(): Promise<void> {
    const { desk, host, deciding: side } = this;
    const { stateNumber } = desk;
    if (side === undefined) return;
    this.begunAt = stateNumber;
    this.stopped = undefined;
    const acted = host.acts();
    try {
      const rest = new Promise((resolve) => setTimeout(resolve, this.pause()));
      const [advice] = await Promise.all([host.think(side), rest]);
      const current = desk.host.battle.stateNumber === stateNumber && this.deciding === side;
      if (!advice || !current || this.dismissed) return;
      // This screen was relieved or cut off meanwhile. It begins again if it acts again.
      if (acted && !host.acts()) {
        this.begunAt = undefined;
        return;
      }
      const refused = await host.submit({ type: 'decide', side, answers: advice.answers });
      if (!refused || refused.code === 'stale') return;
      this.stopped = msg('computer.refused', { why: refused.text });
    } catch (error) {
      console.warn('Sandtable:', error);
      this.stopped = msg('computer.failed');
    }
    desk.host.changed();
  }

  private pause(): number {
    const { host, view, stateNumber } = this.desk;
    const log = host.battle.log.slice(0, stateNumber);
    const since = log.findLastIndex(({ command }) => command.type !== 'roll');
    const events = log.slice(since).flatMap((entry) => entry.events);
    if (events.some((event) => event.type === 'rolled' && !event.only)) return PAUSE.roll;
    const seen = events.some((event) => event.type === 'unit-moved' && unitOf(view, event.id));
    return seen ? PAUSE.move : 0;
  }

  /** Lays out what the computer would do in this screen's place. */
  async advise(): Promise<void> {
    const { desk } = this;
    const { stateNumber, viewer } = desk;
    if (viewer === undefined || this.isAdvising) return;
    this.askedAt = stateNumber;
    desk.host.changed();
    const advice = await this.host.think(viewer).catch((error: unknown) => {
      console.warn('Sandtable:', error);
    });
    this.askedAt = undefined;
    if (desk.stateNumber !== stateNumber || desk.viewer !== viewer) desk.host.changed();
    else if (advice) desk.suggest(advice);
    else desk.tell(msg('computer.failed'));
  }

  /** The battle has left the screen. */
  dismiss(): void {
    this.dismissed = true;
  }
}
