// The entry for a host that chooses when, and from where, the engine is loaded.

import { load } from './engine.js';

export * from './api.js';

/**
 * Loads the engine, by default from the file `batamo/batamo.wasm`. Once it is loaded, further calls do nothing.
 * @param {string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module} [source]
 */
export function init(source) {
  return load(source);
}
