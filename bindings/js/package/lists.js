/** @import { Language, ListNote, ListOptions, SheetOptions, SkippedRow, ThemeSheet } from './types.js' */

import { bytes, invalid, items, known, said, text } from './arguments.js';
import { ask } from './engine.js';
import { lists } from './handles.js';

/**
 * The lists that report in another language than English.
 * @type {WeakMap<WordList, Language>}
 */
const reportLanguages = new WeakMap();

/**
 * @param {number} handle
 * @returns {WordList}
 */
function wrap(handle) {
  return lists.link(Object.create(WordList.prototype), handle);
}

/** @param {unknown} pasted */
function utf8(pasted) {
  return new TextEncoder().encode(text(pasted, 'text'));
}

/**
 * @param {WordList} list
 * @param {number} offset
 * @returns {{ skipped: SkippedRow[], skipped_count: number, notes: ListNote[] }}
 */
function reportOf(list, offset) {
  return ask('list.report', { list: lists.of(list), offset, language: reportLanguages.get(list) ?? 'en' });
}

/** Words to lay over a lexicon, or to build one from. */
export class WordList {
  /**
   * A list of these words, each as a person would type it.
   * @param {Iterable<string>} words
   */
  constructor(words) {
    lists.link(this, ask('list.new', { words: items(words, 'words').map(said) }).list);
  }

  /**
   * Reads a plain list or a CSV table, finding its encoding, separator, header and word column.
   * @param {Uint8Array | ArrayBuffer} contents
   * @param {ListOptions} [options]
   */
  static fromBytes(contents, options = {}) {
    const { language = 'en', ...choices } = known(options, ['column', 'theme', 'language']);
    if (language !== 'it' && language !== 'en') throw invalid('language', '"it" or "en"', language);
    const list = wrap(ask('list.read', choices, bytes(contents)).list);
    if (language !== 'en') reportLanguages.set(list, language);
    return list;
  }

  /**
   * Reads a list or a table that was typed or pasted, as `fromBytes` does a file.
   * @param {string} contents
   * @param {ListOptions} [options]
   */
  static fromText(contents, options) {
    return WordList.fromBytes(utf8(contents), options);
  }

  /**
   * The words, in the list's order.
   * @returns {string[]}
   */
  get words() {
    return ask('list.words', { list: lists.of(this) });
  }

  /**
   * The rows of the file that gave no word. Show them to the user.
   * @returns {SkippedRow[]}
   */
  get skipped() {
    const { skipped, skipped_count: count } = reportOf(this, 0);
    while (skipped.length < count) skipped.push(...reportOf(this, skipped.length).skipped);
    return skipped;
  }

  /**
   * What the reader assumed, such as which column to take. Show them to the user.
   * @returns {ListNote[]}
   */
  get notes() {
    return reportOf(this, 0).notes;
  }

  /** Gives its memory back now, without waiting for the garbage collector. It cannot be used afterwards. */
  free() {
    lists.free(this);
  }
}

/**
 * Reads a sheet with a column for each theme, or with a column of words and one of categories. One that could be either
 * throws `ambiguous_sheet`: then give the `column` of the words, or `'*'` for a theme in each.
 * @param {string | Uint8Array | ArrayBuffer} contents
 * @param {SheetOptions} [options]
 * @returns {ThemeSheet}
 */
export function readThemes(contents, options = {}) {
  const { column, language = 'en' } = known(options, ['column', 'language']);
  const file = typeof contents === 'string' ? utf8(contents) : bytes(contents);
  /** @type {Omit<ThemeSheet, 'themes'> & { themes: { name: string, list: number }[] }} */
  const sheet = ask('list.read_themes', { column, language }, file);
  return { ...sheet, themes: sheet.themes.map(({ name, list }) => ({ name, words: wrap(list) })) };
}
