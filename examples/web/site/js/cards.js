// Draws cards and words.

/** @import { Card, Challenge, Letter } from '../batamo/types.js' */

import { displayName } from '../batamo/manual.js';
import { element, picture } from './dom.js';
import { isLetter, isOwnTheme } from './themes.js';

export const LETTERS = /** @type {readonly Letter[]} */ ([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);

const LETTER_INKS = 5;
/** A longer name is written smaller. */
const LETTERS_ACROSS_A_CARD = 8;

/**
 * @param {Challenge} challenge
 * @returns {Card[]}
 */
export const cardsOf = ({ theme, letters }) => (theme ? [theme, ...letters] : letters);

/**
 * Gives an element a theme's colour, picture and name.
 * @template {HTMLElement} Kind
 * @param {Kind} target
 * @param {Card} theme
 */
export function dressAsTheme(target, theme) {
  const art = isOwnTheme(theme) ? 'own' : theme;
  const name = displayName(theme);
  target.classList.add('theme', art);
  target.append(picture(art), element('span', name.length > LETTERS_ACROSS_A_CARD ? 'long' : '', name));
  return target;
}

/** @param {Card} card */
function front(card) {
  if (!isLetter(card)) return dressAsTheme(element('span', 'front'), card);
  const drawn = element('span', `front letter ink-${card.charCodeAt(0) % LETTER_INKS}`, card);
  drawn.dataset.corner = card.toLowerCase();
  return drawn;
}

/** @param {Card | null} card Null for a face-down one. */
export function drawCard(card) {
  const drawn = element('span', 'card', element('span', 'back'));
  if (card) drawn.append(front(card));
  drawn.dataset.card = card ?? '';
  drawn.role = 'img';
  drawn.ariaLabel = card ? displayName(card) : 'carta coperta';
  return drawn;
}

/**
 * The drawing of a player: people and bots each have their own, in the order of their seats.
 * @param {readonly { bot: string | null }[]} players
 * @param {number} seat
 */
export function drawFace(players, seat) {
  const isBot = Boolean(players[seat]?.bot);
  const rank = players.slice(0, seat).filter(({ bot }) => Boolean(bot) === isBot).length;
  return picture(`${isBot ? 'bot' : 'person'}-${rank}`);
}

/**
 * A word with the cards' letters marked.
 * @param {string} word
 * @param {readonly Card[]} letters
 */
export function drawWord(word, letters) {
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
