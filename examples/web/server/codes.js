// A room's code, which people read aloud, and a seat's token, which only their browser sees.

import { createHash, randomBytes, randomInt } from 'node:crypto';

/** With no vowels, a code spells no word. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

const CODE_LENGTH = 5;
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
const TOKEN_BYTES = 32;

/** @param {string} text */
export function isCode(text) {
  return CODE.test(text);
}

/** @param {string} firstLetters Those that this server's codes may begin with. */
export function drawCode(firstLetters) {
  const choices = [firstLetters, ...Array(CODE_LENGTH - 1).fill(CODE_LETTERS)];
  return choices.map((letters) => letters[randomInt(letters.length)]).join('');
}

export function drawToken() {
  return randomBytes(TOKEN_BYTES).toString('base64url');
}

/**
 * Only this is kept and compared, so neither a room's file nor the time that a comparison takes gives a token away.
 * @param {string} token
 */
export function hashToken(token) {
  return createHash('sha256').update(token).digest('base64url');
}
