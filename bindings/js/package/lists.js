/** @import { SkippedRow, ThemeName } from './types.js' */

import { bytes, invalid, items, json, known, said, text, themeName } from './arguments.js';
import { ask } from './engine.js';
import { lists } from './handles.js';

/** Words to lay over a lexicon, or to build one from. */
export class WordList {
  /**
   * A list of these words, each as a person would type it.
   * @param {Iterable<string>} words
   */
  constructor(words) {
    lists.link(this, ({ ListHandle }) => ListHandle.from_words(json(items(words, 'words').map(said))));
  }

  /**
   * Reads a plain list or a CSV table, finding its encoding, separator, header and word column.
   * @param {Uint8Array | ArrayBuffer} contents
   * @param {{ column?: string | number, theme?: ThemeName }} [options] The `column` is a header, or a number from 1.
   *   The `theme` helps to find it.
   * @returns {WordList}
   */
  static fromBytes(contents, options = {}) {
    const { column, theme } = known(options, ['column', 'theme']);
    if (typeof column === 'number' && !Number.isInteger(column)) throw invalid('column', 'a whole number', column);
    const wanted = column === undefined ? undefined : text(typeof column === 'number' ? `${column}` : column, 'column');
    const list = Object.create(WordList.prototype);
    return lists.link(list, ({ ListHandle }) => ListHandle.from_bytes(bytes(contents), wanted, themeName(theme)));
  }

  /**
   * The words, in the list's order.
   * @returns {string[]}
   */
  get words() {
    return ask(() => lists.of(this).words());
  }

  /**
   * The rows of the file that gave no word. Show them to the user.
   * @returns {SkippedRow[]}
   */
  get skipped() {
    return ask(() => lists.of(this).skipped());
  }

  /** Gives its memory back now, without waiting for the garbage collector. It cannot be used afterwards. */
  free() {
    lists.free(this);
  }
}
