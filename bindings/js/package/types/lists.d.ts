// People's lists of words, and the themes that they define.

import type { WordList } from '../lists.js';
import type { Language, ThemeName } from './words.js';

export interface SheetOptions {
  /** The column of the words: its header, or its number from 1. `'*'` takes every column. */
  column?: string | number;
  /** The language of the messages in `skipped` and `notes`: English by default. */
  language?: Language;
}

export interface ListOptions extends SheetOptions {
  /** What the list is for, which helps to find the column. */
  theme?: ThemeName;
}

/** A row of a list file that gave no word. */
export interface SkippedRow {
  /** Counted from 1. */
  line: number;
  /** The start of the row: the user's own text. */
  text: string;
  cause: 'heading' | 'no_word' | 'malformed' | 'bad_grade' | 'lost_accent' | 'gloss' | 'other_category' | 'no_theme';
  /** The cause, in words. */
  message: string;
}

/** Something that the reader of a list assumed. */
export interface ListNote {
  code:
    | 'encoding' | 'sheet' | 'column' | 'every_category' | 'second_word' | 'theme_above'
    | 'themes_by_column' | 'themes_by_category'
    // Reserved: the review shows such words.
    | 'several_words' | 'marker' | 'line_break' | 'damaged_accent';
  /** It may quote the user's own text. */
  message: string;
}

/** The lists of a sheet of themes. */
export interface ThemeSheet {
  /** Each name is as the sheet has it: it may be one of the box's themes, or unfit for a theme. */
  themes: { name: string; words: WordList }[];
  /** The first 10,000 of `skipped_count`. */
  skipped: SkippedRow[];
  skipped_count: number;
  notes: ListNote[];
}

export interface ReviewOptions {
  /** What the list is for. The lexicon need not have that theme yet. */
  theme?: ThemeName;
  /** The language of the messages: English by default. */
  language?: Language;
}

/** What a lexicon makes of a word of a list. */
export interface ReviewedWord {
  /** As the list has it: the user's own text. */
  word: string;
  /** In the theme already; an ordinary word that it lacks; known only as a proper noun; no known word; or vulgar. */
  status: 'known' | 'new' | 'name' | 'unknown' | 'vulgar';
  /** The word that it probably misspells. */
  meant: string | null;
  /** The status in words, to stand beside the word. */
  message: string;
}

export interface ThemeOptions {
  /** One of the theme, in Italian and with its article, so that a refusal can say "Qui serve uno strumento". */
  singular?: string;
  /** Whether its words are names, as rivers are: they get a capital and do not inflect. */
  proper_nouns?: boolean;
}
