// Cards, the questions to a lexicon, and their results.

/** The language of a message. The words of the game are always Italian. */
export type Language = 'it' | 'en';

export type Letter =
  | 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H' | 'I' | 'J' | 'K' | 'L' | 'M'
  | 'N' | 'O' | 'P' | 'Q' | 'R' | 'S' | 'T' | 'U' | 'V' | 'W' | 'X' | 'Y' | 'Z';
export type BoxTheme = 'animals' | 'cities' | 'names' | 'colors';
/** One of the box's four, or any other by its name, such as `'frutta'`. */
export type Theme = BoxTheme | string;
/** The card of an own theme has a prefix: `'theme:strumenti'`. */
export type Card = Letter | Theme;

/** Arguments may use the Italian names too, and those of a lexicon's own themes. */
export type ThemeName =
  | BoxTheme | 'animali' | 'città' | 'citta' | 'nomi' | 'colori'
  | 'frutta' | 'mestieri' | 'nazioni' | 'piante' | (string & {});
export type CardName = Letter | Lowercase<Letter> | ThemeName;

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
  starts_with?: boolean;
  /** Present if the theme is a user's own. Its name is then that user's text. */
  own_theme?: boolean;
}

/** The face-up cards, or the challenge of an event or a view. */
export type Table = Cards | Challenge;

/** How many people know a word. Each vocabulary includes the ones before it. */
export type Vocabulary = 'basic' | 'common' | 'full';
export type Order = 'fastest' | 'familiar';

export interface TableOptions {
  /** Asks for every one of the letters, not for those that a round needs. */
  all?: boolean;
  /** Asks for a word that begins with one of the letters. */
  starts_with?: boolean;
}

export interface SuggestOptions extends TableOptions {
  /** Whether cities and names count when no theme shows. They do by default. */
  proper_nouns?: boolean;
}

export interface CheckOptions extends SuggestOptions {
  /** Whether vulgar words count. They do not by default. */
  vulgar_words?: boolean;
  /** The language of a refusal's message: Italian by default. */
  language?: Language;
}

/** Which answers to keep. Each range includes its ends. */
export interface CountOptions extends TableOptions {
  /** Only the words of this vocabulary and the easier ones. */
  within?: Vocabulary;
  /** Only the forms that a dictionary lists: "oca", not "oche". */
  base_forms?: boolean;
  /** Only the base forms of nouns and adjectives. */
  naming_words?: boolean;
  min_letters?: number;
  max_letters?: number;
  min_syllables?: number;
  max_syllables?: number;
  /** Only the words that have these letters in a row, such as "gli". */
  containing?: string;
  /** Words to leave out. */
  excluding?: readonly string[] | ReadonlySet<string>;
}

export interface SolveOptions extends CountOptions {
  /** The quickest to say first, which is the default, or the best known. */
  order?: Order;
  /** The words of this vocabulary come first, and rarer ones follow: `common` by default. */
  vocabulary?: Vocabulary;
}

export interface AnswersOptions extends SolveOptions {
  /** The most answers to give: all by default. */
  limit?: number;
}

/** A valid word, as the dictionary spells the form that was said. */
export interface Word {
  word: string;
  themes: BoxTheme[];
  syllables: number;
  /** The easiest that has it, or null for a word that is valid but never offered. */
  vocabulary: Vocabulary | null;
}

/** Why a word does not win. */
export type Refusal =
  | { reason: 'malformed'; problem: 'too_short' | 'too_long' }
  | { reason: 'malformed'; problem: 'bad_character'; character: string }
  // `disagrees` is true if its words are right but for their genders or numbers: "rossa scuro".
  | { reason: 'unknown_word'; disagrees?: boolean }
  | { reason: 'vulgar' }
  | { reason: 'proper_noun' }
  // `known_as` has the themes in which people know the word best; `singular` is one of an own theme, in Italian.
  | { reason: 'wrong_theme'; theme: Theme; fits: BoxTheme[]; known_as?: Card[]; singular?: string }
  // `again` has the letters that it has too few times; `uncounted` is its article, if that has a wanted letter.
  | { reason: 'missing_letters'; missing: Letter[]; needed: number; again?: Letter[]; uncounted?: string }
  | { reason: 'wrong_initial'; letters: Letter[]; uncounted?: string };

/** The result of a check. Test `valid`: a refusal is an object too, and so truthy. */
export type Verdict =
  | ({ input: string; valid: true; reason?: undefined; message?: undefined } & Word)
  | ({ input: string; valid: false; word?: undefined; message: string } & Refusal);

/** What an utterance claims: nothing, or the text that was `heard`, with its verdict. */
export type Hearing =
  | {
      input: string;
      valid: false;
      word?: undefined;
      reason: 'chatter' | 'several_guesses';
      message: string;
      claim: false;
      heard?: undefined;
      by_sound: boolean;
    }
  // With `by_sound`, it is a word of the theme that sounds like what was written.
  | (Verdict & { claim: true; heard: string; by_sound: boolean });

/** A word as one dictionary has it. */
export interface Sense {
  word: string;
  /** The theme's card, or null for an ordinary word. */
  theme: string | null;
  /** `noun`, `adjective`, `verb` and so on, if the dictionary tells. */
  class: string | null;
  /** The dictionary forms that the word inflects, or the word itself, in lower case. */
  lemmas: string[];
  vocabulary: Vocabulary | null;
  syllables: number;
  /** What the word is, in one line of Italian. */
  gloss: string | null;
}

export interface Answer {
  word: string;
  syllables: number;
  vocabulary: Vocabulary;
}
