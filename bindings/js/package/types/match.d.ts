// The plain data of a match. Every time is in milliseconds.

import type { Bot, Hint, Mistake, Outcome, PlayOptions, RulesInForce } from './game.js';
import type { Card, Cards, Challenge, Vocabulary } from './words.js';

/** A person or, with a level, a bot. A name has 1 to 20 characters. */
export interface Player {
  name: string;
  bot?: Bot | null;
}

/** How a match is hosted. */
export interface MatchOptions {
  /** In percent, from 25 to 400: at 200 bots take half the time. */
  bot_speed?: number;
  /** Bots wait until every person has passed or is out. */
  patient?: boolean;
  /** The level of the bot that minds the seat of a person who has left: `child` by default. */
  stand_in?: Bot;
  /** The pause before each card: 400 by default. */
  card_ms?: number;
  /** How long a round's result holds: 1500 by default. */
  result_ms?: number;
  /** The cards turn after this long, even if someone is not ready. */
  turn_after_ms?: number | null;
  /** The longest that a race may last. */
  time_limit_ms?: number | null;
  /** How long a valid claim waits for an earlier one that is still on its way, up to 2000. A room wants about 300. */
  window_ms?: number;
  /** For each person in a round, up to the default of 3. The third is the word. */
  max_hints?: number;
  /** A dispute wins when there is nobody else to vote. */
  self_awards?: boolean;
  /** How long the last undecided person has, once somebody else has given up. */
  last_call_ms?: number | null;
  /** Holds each round's `fastest` word to a vocabulary. */
  quick_vocabulary?: Vocabulary | null;
}

export interface MatchSetup extends Omit<PlayOptions, 'seed'> {
  /** Two to four, by seat. */
  players: readonly Player[];
  /** Random by default. */
  seed?: PlayOptions['seed'];
  /** Given hands in place of a deal, each with its top card first. */
  hands?: readonly Cards[] | null;
  options?: MatchOptions;
}

/** A setup as a match gives it back. */
export interface SetupInForce {
  players: Player[];
  seed: string;
  rules: RulesInForce;
  hands: Card[][] | null;
  options: Required<MatchOptions>;
}

/** A server sets `seat` to the sender's, and takes no `leave` or `rejoin` from a client. `round` is the view's. */
export type MatchInput =
  | { type: 'ready' | 'pass' | 'hint' | 'dispute'; round: number; seat: number }
  | {
      type: 'claim';
      round: number;
      seat: number;
      words: readonly string[];
      /** Whether `words` are a recogniser's transcripts, to be heard and not just checked. */
      spoken?: boolean;
      /** When it was made, on the race's clock: a whole number. */
      elapsed_ms?: number | null;
    }
  | { type: 'vote'; round: number; seat: number; accept: boolean }
  // With no seat, it is the host's.
  | { type: 'pause' | 'resume'; seat?: number | null }
  | { type: 'leave' | 'rejoin'; seat: number };

export interface RoundResult {
  round: number;
  challenge: Challenge;
  winner: number | null;
  word: string | null;
  cards: number;
  /** The fastest word that would have won, to show afterwards. */
  fastest: string | null;
}

/** Something that happened. One with `to` is only for those seats. None reveals a face-down card. */
export type MatchEvent =
  | { type: 'word_missed' | 'no_claim_heard' | 'hint_taken'; to: number[]; seat: number }
  | { type: 'hint_given'; to: number[]; seat: number; hint: Hint | null }
  | {
      type: 'word_refused';
      to: number[];
      seat: number;
      candidate: number;
      mistake: Mistake;
      /** Null if it is vulgar. */
      text: string | null;
      suggestions: string[];
      disputable: boolean;
      /** The well-known word that the text clearly misspells. */
      meant?: string;
    }
  | ({ to?: undefined } & EventForAll);

type EventForAll =
  | { type: 'player_ready' | 'player_out' | 'player_passed' | 'player_left' | 'player_rejoined'; seat: number }
  | { type: 'bot_almost_ready' | 'vote_cast' | 'round_given'; seat: number }
  | { type: 'last_call'; seat: number; time_ms: number }
  | { type: 'seat_given'; seat: number; name: string }
  | { type: 'round_started'; round: number }
  | { type: 'card_turned'; seat: number; card: Card; in_hand: number; on_table: number }
  | { type: 'card_laid_face_down'; seat: number; in_hand: number; on_table: number }
  | { type: 'battle_started'; seats: number[] }
  | { type: 'race_started'; round: number; challenge: Challenge; has_answer: boolean }
  | { type: 'vote_started'; seat: number; word: string; voters: number[]; meant?: string }
  | { type: 'vote_ended'; seat: number; word: string; accepted: boolean; unanswered?: boolean }
  | { type: 'time_up' }
  | { type: 'word_accepted'; seat: number; word: string; corrected: boolean; by_sound: boolean; meant?: string }
  | { type: 'round_awarded'; seat: number; word: string }
  | { type: 'cards_won'; seat: number; cards: number; in_hand: number; set_aside: number }
  | { type: 'round_passed'; cards: number }
  | { type: 'round_ended'; result: RoundResult }
  | { type: 'game_over'; outcome: Outcome; ran_out: number[]; on_table: number }
  | { type: 'paused'; seat: number | null }
  | { type: 'resumed'; seat: number | null; challenge: Challenge | null };

export interface MatchSeat {
  /** A user's text. */
  name: string;
  /** Null for a person, even one who is away. */
  bot: Bot | null;
  away: boolean;
  status: 'idle' | 'ready' | 'thinking' | 'almost_ready' | 'passed' | 'out';
  in_hand: number;
  set_aside: number;
  score: number;
  /** The cards on the table, with null for a face-down one. The last is on top. */
  pile: (Card | null)[];
  /** In this round, if there are any. */
  hints_taken?: number;
}

/** What only one person sees. */
export interface OwnView {
  seat: number;
  /** The inputs that would be taken from this seat now: enable buttons by it. */
  can: ('ready' | 'claim' | 'pass' | 'hint' | 'dispute' | 'vote' | 'pause' | 'resume')[];
  /** Those given in this round. */
  hints: Hint[];
  /** The refused word that a `dispute` would put to the vote. */
  disputable: string | null;
}

/** All that a front end draws. A pause hides the cards. */
export interface MatchView {
  phase: 'waiting' | 'turning' | 'race' | 'vote' | 'result' | 'over';
  paused: boolean;
  round: number;
  max_rounds: number | null;
  won_cards_aside: boolean;
  challenge: Challenge | null;
  /** The race's clock. */
  elapsed_ms: number;
  /** Of the time limit, the last call, the vote or `turn_after_ms`, whichever applies. */
  time_left_ms: number | null;
  /** The seat that is on its last call. */
  last_call?: number;
  total_cards: number;
  on_table: number;
  /** The seats that are fighting a battle. */
  battle: number[];
  seats: MatchSeat[];
  vote: { seat: number; word: string; waiting_for: number[]; meant?: string } | null;
  /** The last round's, until the next one starts. */
  result: RoundResult | null;
  /** The last 50 words that won, the oldest first. */
  words: { round: number; seat: number; word: string }[];
  outcome: Outcome | null;
  /** The seats that had no card left at the end. */
  ran_out: number[];
  /** Null for an onlooker. */
  you: OwnView | null;
}

export {};
