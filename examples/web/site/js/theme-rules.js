// What a pasted theme may not say. The editor and the room server ask the same questions, so neither has any DOM.

import { BatamoError, check, checkName } from '../batamo/manual.js';

/** @param {string} word */
function isRudeName(word) {
  try {
    checkName(word);
    return false;
  } catch (error) {
    return error instanceof BatamoError && error.code === 'rude_name';
  }
}

/**
 * A title is screened word by word as a player's name is, disguises and all.
 * @param {string} title
 */
export const isRudeTitle = (title) => title.split(/[\s'’-]+/).some(isRudeName);

/**
 * A list's words need a milder test than a title's: a rare one may well have a vulgar word inside it by chance.
 * @param {string} entry
 */
export function isRudeEntry(entry) {
  return [...new Set([entry, ...entry.split(/\P{L}+/u)])].some((word) => check(word).reason === 'vulgar');
}
