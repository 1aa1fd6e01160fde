// Rate limits, as token buckets: each use takes one from a bucket that refills at a steady pace.

export class Allowance {
  #capacity;
  #perMs;
  #left;
  #countedAt = performance.now();

  /**
   * @param {number} capacity How many may be used at once.
   * @param {number} perSecond How many come back.
   */
  constructor(capacity, perSecond) {
    this.#capacity = this.#left = capacity;
    this.#perMs = perSecond / 1000;
  }

  /** @param {number} count */
  static perMinute(count) {
    return new Allowance(count, count / 60);
  }

  #refilled() {
    const now = performance.now();
    this.#left = Math.min(this.#capacity, this.#left + (now - this.#countedAt) * this.#perMs);
    this.#countedAt = now;
    return this.#left;
  }

  get isSpent() {
    return this.#refilled() < 1;
  }

  get isFull() {
    return this.#refilled() >= this.#capacity;
  }

  /** Uses one, if there is one. */
  take() {
    if (this.isSpent) return false;
    this.#left -= 1;
    return true;
  }
}
