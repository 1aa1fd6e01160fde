// What happened in a match. Every time is in milliseconds, on the race's clock.

import type { Challenge } from './words.js';

/** A claim. `text` is a user's, and is null if it is rude. A valid one has its `word`, and a refused one its `reason`. */
export interface ClaimRecord {
  seat: number;
  at_ms: number;
  text: string | null;
  word: string | null;
  reason: string | null;
  meant: string | null;
  by_bot: boolean;
}

/** A hint that a person took. */
export interface HintRecord {
  seat: number;
  at_ms: number;
}

/** A vote on the word of `seat`, which won if `yes` is above `no`. */
export interface VoteRecord {
  seat: number;
  at_ms: number;
  word: string;
  yes: number;
  no: number;
}

/** A round. One before the last 500, or from a save with no record, has only its challenge, winner and word. */
export interface RoundRecord {
  round: number;
  challenge: Challenge;
  claims: ClaimRecord[];
  claims_left_out: number;
  hints: HintRecord[];
  votes: VoteRecord[];
  winner: number | null;
  word: string | null;
  ended_ms: number | null;
}

/** A round that a player won. The host may award one with no word. */
export interface RoundWon {
  round: number;
  word: string | null;
  at_ms: number | null;
}

/** A misspelled word, and its right spelling. */
export interface Slip {
  round: number;
  text: string;
  meant: string;
}

/** How the player who now has a seat has done, without what a stand-in or an earlier player did there. */
export interface SeatSummary {
  name: string;
  first_round: number;
  rounds_won: number;
  wins: RoundWon[];
  median_ms: number | null;
  fastest: RoundWon | null;
  longest: RoundWon | null;
  slips: Slip[];
  hints: number;
}

/** Every round so far, and the players by seat. */
export interface MatchRecord {
  rounds: RoundRecord[];
  seats: SeatSummary[];
}

export {};
