// What one seat is told of a match, besides its view.

/** @import { MatchEvent, MatchRecord } from '../site/batamo/types.js' */

import { FIRST_VERSION } from './messages.js';

/** A page of the first version, which a phone may have kept, fails on an event that its engine cannot narrate. */
const EVENTS_OF_THE_FIRST_VERSION = new Set(
  `battle_started bot_almost_ready card_laid_face_down card_turned cards_won game_over hint_given no_claim_heard paused
  player_left player_out player_passed player_ready player_rejoined race_started resumed round_awarded round_ended
  round_passed round_started time_up vote_cast vote_ended vote_started word_accepted word_missed word_refused`.split(
    /\s+/,
  ),
);

/**
 * @param {MatchEvent[]} events
 * @param {number} seat
 * @param {number} version The client's.
 */
export function eventsFor(events, seat, version) {
  const meant = events.filter((event) => event.to?.includes(seat) ?? true);
  return version === FIRST_VERSION ? meant.filter(({ type }) => EVENTS_OF_THE_FIRST_VERSION.has(type)) : meant;
}

/**
 * Wrong words stay private, so a person gets no claims, and only their own slips.
 * @param {MatchRecord} record
 * @param {number} seat
 * @returns {MatchRecord}
 */
export function recordFor({ rounds, seats }, seat) {
  return {
    rounds: rounds.map((round) => ({
      ...round,
      claims: [],
      claims_left_out: round.claims_left_out + round.claims.length,
    })),
    seats: seats.map((summary, other) => (other === seat ? summary : { ...summary, slips: [] })),
  };
}
