// The face-up cards that the referee has been told of, and how a battle covers them.

/** @import { Card } from '../../batamo/types.js' */

/**
 * @typedef {object} Place
 * @property {Card} card
 * @property {boolean} isFighting Whether it is a theme in a battle, and waits for the card that covers it.
 */

import { BatamoError, Game, describe } from '../../batamo/manual.js';
import { currentLexicon, isLetter } from '../themes.js';

export const PLACES = 4;

/** @param {Card[]} cards */
function isBattle(cards) {
  try {
    describe(cards);
    return false;
  } catch (error) {
    if (error instanceof BatamoError && error.code === 'battle') return true;
    throw error;
  }
}

/** @param {readonly Place[]} places */
export const cardsOf = (places) => places.map(({ card }) => card);
/** @param {readonly Place[]} places */
export const fightersIn = (places) => places.filter(({ isFighting }) => isFighting);

/**
 * Reads the table afresh: in a battle, every theme fights.
 * @param {Card[]} cards
 * @returns {Place[]}
 */
export function layOut(cards) {
  const hasBattle = isBattle(cards);
  return cards.map((card) => ({ card, isFighting: hasBattle && !isLetter(card) }));
}

/**
 * In a battle the card covers the next theme, and the table is read again only once all are covered.
 * @param {readonly Place[]} places
 * @param {Card} card
 * @returns {{ places: Place[], at: number } | undefined} Nothing if the table is full.
 */
export function withCard(places, card) {
  const fighter = places.findIndex(({ isFighting }) => isFighting);
  const at = fighter >= 0 ? fighter : places.length;
  if (at === PLACES) return undefined;
  const next = [...places];
  next[at] = { card, isFighting: false };
  return { places: fightersIn(next).length > 0 ? next : layOut(cardsOf(next)), at };
}

/**
 * Deals the table as a race, for what only a game knows.
 * @template Answer
 * @param {Card[]} cards Not a battle.
 * @param {boolean} startsWith
 * @param {(game: Game) => Answer} ask
 * @returns {Answer | undefined} Nothing until there are cards for two players.
 */
export function askGame(cards, startsWith, ask) {
  if (cards.length < 2) return undefined;
  const game = new Game({
    hands: cards.map((card) => [card]),
    rules: { starts_with: startsWith },
    lexicon: currentLexicon(),
  });
  try {
    game.turnCards();
    return ask(game);
  } finally {
    game.free();
  }
}
