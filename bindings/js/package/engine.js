// The WebAssembly module: its loading, and every call into it.

import { BatamoError } from './error.js';
import * as wasm from './wasm/batamo.js';

let isReady = false;
/**
 * Calls that overlap share it: a second engine would strand the objects of the first.
 * @type {Promise<unknown> | undefined}
 */
let loading;

/** @param {wasm.InitInput | Promise<Response>} [source] */
export async function load(source) {
  try {
    await (loading ??= wasm.default(source === undefined ? undefined : { module_or_path: source }));
  } catch (cause) {
    loading = undefined;
    throw new BatamoError('load_failed', `cannot load the WebAssembly module: ${cause}`);
  }
  isReady = true;
}

/** @param {BufferSource | WebAssembly.Module} module */
export function loadNow(module) {
  wasm.initSync({ module });
  isReady = true;
}

/**
 * @template T
 * @param {(engine: typeof wasm) => T} work
 * @returns {T}
 */
export function call(work) {
  if (!isReady) throw new BatamoError('not_ready', "the engine is not loaded: await init() of 'batamo/manual' first");
  try {
    return work(wasm);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new BatamoError('internal', `the engine ran out of memory or met a forged index: ${error.message}`);
  }
}

/**
 * A call that answers in JSON.
 * @param {(engine: typeof wasm) => string} work
 */
export function ask(work) {
  return JSON.parse(call(work));
}
