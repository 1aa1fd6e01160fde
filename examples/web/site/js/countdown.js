/** A timer that can be paused. It starts so. */
export class Countdown {
  #left;
  #onEnd;
  /** @type {{ since: number, timer: number } | null} */
  #running = null;

  /**
   * @param {number} milliseconds
   * @param {() => void} onEnd
   */
  constructor(milliseconds, onEnd) {
    this.#left = milliseconds;
    this.#onEnd = onEnd;
  }

  run() {
    this.#running ??= { since: performance.now(), timer: setTimeout(this.#onEnd, this.#left) };
  }

  pause() {
    if (!this.#running) return;
    clearTimeout(this.#running.timer);
    this.#left -= performance.now() - this.#running.since;
    this.#running = null;
  }
}
