// The library's sentences, with this table's names.

/** @import { MatchEvent, MatchView } from '../../batamo/types.js' */

import { narrate } from '../../batamo/manual.js';

/** These would talk over a player who is thinking, or are told beside the field. */
const UNTOLD = ['player_ready', 'bot_almost_ready', 'vote_cast', 'word_refused', 'no_claim_heard'];

/**
 * @param {MatchView} view
 * @param {MatchEvent} event
 */
export function tell({ seats, you }, event) {
  return narrate(event, { names: seats.map(({ name }) => name), listener: you?.seat });
}

/**
 * What a screen reader is told of some events.
 * @param {MatchView} view
 * @param {MatchEvent[]} events
 */
export function narration(view, events) {
  return events
    .filter(({ type }) => !UNTOLD.includes(type))
    .map((event) => tell(view, event))
    .join(' ');
}

/**
 * @param {MatchView} view
 * @param {number} seat
 */
export const nameOf = (view, seat) => view.seats[seat]?.name ?? '';
