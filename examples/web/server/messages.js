// The shape of what clients send. What an input or a rule means is for the library to check.

/** @import { MatchInput } from '../site/batamo/types.js' */

import { RoomError } from './errors.js';

/**
 * @typedef {{ type: 'create', name: string, settings?: unknown, version?: number }
 *   | { type: 'join', name: string, version?: number }
 *   | { type: 'return', token: string, version?: number }
 *   | { type: 'input', input: MatchInput }
 *   | { type: 'settings', settings: unknown }
 *   | { type: 'remove', seat: number }
 *   | { type: 'answer', name: string, accept: boolean }
 *   | { type: 'start' | 'lobby' | 'quit' | 'ping' }} Message
 */

/** @typedef {Record<string, (value: unknown) => boolean>} Shape A test for each key. A missing key is undefined. */

/** That of a client that names none. */
export const FIRST_VERSION = 1;

/** Leaving and rejoining are for the server to say. */
const PLAYERS_INPUTS = ['ready', 'claim', 'pass', 'hint', 'dispute', 'vote', 'pause', 'resume'];

/** @type {Record<string, Shape>} */
const SHAPES = {
  create: { name: isText, settings: (settings) => settings === undefined || isObject(settings), version: isVersion },
  join: { name: isText, version: isVersion },
  return: { token: isText, version: isVersion },
  input: { input: (input) => isFlat(input) && PLAYERS_INPUTS.some((type) => type === input.type) },
  settings: { settings: isObject },
  remove: { seat: Number.isInteger },
  answer: { name: isText, accept: (accept) => typeof accept === 'boolean' },
  start: {},
  lobby: {},
  quit: {},
  ping: {},
};

/** @param {unknown} value */
function isVersion(value) {
  return value === undefined || (Number.isInteger(value) && Number(value) >= FIRST_VERSION);
}

/** @param {unknown} value */
export function isText(value) {
  return typeof value === 'string';
}

/** @param {unknown} value */
export function isTextList(value) {
  return Array.isArray(value) && value.every(isText);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isObject(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * An object of plain values and lists of texts, which cannot be nested deeply enough to exhaust a stack.
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isFlat(value) {
  return (
    isObject(value) &&
    Object.values(value).every((part) => part === null || typeof part !== 'object' || isTextList(part))
  );
}

/**
 * @param {unknown} value
 * @param {Shape} shape
 */
export function fits(value, shape) {
  if (!isObject(value) || Object.keys(value).some((key) => !Object.hasOwn(shape, key))) return false;
  return Object.entries(shape).every(([key, isFit]) => isFit(value[key]));
}

/** @param {string} text */
function jsonOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @param {string} text
 * @returns {Message}
 */
export function parseMessage(text) {
  const message = jsonOrNull(text);
  const isKnown = isText(message?.type) && Object.hasOwn(SHAPES, message.type);
  if (!isKnown || !fits(message, { type: isText, ...SHAPES[message.type] })) throw new RoomError('bad_message');
  return message;
}
