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
    | 'encoding' | 'column' | 'every_category' | 'several_words' | 'marker' | 'line_break'
    | 'second_word' | 'damaged_accent' | 'themes_by_column' | 'themes_by_category';
  /** It may quote the user's own text. */
  message: string;
}

/** The lists of a sheet of themes. */
export interface ThemeSheet {
  /** Each name is as the sheet has it: it may be one of the box's themes, or unfit for a theme. */
  themes: { name: string; words: WordList }[];
  skipped: SkippedRow[];
  notes: ListNote[];
}

export interface ThemeOptions {
  /** One of the theme, in Italian and with its article, so that a refusal can say "Non è uno strumento". */
  singular?: string;
  /** Whether its words are names, as rivers are: they get a capital and do not inflect. */
  proper_nouns?: boolean;
}
