// The face-up cards that the referee has been told of: a pile for each player, with the last card on top.
//
// They are told in the order of the game. First every player turns a card. Then, while two or more of the cards just
// turned are themes, each of those is covered. So a card's depth in its pile is the battle that laid it.

/** @import { Card } from '../../batamo/types.js' */

/** @typedef {Card[][]} Piles */

import { isLetter } from '../themes.js';

const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

/**
 * @param {number} players
 * @returns {Piles}
 */
export const emptyPiles = (players) => Array.from({ length: players }, () => []);

/** @param {Piles} piles */
export const topCards = (piles) => piles.flatMap((pile) => pile.slice(-1));

/**
 * The players whose theme waits to be covered.
 * @param {Piles} piles
 */
export function fightersIn(piles) {
  for (let depth = 0; ; depth += 1) {
    const withTheme = [...piles.keys()].filter((seat) => !isLetter(piles[seat]?.[depth] ?? 'A'));
    if (withTheme.length < 2) return [];
    const uncovered = withTheme.filter((seat) => piles[seat]?.length === depth + 1);
    if (uncovered.length > 0) return uncovered;
  }
}

/**
 * The player who lays the next card, if anybody does.
 * @param {Piles} piles
 */
export function nextSeat(piles) {
  const empty = piles.findIndex((pile) => pile.length === 0);
  return empty >= 0 ? empty : fightersIn(piles)[0];
}

/**
 * @param {Piles} piles
 * @param {Card} card It is dropped if no card is due.
 */
export function withCard(piles, card) {
  const next = nextSeat(piles);
  return piles.map((pile, seat) => (seat === next ? [...pile, card] : pile));
}

/**
 * @param {Piles} piles
 * @param {number} owner
 */
export const withoutTop = (piles, owner) => piles.map((pile, seat) => (seat === owner ? pile.slice(0, -1) : pile));

/**
 * The same cards in the same order, for a family that gives its number only after picking them.
 * @param {Piles} piles
 * @param {number} players
 */
export function withPlayers(piles, players) {
  const depths = Array.from({ length: Math.max(...piles.map(({ length }) => length)) }, (_, depth) => depth);
  const cards = depths.flatMap((depth) => piles.flatMap((pile) => pile[depth] ?? []));
  return cards.reduce(withCard, emptyPiles(players));
}

/**
 * The first stored format had only the top cards, and marked the themes that waited to be covered.
 * @param {({ card?: unknown, isFighting?: unknown } | null)[]} places
 */
function pilesFromPlaces(places) {
  const fighter = places.findIndex((place) => place?.isFighting);
  if (fighter < 0) return emptyPiles(MOST_PLAYERS).map((_, seat) => [places[seat]?.card]);
  // The cards before it may be covers. What they covered was not kept, and any theme will do.
  return places.map((place, seat) => (seat < fighter ? [places[fighter]?.card, place?.card] : [place?.card]));
}

/**
 * @param {any} kept What was stored, in either format, or anything else.
 * @param {readonly Card[]} offered Other cards are dropped, such as a theme that has been deleted.
 * @returns {Piles}
 */
export function readPiles(kept, offered) {
  const piles = Array.isArray(kept?.places) ? pilesFromPlaces(kept.places) : kept?.piles;
  const isTable = Array.isArray(piles) && piles.every(Array.isArray);
  if (!isTable || piles.length < FEWEST_PLAYERS || piles.length > MOST_PLAYERS) return emptyPiles(MOST_PLAYERS);
  return piles.map((pile) => pile.filter((card) => offered.includes(card)));
}
