// The WebAssembly module: its loading, and every call into it.

import { json } from './arguments.js';
import { BatamoError } from './error.js';
import * as wasm from './wasm/batamo.js';

let isReady = false;
/**
 * Calls that overlap share it: a second engine would strand the objects of the first.
 * @type {Promise<unknown> | undefined}
 */
let loading;
/**
 * Where a call that comes during the loading can get the engine at once.
 * @type {(() => BufferSource) | undefined}
 */
let shortcut;

/** @param {unknown} cause */
const loadFailed = (cause) => new BatamoError('load_failed', `cannot load the WebAssembly module: ${cause}`);

/** @param {() => Promise<unknown>} start */
async function loadOnce(start) {
  try {
    await (loading ??= start());
  } catch (cause) {
    loading = undefined;
    throw loadFailed(cause);
  }
  isReady = true;
}

/** @param {wasm.InitInput | Promise<Response>} [source] */
export function load(source) {
  return loadOnce(() => wasm.default(source === undefined ? undefined : { module_or_path: source }));
}

/**
 * Either way ends in `loadNow`, which keeps the first engine. The generated loader would replace it.
 * @param {() => Promise<WebAssembly.Module>} compile
 * @param {() => BufferSource} fetchNow
 */
export function loadWithShortcut(compile, fetchNow) {
  return loadOnce(async () => {
    shortcut = fetchNow;
    loadNow(await compile());
  });
}

function takeShortcut() {
  if (!shortcut) throw new BatamoError('not_ready', "the engine is not loaded: await init() of 'batamo/manual' first");
  try {
    loadNow(shortcut());
  } catch (cause) {
    throw loadFailed(cause);
  }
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
  if (!isReady) takeShortcut();
  try {
    return work(wasm);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new BatamoError('internal', `the engine ran out of memory or met a forged index: ${error.message}`);
  }
}

/**
 * Calls a method of the engine's protocol.
 * @param {string} method
 * @param {object} [params]
 * @param {Uint8Array} [bytes] The file or the index, for a method that takes one.
 */
export function ask(method, params = {}, bytes) {
  return JSON.parse(call((engine) => engine.call(method, json(params), bytes)));
}
