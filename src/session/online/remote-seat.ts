import type { Decision } from '../../bot/player.ts';
import type { Permission } from '../../engine/game.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Setup } from '../../engine/setup/rules-data.ts';
import { viewIn, type Feed, type Update } from '../feed/feed.ts';
import { everyViewer, UMPIRE, type Viewer } from '../feed/viewer.ts';
import type { Opponent } from '../host.ts';
import type { Asked } from '../request.ts';
import { playerViewIn, type Feeds, type Seat } from '../seat.ts';
import type { Connection } from './connection.ts';
import { UMPIRE_SEAT, type ChatLine, type HostedSeat, type Room } from './protocol.ts';

/** What a remote seat needs of its screen. */
export interface Screen {
  /** Works out hints. */
  opponent: Opponent;
  /** The feed has changed. */
  played(): void;
  /** Anything else has: the room, the chat or the connection. */
  changed(): void;
  /** The link no longer holds, and the connection is closed. */
  refused(refusal: Refusal): void;
}

/** `crypto.randomUUID` is missing on plain http. */
const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

const eyesOf = (viewer: Viewer): string =>
  viewer === UMPIRE ? '?all' : `?side=${encodeURIComponent(viewer ?? '')}`;

/** A seat at a hosted table. It holds only its own feed, and keeps that up with the server's. */
export class RemoteSeat implements Seat {
  readonly viewer: Viewer;
  /** Taken to be so until the first try to connect fails. */
  isOnline = true;
  private refused?: Refusal;
  /** The umpire's feed of a battle that is over, which the ending is drawn from. */
  private ending?: Feed;
  /** Updates come by two ways, and are taken one lot at a time. */
  private queue = Promise.resolve();

  private constructor(
    readonly connection: Connection,
    private readonly screen: Screen,
    private own: Feed,
    public room: Room,
    public chat: readonly ChatLine[],
  ) {
    this.viewer = room.own === UMPIRE_SEAT ? UMPIRE : this.place.side;
  }

  /** Waits for the server as long as need be. Gives nothing if the connection is closed first. */
  static async open(
    connection: Connection,
    screen: Screen,
  ): Promise<RemoteSeat | Refusal | undefined> {
    const [feed, room] = await Promise.all([
      connection.insist<Feed>(''),
      connection.insist<Room & { chat: ChatLine[] }>('/room'),
    ]);
    if (!feed || isRefusal(feed)) return feed;
    if (!room || isRefusal(room)) return room;
    const seat = new RemoteSeat(connection, screen, feed, room, room.chat);
    await seat.fetchEnding();
    seat.listen();
    return seat;
  }

  get setup(): Setup {
    return this.own.setup;
  }

  get place(): HostedSeat {
    const { seats, own } = this.room;
    return seats.find(({ id }) => id === own) ?? { id: own };
  }

  get isOver(): boolean {
    return viewIn(this.own).result !== null;
  }

  /** Whether the server will give this seat the battle's file, and the others' feeds. */
  get knowsAll(): boolean {
    return this.isOver || this.viewer === UMPIRE;
  }

  get isCurrent(): boolean {
    return !this.isOver || this.viewers().includes(UMPIRE);
  }

  get computer(): Seat['computer'] {
    return this.room.computer;
  }

  sides(): string[] {
    return typeof this.viewer === 'string' ? [this.viewer] : [];
  }

  otherDivisions(): string[] {
    return this.room.otherDivisions;
  }

  allows(permission: Permission): boolean {
    return this.viewer === UMPIRE && permission !== 'real-dice';
  }

  viewers(): Viewer[] {
    return this.ending ? [UMPIRE, this.viewer] : [this.viewer];
  }

  feed(viewer: Viewer): Feed {
    return (viewer === UMPIRE ? this.ending : undefined) ?? this.own;
  }

