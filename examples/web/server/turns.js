// All rooms share one thread, so they take turns. Work is done one short step at a time, the network is read between
// steps, and each step is charged to those who asked for it. Whoever has been charged least goes next.
//
// This is start-time fair queueing, in a tree: addresses share the thread, an address's rooms share its part, and a
// room's connections share the room's. Opening more rooms or connections therefore buys no more time.

import { reportFault } from './log.js';

/** @typedef {Generator<void, void>} Job It yields wherever others may have a turn. */

/** The part of a rest that is taken off a charge. Whoever asks for little is then never held up by their last step. */
const FORGIVEN_OF_A_REST = 0.25;

class Share {
  chargedMs = 0;
  #lastStepAt = performance.now();
  /** @type {Job[]} Only a share without parts has any. */
  #jobs = [];
  /** @type {WeakMap<object, Share>} */
  #parts = new WeakMap();
  /** @type {Set<Share>} */
  #waitingParts = new Set();
  /** The charge of the part that went last. One that was idle starts from here, so idleness saves up nothing. */
  #levelMs = 0;

  get isIdle() {
    return this.#jobs.length === 0 && this.#waitingParts.size === 0;
  }

  /**
   * @param {object[]} payers
   * @param {Job} job
   */
  add([payer, ...narrower], job) {
    if (!payer) return void this.#jobs.push(job);
    const part = this.#parts.get(payer) ?? new Share();
    if (part.isIdle) {
      const forgivenMs = (performance.now() - part.#lastStepAt) * FORGIVEN_OF_A_REST;
      part.chargedMs = Math.max(part.chargedMs - forgivenMs, this.#levelMs);
    }
    this.#parts.set(payer, part);
    this.#waitingParts.add(part);
    part.add(narrower, job);
  }

  /** @returns {number} How long the step took. */
  step() {
    if (this.#waitingParts.size === 0) return this.#stepOwnJob();
    const part = [...this.#waitingParts].reduce((least, other) => (other.chargedMs < least.chargedMs ? other : least));
    this.#levelMs = part.chargedMs;
    const tookMs = part.step();
    part.chargedMs += tookMs;
    part.#lastStepAt = performance.now();
    if (part.isIdle) this.#waitingParts.delete(part);
    return tookMs;
  }

  #stepOwnJob() {
    const start = performance.now();
    try {
      if (this.#jobs[0]?.next().done) this.#jobs.shift();
    } catch (error) {
      this.#jobs.shift();
      reportFault(error);
    }
    return performance.now() - start;
  }
}

export class Turns {
  #all = new Share();

  /**
   * Jobs with the same payers are done in order.
   * @param {object[]} payers Who is charged, the widest first.
   * @param {Job} job
   */
  add(payers, job) {
    if (this.#all.isIdle) setImmediate(() => this.#step());
    this.#all.add(payers, job);
  }

  #step() {
    this.#all.step();
    if (!this.#all.isIdle) setImmediate(() => this.#step());
  }
}

/**
 * Work that is short enough for one step.
 * @param {() => void} work
 * @returns {Job}
 */
// eslint-disable-next-line require-yield
export function* inOneStep(work) {
  work();
}
