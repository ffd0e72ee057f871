// The server's end of one page's connection.
import { Lane } from './lane.js';

const SETTLE_MS = 60_000;

export class Peer {
  online = true;
  /** Each is `{ when, match, spring }`, and waits for a write by this page. */
  traps = [];
  #socket;
  #faults;
  #calls = new Map();
  #lastCall = 0;

  constructor({ socket, userId, window, faults }) {
    Object.assign(this, { userId, window });
    this.#socket = socket;
    this.#faults = faults;
    this.#openLanes();
  }

  #openLanes() {
    this.inbound = new Lane(this.#faults);
    this.outbound = new Lane(this.#faults);
  }

  /** For the test's own messages, which no network fault touches. */
  tell(message) {
    this.#socket.send(JSON.stringify(message));
  }

  /** For Foundry's messages. Nothing is kept for a page that is offline. */
  send(message) {
    if (!this.online) return;
    const text = JSON.stringify(message);
    const lane = this.outbound;
    const deliver = () => lane === this.outbound && this.#socket.send(text);
    if (message.kind !== 'socket')
      return lane.add(deliver, this.#faults.delay(`to ${this.userId}`));
    // A socket message may fall behind anything, but never overtakes a write.
    const delays = this.#faults.copies(`${message.userId} to ${this.userId}`);
    lane.add(() => delays.forEach((delay) => this.#faults.after(delay, deliver)));
  }

  /** What was under way, in either direction, is lost. */
  goOffline() {
    this.online = false;
    this.inbound.clear();
    this.outbound.clear();
    this.#openLanes();
  }

  /** Resolves when the page has done all that it was doing, or has gone. */
  settle() {
    this.tell({ kind: 'settle', call: ++this.#lastCall });
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, SETTLE_MS, new Error('A page never finishes rendering.'));
      this.#calls.set(this.#lastCall, () => resolve(clearTimeout(timer)));
    });
  }

  settled(call) {
    this.#calls.get(call)();
    this.#calls.delete(call);
  }

  close() {
    this.goOffline();
    for (const call of this.#calls.keys()) this.settled(call);
  }
}
