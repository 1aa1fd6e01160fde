// The server's log. What it quotes may come from a client or a damaged file, and must not drive the terminal.

import { BatamoError } from '../site/batamo/node.js';

/** EX_SOFTWARE, of sysexits.h. */
const ENGINE_FAILED_STATUS = 70;

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/**
 * Writes one line.
 * @param {string} text
 */
export function log(text) {
  console.error(escaped(text));
}

/**
 * After a trap in the WebAssembly, the engine's memory cannot be trusted and every room would fail.
 * @param {unknown} error
 */
export function isEngineFailure(error) {
  return error instanceof BatamoError && error.code === 'internal';
}

/**
 * Logs a fault of the server's. One in a room does not stop the others, but a failed engine ends the process.
 * @param {unknown} error
 */
export function reportFault(error) {
  log(String(error));
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  for (const frame of stack.replace(String(error), '').split('\n').slice(1)) log(frame);
  if (!isEngineFailure(error)) return;
  log('The game engine has failed, so the server stops. Start it again, and the rooms go on from their files.');
  process.exit(ENGINE_FAILED_STATUS);
}
