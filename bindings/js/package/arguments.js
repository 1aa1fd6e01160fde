// JavaScript's values as the engine's. Whatever the argument, a failure is a BatamoError.

import { BatamoError } from './error.js';

/** Far past the longest word, so a text that is cut here is still refused as too long. */
const WORD_CHARS = 4096;
/** These keep any argument well inside the engine's 4 GiB. */
const MAX_CHARS = 32 << 20;
const MAX_BYTES = 512 << 20;

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} found
 */
export function invalid(name, expected, found) {
  const isPlain = found === null || ['undefined', 'number', 'bigint', 'boolean'].includes(typeof found);
  const shown = typeof found === 'string' ? JSON.stringify(found.slice(0, 40)) : `this ${typeof found}`;
  return new BatamoError('invalid_argument', `${name}: expected ${expected}, not ${isPlain ? found : shown}`);
}

/**
 * @param {unknown} value
 * @param {string} name
 */
export function text(value, name) {
  if (typeof value !== 'string') throw invalid(name, 'a string', value);
  if (value.length > MAX_CHARS) throw new BatamoError('too_large', `${name}: the limit is ${MAX_CHARS} characters`);
  return value;
}

/**
 * What a player said, of any length.
 * @param {unknown} value
 */
export function said(value) {
  return text(typeof value === 'string' ? value.slice(0, WORD_CHARS) : value, 'text');
}

/** @param {unknown} value */
export function themeName(value) {
  return value === undefined || value === null ? undefined : text(value, 'theme');
}

/**
 * The items of an iterable. A string is refused, since its letters are never the items that were meant.
 * @template T
 * @param {Iterable<T>} value
 * @param {string} name
 */
export function items(value, name) {
  if (typeof value !== 'object' || typeof value?.[Symbol.iterator] !== 'function') throw invalid(name, 'an array', value);
  return [...value];
}

/** @param {unknown} value */
export function bytes(value) {
  // Unlike instanceof, this knows the buffers of other frames and test sandboxes.
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(value)) throw invalid('bytes', 'a Uint8Array or an ArrayBuffer', value);
  const data = /** @type {ArrayBuffer | ArrayBufferView} */ (value);
  if (data.byteLength > MAX_BYTES) throw new BatamoError('too_large', `bytes: the limit is ${MAX_BYTES >> 20} MiB`);
  // A buffer that was sent to a worker is empty, and cannot be viewed.
  if (data.byteLength === 0) return new Uint8Array();
  return ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);
}

/**
 * The options, if they have only these keys.
 * @template {object} T
 * @param {T} value
 * @param {readonly (keyof T & string)[]} keys
 */
export function known(value, keys) {
  if (Object.prototype.toString.call(value) !== '[object Object]') throw invalid('options', 'a plain object', value);
  const unknown = Object.keys(value).find((key) => !(/** @type {readonly string[]} */ (keys).includes(key)));
  if (unknown !== undefined) throw invalid('options', `a key among ${keys.join(', ')}`, unknown);
  return value;
}

/**
 * The given seed, or a random one.
 * @param {unknown} value
 */
export function seed(value) {
  if (value === undefined) return /** @type {bigint} */ (crypto.getRandomValues(new BigUint64Array(1))[0]);
  const isDecimal = typeof value === 'string' && /^\d{1,20}$/.test(value);
  if (isDecimal || typeof value === 'bigint' || (typeof value === 'number' && Number.isSafeInteger(value))) {
    const number = BigInt(value);
    if (BigInt.asUintN(64, number) === number) return number;
  }
  throw invalid('seed', 'an integer from 0 to 2^64 - 1, as a bigint or a decimal string from 2^53 up', value);
}

/**
 * JSON that loses nothing in silence.
 * @param {unknown} value
 */
export function json(value) {
  try {
    return text(JSON.stringify(value, representable) ?? 'null', 'arguments');
  } catch (cause) {
    if (cause instanceof BatamoError) throw cause;
    throw new BatamoError('invalid_argument', `expected plain data: ${cause}`);
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function representable(key, value) {
  // A lone surrogate becomes U+FFFD, which the library refuses like any other symbol.
  if (typeof value === 'string') return value.replace(/\p{Surrogate}/gu, '\ufffd');
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    if (Object.prototype.toString.call(value) === '[object Set]') return [.../** @type {Set<unknown>} */ (value)];
    if (Object.prototype.toString.call(value) === '[object Object]') return value;
  } else if (typeof value === 'number' ? Number.isFinite(value) : !['function', 'symbol', 'bigint'].includes(typeof value)) {
    return value;
  }
  throw invalid(key || 'argument', 'plain data', value);
}
