// The entry for a host that chooses when, and from where, the engine is loaded.

import { load } from './engine.js';

export * from './api.js';

/**
 * Loads the engine, by default from the file `batamo/batamo.wasm`. Once it is loaded, further calls do nothing.
 * @param {string | object} [source] A URL, a `Response` or a promise of one, bytes, or a `WebAssembly.Module`. The type
 * does not name them, so that it needs neither the DOM's declarations nor Node's.
 */
export function init(source) {
  return load(source);
}
