// The hidden links between the objects of the public classes and those in the engine's memory.

/** @import * as wasm from './wasm/batamo.js' */

import { call } from './engine.js';
import { BatamoError } from './error.js';

/** @template {{ free(): void }} Handle */
class Handles {
  /** @type {WeakMap<object, Handle>} */
  #handles = new WeakMap();
  #className;

  /** @param {string} className */
  constructor(className) {
    this.#className = className;
  }

  /**
   * @template {object} Owner
   * @param {Owner} owner
   * @param {(engine: typeof wasm) => Handle} create
   */
  link(owner, create) {
    this.#handles.set(owner, call(create));
    return owner;
  }

  /** @param {object} owner */
  of(owner) {
    const handle = this.#handles.get(owner);
    if (handle !== undefined) return handle;
    throw new BatamoError('invalid_argument', `expected a ${this.#className} that has not been freed`);
  }

  /** @param {object} owner */
  free(owner) {
    const handle = this.#handles.get(owner);
    if (this.#handles.delete(owner)) call(() => handle?.free());
  }
}

/** @type {Handles<wasm.BuilderHandle>} */
export const builders = new Handles('LexiconBuilder');
/** @type {Handles<wasm.GameHandle>} */
export const games = new Handles('Game');
/** @type {Handles<wasm.LexiconHandle>} */
export const lexicons = new Handles('Lexicon');
/** @type {Handles<wasm.ListHandle>} */
export const lists = new Handles('WordList');
