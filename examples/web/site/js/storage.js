// Keeps the match in the browser, so that it survives a reload.

/** @import { Bot } from '../batamo/types.js' */

/**
 * @typedef {object} Match
 * @property {Game} game
 * @property {Bot} level
 * @property {boolean} patient Whether the bots wait until the player passes.
 */

import { Game } from '../batamo/manual.js';

const KEY = 'batamo.match';

/** @type {readonly Bot[]} */
export const LEVELS = ['child', 'adult', 'champion', 'perfect'];

/**
 * @param {Match} match
 * @returns {boolean} False if the browser's storage is full or switched off.
 */
export function store({ game, level, patient }) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ save: game.save(), level, patient }));
    return true;
  } catch {
    return false;
  }
}

function storedText() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/**
 * A match that does not open stays where it is until a new one begins: a later page may yet read it.
 * @returns {Match | 'none' | 'damaged'}
 */
export function restore() {
  const text = storedText();
  if (text === null) return 'none';
  try {
    const { save, level, patient } = JSON.parse(text);
    return LEVELS.includes(level) ? { game: Game.load(save), level, patient: patient === true } : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** @param {() => void} handle Called when another tab has played, which this one would otherwise undo. */
export function onStoredElsewhere(handle) {
  addEventListener('storage', ({ key }) => {
    if (key === KEY) handle();
  });
}