  /** The battle so far, through all the eyes that this seat may use. A replay wants them at once. */
  async lookBack(): Promise<Feeds | Refusal> {
    const { viewer, own, ending, connection } = this;
    const { stateNumber } = own;
    const viewers: Viewer[] = this.knowsAll ? everyViewer(own.setup) : [viewer];
    const feeds = new Map<Viewer, Feed | undefined>([[UMPIRE, ending]]).set(viewer, own);
    for (const eyes of viewers.filter((each) => !feeds.get(each))) {
      const feed = (await connection.ask<Feed>(eyesOf(eyes))) ?? refusal('offline');
      if (isRefusal(feed)) return feed;
      // The battle may have gone on meanwhile.
      feeds.set(eyes, { ...feed, stateNumber, updates: feed.updates.slice(0, stateNumber) });
    }
    return { viewer, viewers: () => viewers, feed: (eyes) => feeds.get(eyes) ?? own };
  }

  takeOver(): void {
    // A link is one seat, so nothing is ever handed over.
  }

  /** The server knows a repeat by its id, so the command is sent until it is answered. */
  async send(command: Asked): Promise<Refusal | undefined> {
    const { stateNumber } = this.own;
    const request = { request: newRequestId(), stateNumber, command };
    const answer = (await this.connection.insist('/commands', request)) ?? this.closed();
    const refused = isRefusal(answer) ? answer : undefined;
    // The answer may outrun the push, and the old position must not be offered again.
    if (!refused || refused.code === 'stale')
      await this.enqueue(async () => {
        if (this.own.stateNumber === stateNumber) await this.fetchSince(stateNumber);
      });
    return refused;
  }

  async hint(): Promise<Decision | undefined> {
    const { viewer: side, own } = this;
    if (typeof side !== 'string') return undefined;
    return this.screen.opponent(playerViewIn(own, side), own.stateNumber, () => this.own === own);
  }

  private closed(): Refusal {
    return this.refused ?? refusal('offline');
  }

  private listen(): void {
    const { connection, screen } = this;
    let isGreeting = true;
    connection.listen({
      // The last update is asked for again, to see that the server's battle is still this one.
      since: () => this.own.stateNumber - 1,
      dropped: () => {
        isGreeting = true;
        this.isOnline = false;
        screen.changed();
      },
      updates: (updates) => {
        const check = isGreeting;
        isGreeting = false;
        this.isOnline = true;
        void this.enqueue(() =>
          check && !this.holds(updates[0]) ? this.fetchSince(0) : this.take(updates),
        );
      },
      room: (room) =>
        void this.enqueue(() => {
          this.room = room;
          screen.changed();
        }),
      chat: (lines, first) => {
        this.chat = [...this.chat.slice(0, first), ...lines];
        screen.changed();
      },
      refused: (refused) => {
        this.refused = refused;
        connection.close();
        screen.refused(refused);
      },
    });
  }

  private enqueue(job: () => Promise<void> | void): Promise<void> {
    return (this.queue = this.queue
      .then(job)
      .catch((error: unknown) => console.warn('Sandtable:', error)));
  }

  /** It does not, after the host has gone back to a backup. */
  private holds(update?: Update): boolean {
    const held = update && this.own.updates[update.stateNumber - 1];
    return held !== undefined && JSON.stringify(held) === JSON.stringify(update);
  }

  private async fetchSince(since: number): Promise<void> {
    const feed = await this.connection.insist<Feed>(`?since=${since}`);
    if (feed && !isRefusal(feed)) this.show([...this.own.updates.slice(0, since), ...feed.updates]);
  }

  private async take(updates: Update[]): Promise<void> {
    const { stateNumber } = this.own;
    const news = updates.filter((update) => update.stateNumber > stateNumber);
    if (news[0]?.stateNumber === stateNumber + 1) this.show([...this.own.updates, ...news]);
    else if (news.length > 0) await this.fetchSince(stateNumber);
  }

  private show(updates: Update[]): void {
    this.own = { setup: this.own.setup, stateNumber: updates.length, updates };
    this.ending = undefined;
    this.screen.played();
    if (this.isOver) void this.fetchEnding().then(() => this.screen.changed());
  }

  private async fetchEnding(): Promise<void> {
    const { own } = this;
    if (this.isCurrent) return;
    const feed = await this.connection.insist<Feed>(eyesOf(UMPIRE));
    if (feed && !isRefusal(feed) && own === this.own) this.ending = feed;
  }
}
