import { io, type Socket } from 'socket.io-client';
import { isRefusal, type Refusal } from '../../engine/refusal.ts';
import type { Clock } from '../request.ts';
import type { Greeting, Pushed } from './protocol.ts';

/** Milliseconds between tries, and for an answer to begin. */
const RETRY = { soonest: 500, latest: 3000 };
const PATIENCE = 15_000;
const STATUS = { wrongLink: 401, tooOften: 429 };

/** What a link's holder is told. */
export interface Listener extends Pick<Pushed, 'updates' | 'room' | 'chat' | 'refused'> {
  /** The state number up to which no updates are wanted. */
  since(): number;
  /** The connection is lost, or could not be made. The next begins with `updates`. */
  dropped(): void;
}

/** One link's wire to the hosted table: requests by HTTP, and a socket for what is pushed. */
export class Connection {
  private socket?: Socket<Pushed, Record<string, never>>;
  private listener?: Listener;
  isClosed = false;

  /** `table` is the address of the table's page, which a proxy may have put in a folder. */
  constructor(
    private readonly table: URL,
    private readonly token: string,
    private readonly clock: Clock,
  ) {}

  /** Asks once, by POST if there is a `body`. Gives nothing if no answer comes. */
  async ask<T extends object>(route: string, body?: object): Promise<T | Refusal | undefined> {
    return (await this.exchange(route, body))?.answer as T | Refusal | undefined;
  }

  /** A proxy's error page is no answer. */
  private async exchange(
    route: string,
    body?: object,
  ): Promise<{ status: number; answer: object } | undefined> {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), PATIENCE);
    try {
      const response = await fetch(new URL(`api/seat${route}`, this.table), {
        method: body ? 'POST' : 'GET',
        headers: {
          authorization: `Bearer ${this.token}`,
          ...(body && { 'content-type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        signal: abort.signal,
      });
      // A long feed may take its time once it has begun.
      clearTimeout(timer);
      const { status } = response;
      const answer = (await response.json()) as object;
      if (!isRefusal(answer)) return response.ok ? { status, answer } : undefined;
      const refused = { code: answer.code, text: answer.text };
      if (status === STATUS.wrongLink) this.listener?.refused(refused);
      return { status, answer: refused };
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Asks until it is answered, so the request must be safe to repeat. Gives nothing once closed. */
  async insist<T extends object>(route: string, body?: object): Promise<T | Refusal | undefined> {
    for (let pause = RETRY.soonest; !this.isClosed; pause = Math.min(2 * pause, RETRY.latest)) {
      const reply = await this.exchange(route, body);
      if (reply && reply.status !== STATUS.tooOften) return reply.answer as T | Refusal;
      await this.clock.wait(pause);
    }
    return undefined;
  }

  /** Connects, and again whenever the connection drops, until the link is refused. */
  listen(listener: Listener): void {
    if (this.isClosed) return;
    const socket: NonNullable<Connection['socket']> = io(this.table.origin, {
      path: new URL('api/push', this.table).pathname,
      transports: ['websocket'],
      forceNew: true,
      reconnectionDelay: RETRY.soonest,
      reconnectionDelayMax: RETRY.latest,
      auth: (greet) => greet({ token: this.token, since: listener.since() } satisfies Greeting),
    });
    const dropped = async (): Promise<void> => {
      if (this.isClosed) return;
      listener.dropped();
      // socket.io tries again by itself, unless it was the server that hung up.
      if (socket.active) return;
      await this.clock.wait(RETRY.latest);
      if (this.socket === socket) socket.connect();
    };
    socket.on('disconnect', () => void dropped());
    socket.on('connect_error', () => void dropped());
    socket.on('updates', (updates) => listener.updates(updates));
    socket.on('room', (room) => listener.room(room));
    socket.on('chat', (lines, first) => listener.chat(lines, first));
    socket.on('refused', (refused) => listener.refused(refused));
    this.socket = socket;
    this.listener = listener;
  }

  close(): void {
    this.isClosed = true;
    this.socket?.close();
    this.socket = this.listener = undefined;
  }
}
