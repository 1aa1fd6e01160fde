// Draws cards and words.

/** @import { Card, Letter, Theme } from '../batamo/types.js' */

import { displayName } from '../batamo/manual.js';
import { element, picture } from './dom.js';

/** @type {readonly Theme[]} */
export const THEMES = ['animals', 'cities', 'names', 'colors'];
export const LETTERS = /** @type {readonly Letter[]} */ ([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);

const LETTER_INKS = 5;

/** @param {Card} card */
function front(card) {
  if (THEMES.some((theme) => theme === card)) {
    return element('span', `front theme ${card}`, picture(card), element('span', '', displayName(card)));
  }
  const drawn = element('span', `front letter ink-${card.charCodeAt(0) % LETTER_INKS}`, card);
  drawn.dataset.corner = card.toLowerCase();
  return drawn;
}

/** @param {Card | null} card Null for a face-down one. */
export function drawCard(card) {
  const drawn = element('span', 'card', element('span', 'back'));
  if (card) drawn.append(front(card));
  drawn.role = 'img';
  drawn.ariaLabel = card ? displayName(card) : 'carta coperta';
  return drawn;
}

/**
 * A word with the cards' letters marked.
 * @param {string} word
 * @param {readonly Letter[]} letters
 */
export function drawWord(word, letters) {
  /** @type {string[]} */
  const unused = [...letters];
  const parts = [...word].map((character) => {
    const at = unused.indexOf(character.normalize('NFD').charAt(0).toUpperCase());
    if (at < 0) return character;
    unused.splice(at, 1);
    return element('b', '', character);
  });
  // Some screen readers would read the marked pieces one by one.
  const marked = element('span', '', ...parts);
  marked.ariaHidden = 'true';
  return element('span', 'word', marked, element('span', 'unseen', word));
}
