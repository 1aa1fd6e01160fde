// The plain data of the API. Its keys are those of the library's JSON, and so in snake case.

import type { Lexicon } from './lexicon.js';

/** The language of a message. The words of the game are always Italian. */
export type Language = 'it' | 'en';

export type Letter =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M'
  | 'N' | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z';
export type Theme = 'animals' | 'cities' | 'names' | 'colors';
export type Card = Letter | Theme;
export type Bot = 'child' | 'adult' | 'champion' | 'perfect';

/** Arguments may use the Italian names too. */
export type ThemeName = Theme | 'animali' | 'città' | 'citta' | 'nomi' | 'colori';
export type CardName = Letter | Lowercase<Letter> | ThemeName;
export type BotName = Bot | 'bambino' | 'adulto' | 'campione' | 'perfetto';

/** `'animali G'` or `['animali', 'G']`: letters and themes, in Italian or English, in any case. */
export type Cards = string | readonly string[];

/** What the face-up cards ask for: the theme, and `letters_needed` of the letters. */
export interface Challenge {
  theme: Theme | null;
  letters: Letter[];
  letters_needed: number;
  /** House rules, present only where they differ from the default. */
  vulgar_words?: boolean;
  proper_nouns?: boolean;
}

/** The face-up cards, or the challenge of an event or a view. */
export type Table = Cards | Challenge;

/** How many people know a word. Each vocabulary includes the ones before it. */
export type Vocabulary = 'basic' | 'common' | 'full';
export type Order = 'fastest' | 'familiar';

export interface SuggestOptions {
  /** Asks for every one of the letters, not for those that a round needs. */
  all?: boolean;
  /** Whether cities and names count when no theme shows. They do by default. */
  proper_nouns?: boolean;
}

export interface CheckOptions extends SuggestOptions {
  /** Whether vulgar words count. They do not by default. */
  vulgar_words?: boolean;
  /** The language of a refusal's message: Italian by default. */
  language?: Language;
}

export interface SolveOptions {
  /** Asks for every one of the letters, not for those that a round needs. */
  all?: boolean;
  /** The quickest to say first, which is the default, or the best known. */
  order?: Order;
  /** The words of this vocabulary come first, and rarer ones follow: `common` by default. */
  vocabulary?: Vocabulary;
  /** Words to leave out. */
  excluding?: readonly string[] | ReadonlySet<string>;
}

export interface AnswersOptions extends SolveOptions {
  /** The most answers to give: all by default. */
  limit?: number;
}

/** A valid word, as the dictionary spells the form that was said. */
export interface Word {
  word: string;
  themes: Theme[];
  syllables: number;
}

/** Why a word does not win. */
export type Refusal =
  | { reason: 'malformed'; problem: 'too_short' | 'too_long' }
  | { reason: 'malformed'; problem: 'bad_character'; character: string }
  | { reason: 'unknown_word' }
  | { reason: 'vulgar' }
  | { reason: 'proper_noun' }
  | { reason: 'wrong_theme'; theme: Theme; fits: Theme[] }
  | { reason: 'missing_letters'; missing: Letter[]; needed: number };

/** The result of a check. Test `valid`: a refusal is an object too, and so truthy. */
export type Verdict =
  | ({ input: string; valid: true; reason?: undefined; message?: undefined } & Word)
  | ({ input: string; valid: false; word?: undefined; message: string } & Refusal);

export interface Answer {
  word: string;
  syllables: number;
  vocabulary: Vocabulary;
}

/** A row of a list file that gave no word. */
export interface SkippedRow {
  /** Counted from 1. */
  line: number;
  /** The start of the row: the user's own text. */
  text: string;
  cause: 'heading' | 'no_word' | 'malformed' | 'bad_grade';
  /** The cause, in English. */
  message: string;
}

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
  | { type: 'award'; round: number; seat: number };

/** Why a claimed word does not win. */
export type Mistake = Refusal | { reason: 'repeated'; word: string; earlier: string };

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
  | { type: 'round_awarded'; seat: number }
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

export type ErrorCode =
  // Any call
  | 'invalid_argument' | 'too_large' | 'not_ready' | 'load_failed' | 'internal'
  // Cards and bots
  | 'unknown_card' | 'battle' | 'too_many_cards' | 'unknown_bot'
  // Word lists
  | 'bad_word' | 'workbook' | 'not_text' | 'empty' | 'line_too_long' | 'too_many_rows'
  | 'ambiguous_column' | 'no_such_column'
  // Indexes
  | 'not_an_index' | 'damaged' | 'newer_version' | 'too_many_words'
  // A new game
  | 'player_count' | 'too_few_cards' | 'no_letters' | 'empty_hand' | 'round_cap'
  // Actions
  | 'game_over' | 'round_in_progress' | 'round_over' | 'round_not_started' | 'unknown_seat' | 'player_out' | 'no_word'
  // Saves
  | 'malformed' | 'checksum' | 'impossible_game';
