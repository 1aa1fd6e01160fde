// The plain data of a game.

import type { Lexicon } from '../lexicon.js';
import type { Card, CardName, Cards, Challenge, Language, Letter, Refusal, Word } from './words.js';

export type Bot = 'child' | 'adult' | 'champion' | 'perfect';
export type BotName = Bot | 'bambino' | 'adulto' | 'campione' | 'perfetto';

/** The deck and the house rules. A missing key keeps the leaflet's rule. */
export interface Rules {
  /** The cards to shuffle, instead of the 38 letters and 16 themes. */
  deck?: readonly CardName[];
  /** The short game: won cards are set aside, where they still count. */
  won_cards_aside?: boolean;
  /** Ends the game after so many rounds. */
  max_rounds?: number | null;
  /** A wrong word puts a player out for the round. */
  one_try?: boolean;
  /** A word that has won, and its inflections, cannot win again. */
  repeats_banned?: boolean;
  /** Cities and names count when no theme shows. They do by default. */
  proper_nouns?: boolean;
  /** Vulgar words count. Bots and hints never use them in any case. */
  vulgar_words?: boolean;
  /** A misspelling with one clear correction counts. */
  forgiving?: boolean;
  /** A word must begin with one of the letters that show. */
  starts_with?: boolean;
}

/** The rules as a game gives them: with every key, but for `starts_with` when it is off. */
export interface RulesInForce extends Required<Omit<Rules, 'deck' | 'starts_with'>> {
  deck: readonly Card[];
  starts_with?: boolean;
}

/** An integer from 0 to 2^64 - 1. From 2^53 up it must be a bigint or a decimal string. */
export type Seed = number | bigint | string;

export interface PlayOptions {
  rules?: Rules;
  /** Random by default. */
  seed?: Seed;
  /** The bundled one by default. */
  lexicon?: Lexicon;
}

/** 2 to 4 `players`, or their given `hands`, each with its top card first. */
export type GameOptions = PlayOptions &
  ({ players: number; hands?: undefined } | { hands: readonly Cards[]; players?: undefined });

export type Action =
  | { type: 'turn_cards' }
  | { type: 'claim'; round: number; seat: number; words: readonly string[] }
  | { type: 'pass'; round: number }
  | { type: 'award'; round: number; seat: number; word?: string };

/** Why a claimed word does not win. */
export type Mistake = Refusal | { reason: 'repeated'; word: string; earlier: string };

/** A verdict under a game's house rules. */
export type Judgement =
  | ({ input: string; valid: true; reason?: undefined; message?: undefined } & Word)
  | ({ input: string; valid: false; message: string } & Mistake);

export type Ending = 'empty_hand' | 'no_card_for_battle' | 'no_card_after_pass' | 'round_cap';

export interface Outcome {
  ending: Ending;
  /** The seats with the most cards: several if the win is shared. */
  winners: number[];
  scores: number[];
}

/** Something that happened, in the order to show it. No event reveals a face-down card. */
export type GameEvent =
  | { type: 'card_dealt'; seat: number }
  | { type: 'round_started'; round: number }
  | { type: 'card_turned'; seat: number; card: Card }
  | { type: 'battle_started'; seats: number[] }
  | { type: 'card_laid_face_down'; seat: number }
  | { type: 'race_started'; round: number; challenge: Challenge }
  | { type: 'word_refused'; seat: number; candidate: number; mistake: Mistake }
  | { type: 'player_out'; seat: number }
  | { type: 'word_accepted'; seat: number; word: string; corrected: boolean }
  | { type: 'round_awarded'; seat: number; word?: string }
  | { type: 'cards_won'; seat: number; cards: number }
  | { type: 'round_passed'; cards: number }
  | { type: 'game_over'; outcome: Outcome };

export interface NarrateOptions {
  /** Italian by default. */
  language?: Language;
  /** By seat. A seat without one is "Giocatore 1", "Giocatore 2" and so on. */
  names?: readonly string[];
  /** The seat that is addressed as "you". */
  listener?: number | null;
}

export interface SeatView {
  in_hand: number;
  set_aside: number;
  /** The cards that would count if the game ended now. */
  score: number;
  /** The cards on the table, with null for a face-down one. The last is on top. */
  pile: (Card | null)[];
  /** Whether the player has used their one try in this round. */
  is_out: boolean;
}

/** A game without its face-down cards and its seed. */
export type View = { round: number; seats: SeatView[] } & (
  | { phase: 'between_rounds'; challenge: null; outcome: null }
  | { phase: 'race'; challenge: Challenge; outcome: null }
  | { phase: 'over'; challenge: null; outcome: Outcome }
);

export type Hint =
  | { type: 'length'; letters: number }
  | { type: 'first_letter'; letter: Letter }
  | { type: 'word'; word: string };

/** What a bot will say. The host claims it `delay_ms` after the start of the race. */
export interface BotMove {
  round: number;
  seat: number;
  word: string;
  delay_ms: number;
}

export interface SimulationOptions extends PlayOptions {
  /** One for each player. */
  bots: readonly BotName[];
  games: number;
}

export interface Statistics {
  games: number;
  median_rounds: number;
  /** The rounds of all the games, then those with a battle and those that no bot answered. */
  rounds: number;
  battle_rounds: number;
  passed_rounds: number;
  /** The games that each seat won alone. */
  wins: number[];
  shared_wins: number;
  endings: Partial<Record<Ending, number>>;
  lengths: [rounds: number, games: number][];
}
