import { EventEmitter } from 'node:events';
import type { Battle } from '../../src/engine/battle/battle.ts';
import type { Command } from '../../src/engine/battle/commands.ts';
import { rollPools } from '../../src/engine/battle/dice-card.ts';
import { refusal, type Refusal } from '../../src/engine/refusal.ts';
import type { Feed } from '../../src/session/feed/feed.ts';
import { feedOf } from '../../src/session/feed/filter.ts';
import { UMPIRE, type Viewer } from '../../src/session/feed/viewer.ts';
import { WATCHABLE, type SessionHost } from '../../src/session/host.ts';
import {
  UMPIRE_SEAT,
  type HostedSeat,
  type Room,
  type UndoRequest,
} from '../../src/session/online/protocol.ts';
import type { Request } from '../../src/session/request.ts';
import type { User } from '../../src/session/seating.ts';
import { Session } from '../../src/session/session.ts';
import { msg, type Text } from '../../src/text/text.ts';
import type { BattleStore } from './battle-store.ts';
import type { Chat } from './chat.ts';
import { systemRoller } from './system-roller.ts';
import { endsInTablesSetting, openRequestOf, refuseFreeUndo, undosFor } from './undo-rules.ts';

export const userOf = ({ id }: HostedSeat): User => ({ id, isGM: id === UMPIRE_SEAT });
export const viewerOf = ({ id, side }: HostedSeat): Viewer => (id === UMPIRE_SEAT ? UMPIRE : side);

/** The session's own words for a failed write speak of Foundry. */
async function inServersWords(answer: Promise<Refusal | undefined>): Promise<Refusal | undefined> {
  const refused = await answer;
  return refused?.code === 'not-saved' ? { ...refused, text: msg('refusal.not-stored') } : refused;
}

/** What the server hands each battle's session. */
export type Services = Pick<SessionHost, 'clock' | 'opponent'>;

interface Events {
  /** The log has grown, and is at rest. */
  played: [];
  /** Something in the room has changed. */
  room: [];
  /** A seat's token no longer holds; with no seat, the battle is gone. */
  revoked: [seat?: string];
}

/** A battle in the server's memory: its session, and who is at it. */
export class HostedBattle extends EventEmitter<Events> {
  readonly battle: Battle;
  readonly session: Session;
  /** The seat of each page that is connected. */
  readonly present: string[] = [];
  /** The rematch that is being made, so that two last requests at once make only one. */
  rematching?: Promise<void>;
  isOpen = true;

  constructor(
    readonly store: BattleStore,
    readonly chat: Chat,
    services: Services,
  ) {
    super();
    // Each page listens, and their number has its own limit.
    this.setMaxListeners(0);
    this.battle = store.battle;
    this.session = new Session({
      ...services,
      store,
      dice: (pools) => Promise.resolve(rollPools(pools, systemRoller)),
      pauses: WATCHABLE,
      allowsRealDice: () => false,
      playersMayWaive: () => false,
      isAuthority: () => this.isOpen,
      settled: () => void this.emit('played'),
      report: (failure, cause) => {
        console.warn('Sandtable:', failure, cause);
        this.emit('room');
      },
    });
  }

  /** Whether nobody is at it, and nothing is under way. */
  get isIdle(): boolean {
    const { battle, session, present, rematching } = this;
    const isThinking =
      battle.computer.includes(battle.state.prompt?.side ?? '') && !session.computer.stopped;
    return present.length === 0 && !session.isBusy && !isThinking && !rematching;
  }

  /** Whether the seat may have every secret: the file, and the feeds of the others. */
  showsAllTo(seat: HostedSeat): boolean {
    return seat.id === UMPIRE_SEAT || this.battle.state.result !== null;
  }

  feed(viewer: Viewer, since = 0): Feed {
    const feed = feedOf(this.battle, viewer);
    const updates = feed.updates
      .slice(since)
      .map((update) =>
        viewer !== UMPIRE && !update.noUndo && endsInTablesSetting(this.battle, update.stateNumber)
          ? { ...update, noUndo: refusal('nothing-to-undo') }
          : update,
      );
    return { ...feed, updates };
  }

  submit(seat: HostedSeat, request: Request): Promise<Refusal | undefined> {
    const { side } = seat;
    const veto = ({ type }: Command): Refusal | undefined =>
      type === 'undo' && side !== undefined ? refuseFreeUndo(this.battle, side) : undefined;
    return inServersWords(this.session.submit(userOf(seat), request, veto));
  }

  resign(seat: HostedSeat, side: string): Promise<Refusal | undefined> {
    return inServersWords(this.session.resign(userOf(seat), side));
  }

  /** All of its undos are one write, so a kill cannot leave it half done. */
  takeBack(agreed: UndoRequest): Promise<Refusal | undefined> {
    const { session, store, battle } = this;
    const write = () => store.append(...undosFor(battle, agreed));
    return inServersWords(session.appendWith(agreed.stateNumber, write));
  }

  /** The refusal that stopped the computer may name one of its hidden units. */
  private computerStoppedFor(seat: HostedSeat): Text | undefined {
    const { stopped } = this.session.computer;
    return stopped === undefined || this.showsAllTo(seat)
      ? stopped
      : msg('hosted.computer-stopped');
  }

  room(seat: HostedSeat): Room {
    const { store, battle } = this;
    const { id, seats, rematch } = store.record;
    return {
      battle: id,
      own: seat.id,
      seats: seats.map((each) => ({
        ...each,
        present: this.present.filter((at) => at === each.id).length,
      })),
      computer: { sides: battle.computer, stopped: this.computerStoppedFor(seat) },
      otherDivisions: store.seating.otherDivisions(seat),
      undo: openRequestOf(store.record),
      rematch: { sides: rematch?.sides ?? [], isReady: rematch?.battle !== undefined },
    };
  }
}
