// JavaScript's values as the engine's. Whatever the argument, a failure is a BatamoError.

import { BatamoError } from './error.js';

/** Far past the longest word, so a text that is cut here is still refused as too long. */
const WORD_CHARS = 4096;
/** These keep any argument well inside the engine's 4 GiB. */
const MAX_CHARS = 32 << 20;
const MAX_BYTES = 512 << 20;
const MAX_ITEMS = 1 << 24;
/** Enough for the parameters of a check, a challenge's letters included. */
const SIMPLE_DEPTH = 3;
const SIMPLE_ITEMS = 32;
const SURROGATE = /[\ud800-\udfff]/;

/**
 * @param {string} name
 * @param {string} expected
 * @param {unknown} found
 */
export function invalid(name, expected, found) {
  const isPlain = found === null || ['undefined', 'number', 'bigint', 'boolean'].includes(typeof found);
  const shown = typeof found === 'string' ? JSON.stringify(found.slice(0, 40)) : `this ${kind(found)}`;
  return new BatamoError('invalid_argument', `${name}: expected ${expected}, not ${isPlain ? found : shown}`);
}

/** @param {string} name */
function tooManyItems(name) {
  return new BatamoError('too_large', `${name || 'argument'}: the limit is ${MAX_ITEMS} items`);
}

/**
 * The built-in class of a value. Unlike instanceof, it knows the objects of other frames and test sandboxes.
 * @param {unknown} value
 */
function kind(value) {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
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

/**
 * The cards of a question. The engine takes null for none, so a challenge between rounds would accept any word.
 * @param {unknown} value
 */
export function table(value) {
  if (value === undefined || value === null) throw invalid('cards', 'a string such as "animali G"', value);
  return value;
}

/**
 * One text or several.
 * @param {string | Iterable<string>} value
 * @param {string} name
 */
export function transcripts(value, name) {
  return (typeof value === 'object' ? items(value, name) : [value]).map(said);
}

/**
 * A time on the host's clock, in whole milliseconds.
 * @param {unknown} value
 */
export function time(value) {
  if (typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER) return Math.floor(value);
  throw invalid('now', 'a time in milliseconds, such as Date.now()', value);
}

/**
 * The items of an iterable. A string is refused, since its letters are never the items that were meant.
 * @template T
 * @param {Iterable<T>} value
 * @param {string} name
 */
export function items(value, name) {
  const isIterable = typeof value === 'object' && typeof value?.[Symbol.iterator] === 'function';
  if (!isIterable) throw invalid(name, 'an array', value);
  const all = [];
  for (const item of value) {
    if (all.push(item) > MAX_ITEMS) throw tooManyItems(name);
  }
  return all;
}

/** @param {unknown} value */
export function bytes(value) {
  const isBuffer = kind(value) === 'ArrayBuffer';
  if (!isBuffer && !ArrayBuffer.isView(value)) throw invalid('bytes', 'a Uint8Array or an ArrayBuffer', value);
  const data = /** @type {ArrayBuffer | ArrayBufferView} */ (value);
  if (data.byteLength > MAX_BYTES) throw new BatamoError('too_large', `bytes: the limit is ${MAX_BYTES >> 20} MiB`);
  // A buffer that was sent to a worker is empty, and cannot be viewed.
  if (data.byteLength === 0) return new Uint8Array();
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return new Uint8Array(data);
}

/**
 * The options, if they have only these keys.
 * @template {object} T
 * @param {T} value
 * @param {readonly (keyof T & string)[]} keys
 */
export function known(value, keys) {
  if (kind(value) !== 'Object') throw invalid('options', `an object such as {${keys[0]}: …}`, value);
  const unknown = Object.keys(value).find((key) => !(/** @type {readonly string[]} */ (keys).includes(key)));
  if (unknown !== undefined) throw invalid('options', `a key among ${keys.join(', ')}`, unknown);
  return value;
}

/**
 * The given seed, or a random one, in decimal.
 * @param {unknown} value
 */
export function seed(value) {
  if (value === undefined) return String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  const isDecimal = typeof value === 'string' && /^\d{1,20}$/.test(value);
  if (isDecimal || typeof value === 'bigint' || (typeof value === 'number' && Number.isSafeInteger(value))) {
    const number = BigInt(value);
    if (BigInt.asUintN(64, number) === number) return String(number);
  }
  throw invalid('seed', 'an integer from 0 to 2^64 - 1, as a bigint or a decimal string from 2^53 up', value);
}

/**
 * JSON that loses nothing in silence.
 * @param {object} value
 */
export function json(value) {
  try {
    // A replacer makes JSON.stringify several times slower, so only what needs one gets it.
    return text(JSON.stringify(value, isSimple(value, SIMPLE_DEPTH) ? undefined : representable), 'arguments');
  } catch (cause) {
    if (cause instanceof BatamoError) throw cause;
    throw new BatamoError('invalid_argument', `expected plain data: ${cause}`);
  }
}

/**
 * Whether it is small, and `representable` would leave all of it as it is.
 * @param {any} value
 * @param {number} depth
 * @returns {boolean}
 */
function isSimple(value, depth) {
  if (typeof value === 'string') return !SURROGATE.test(value);
  if (typeof value !== 'object') return value === undefined || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  if (depth === 0) return false;
  if (Array.isArray(value)) return value.length <= SIMPLE_ITEMS && value.every((item) => isSimple(item, depth - 1));
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) {
    if (!isSimple(value[key], depth - 1)) return false;
  }
  return true;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function representable(key, value) {
  // A lone surrogate becomes U+FFFD, which the library refuses like any other symbol.
  if (typeof value === 'string') return value.replace(/\p{Surrogate}/gu, '\ufffd');
  if (value === undefined || value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (Array.isArray(value) && value.length > MAX_ITEMS) throw tooManyItems(key);
  if (Array.isArray(value) || kind(value) === 'Object') return value;
  if (kind(value) === 'Set') return items(/** @type {Set<unknown>} */ (value), key);
  throw invalid(key || 'argument', 'plain data', value);
}
