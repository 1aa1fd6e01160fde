// The hidden links between the objects of the public classes and those in the engine's memory.

import { ask } from './engine.js';
import { BatamoError } from './error.js';

/** The engine takes no handle at all for the bundled lexicon. */
export const BUNDLED = null;

/** @param {number} handle */
function release(handle) {
  ask('free', { handle });
}

/** Not every host tells of collected objects. Where it does not, only `free` gives memory back. */
const collector = typeof FinalizationRegistry === 'undefined' ? undefined : new FinalizationRegistry(releaseCollected);

/** @param {number} handle */
function releaseCollected(handle) {
  try {
    release(handle);
  } catch {
    // Only an engine that has already thrown `internal` fails here, where no program could catch the error.
  }
}

class Handles {
  /** @type {WeakMap<object, number | typeof BUNDLED>} */
  #handles = new WeakMap();
  #className;

  /** @param {string} className */
  constructor(className) {
    this.#className = className;
  }

  /**
   * @template {object} Owner
   * @param {Owner} owner
   * @param {number | typeof BUNDLED} handle
   */
  link(owner, handle) {
    this.#handles.set(owner, handle);
    if (handle !== BUNDLED) collector?.register(owner, handle, owner);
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
    if (handle === undefined || handle === BUNDLED) return;
    this.#handles.delete(owner);
    collector?.unregister(owner);
    release(handle);
  }
}

export const builders = new Handles('LexiconBuilder');
export const games = new Handles('Game');
export const lexicons = new Handles('Lexicon');
export const lists = new Handles('WordList');
export const matches = new Handles('Match');

/**
 * The games and matches whose saves were made with another lexicon.
 * @type {WeakSet<object>}
 */
export const loadedWithOtherWords = new WeakSet();

/** @param {object | undefined} lexicon */
export function lexiconOption(lexicon) {
  return lexicon === undefined ? BUNDLED : lexicons.of(lexicon);
}
