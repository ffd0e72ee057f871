// Seeded bad luck for messages. docs/stand-in.md says which of it a real connection has.
import { seededUniform } from '../common/random.js';

export class NetworkFaults {
  /** What has befallen modules' socket messages, so that a test can show that anything did. */
  counts = { dropped: 0, repeated: 0, delayed: 0 };
  #timers = new Set();
  #streams = new Map();
  #settings;

  constructor() {
    this.set();
  }

  set({ seed = 1, drop = 0, repeat = 0, delay = 0, ...rest } = {}) {
    const [unknown] = Object.keys(rest);
    if (unknown) throw new Error(`There is no network fault "${unknown}".`);
    if (![drop, repeat].every((chance) => chance >= 0 && chance <= 1) || !(delay >= 0)) {
      throw new Error('"drop" and "repeat" are chances from 0 to 1, and "delay" is milliseconds.');
    }
    this.#settings = { seed, drop, repeat, delay };
    this.#streams.clear();
  }

  /** Each route has numbers of its own, so that one page's timing cannot change another's luck. */
  #draw(route) {
    if (!this.#streams.has(route)) {
      const mix = (hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0);
      this.#streams.set(route, seededUniform([...route].reduce(mix, this.#settings.seed)));
    }
    return this.#streams.get(route)();
  }

  delay(route) {
    return Math.round(this.#draw(route) * this.#settings.delay);
  }

  /** The delay of each copy of a socket message that arrives: none, one or two. */
  copies(route) {
    const { drop, repeat } = this.#settings;
    const [dropped, repeated] = [this.#draw(route) < drop, this.#draw(route) < repeat];
    const delays = [this.delay(route), this.delay(route)].slice(0, dropped ? 0 : 1 + repeated);
    this.counts.dropped += dropped;
    this.counts.repeated += delays.length > 1;
    this.counts.delayed += delays.some(Boolean);
    return delays;
  }

  after(delay, run) {
    if (!delay) return run();
    const timer = new Promise((resolve) => setTimeout(resolve, delay)).then(() => {
      this.#timers.delete(timer);
      run();
    });
    this.#timers.add(timer);
  }

  get isDelaying() {
    return this.#timers.size > 0;
  }

  async passed() {
    while (this.#timers.size) await Promise.all(this.#timers);
  }
}
