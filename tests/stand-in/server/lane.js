/** One direction of one connection. Its steps keep their order, however long each is delayed. */
export class Lane {
  #steps = [];
  #stops = 0;
  #waiting = false;
  #faults;

  constructor(faults) {
    this.#faults = faults;
  }

  add(run, delay = 0) {
    this.#steps.push({ run, due: Date.now() + delay });
    this.#advance();
  }

  /** Returns the function that lets the lane go on. */
  stop() {
    this.#stops++;
    return () => {
      this.#stops--;
      this.#advance();
    };
  }

  clear() {
    this.#steps = [];
  }

  #advance() {
    while (this.#steps.length && !this.#stops && !this.#waiting) {
      const wait = this.#steps[0].due - Date.now();
      if (wait <= 0) {
        this.#steps.shift().run();
        continue;
      }
      this.#waiting = true;
      this.#faults.after(wait, () => {
        this.#waiting = false;
        this.#advance();
      });
    }
  }
}
